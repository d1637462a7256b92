"""Why a quiet move may depart from the usual advice to keep the back row and to play to the centre."""

from service.coach.codes import ReasonCode as Code
from service.coach.contrast import instead
from service.coach.geography import (
    ENDING_PIECES,
    centrality,
    is_guard,
    is_king,
    men_of,
    on_side,
)
from service.coach.punishment import punishment
from service.coach.study import Study
from service.coach.wording import HintReason, say


def departure(study: Study) -> HintReason | None:
    choice = study.choice
    if is_guard(study.before, choice.origin):
        return _leaves_back_row(study)
    if on_side(choice.landing) and not is_king(choice.after, choice.landing):
        return _edge(study)
    return None


def _leaves_back_row(study: Study) -> HintReason:
    mover, choice = study.before.turn, study.choice
    opening = "$move leaves the back row, which is usually kept at home, but"
    staying = [rival for rival in study.rivals if not is_guard(study.before, rival.origin)]
    guards = [square for square in men_of(choice.after, mover) if is_guard(study.before, square)]
    if staying and staying[0] in study.bad:
        return instead(study, Code.LEAVES_BACK_ROW, f"{opening} playing $rival instead", staying[0])
    if not staying:
        why = "no other man can move"
    elif len(guards) > 1:
        why = "$guards are still on guard there"
    elif study.before.piece_count <= ENDING_PIECES or study.before.kings & study.before.pieces(mover.opponent):
        why = "this late in the game the man is more use in play"
    else:
        why = "the other men have no better move"
    return say(Code.LEAVES_BACK_ROW, f"{opening} {why}.", lit=[choice.origin], move=study.move, guards=guards)


def _edge(study: Study) -> HintReason:
    opening = "$move goes to the side, where the man cannot be jumped. The centre is usually better, but"
    central = [rival for rival in study.rivals if centrality(rival.landing) > centrality(rival.origin)]
    if central and central[0] in study.lesser and punishment(study, central[0]).run.replies:
        return instead(study, Code.EDGE, f"{opening} here $rival", central[0])
    why = "here $rival is no better" if central else "no move goes there now"
    rival = central[0].move if central else study.move
    return say(Code.EDGE, f"{opening} {why}.", lit=[study.choice.landing], move=study.move, rival=rival)
