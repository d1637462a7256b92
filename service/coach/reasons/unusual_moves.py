"""Why a quiet move may depart from the usual advice to keep the back row and to play to the centre."""

from service.coach.facts.squares import (
    ENDING_PIECES,
    centrality,
    is_guard,
    is_king,
    men_of,
    on_side,
)
from service.coach.judging.consequences import punishment
from service.coach.judging.decision import Decision
from service.coach.reasons.alternatives import instead
from service.coach.reasons.codes import ReasonCode as Code
from service.coach.reasons.reason import HintReason, say


def departure(decision: Decision) -> HintReason | None:
    choice = decision.choice
    if is_guard(decision.before, choice.origin):
        return _leaves_back_row(decision)
    if on_side(choice.landing) and not is_king(choice.after, choice.landing):
        return _edge(decision)
    return None


def _leaves_back_row(decision: Decision) -> HintReason:
    mover, choice = decision.before.turn, decision.choice
    opening = "$move leaves the back row, which is usually kept at home, but"
    staying = [rival for rival in decision.rivals if not is_guard(decision.before, rival.origin)]
    guards = [square for square in men_of(choice.after, mover) if is_guard(decision.before, square)]
    if staying and staying[0] in decision.bad:
        return instead(decision, Code.LEAVES_BACK_ROW, f"{opening} playing $rival instead", staying[0])
    if not staying:
        why = "no other man can move"
    elif len(guards) > 1:
        why = "$guards are still on guard there"
    elif decision.before.piece_count <= ENDING_PIECES or decision.before.kings & decision.before.pieces(mover.opponent):
        why = "this late in the game the man is more use in play"
    else:
        why = "the other men have no better move"
    return say(Code.LEAVES_BACK_ROW, f"{opening} {why}.", lit=[choice.origin], move=decision.move, guards=guards)


def _edge(decision: Decision) -> HintReason:
    opening = "$move goes to the side, where the man cannot be jumped. The centre is usually better, but"
    central = [rival for rival in decision.rivals if centrality(rival.landing) > centrality(rival.origin)]
    if central and central[0] in decision.lesser and punishment(decision, central[0]).run.replies:
        return instead(decision, Code.EDGE, f"{opening} here $rival", central[0])
    why = "here $rival is no better" if central else "no move goes there now"
    rival = central[0].move if central else decision.move
    return say(Code.EDGE, f"{opening} {why}.", lit=[decision.choice.landing], move=decision.move, rival=rival)
