"""Why a quiet move may depart from the usual advice to keep the back row and to play to the centre."""

from service.coach.facts.squares import ENDING_PIECES, centrality, is_guard, is_king, men_of, on_side
from service.coach.judging.consequences import consequence_of
from service.coach.judging.decision import Decision
from service.coach.reasons.alternatives import compared
from service.coach.reasons.codes import ReasonCode as Code
from service.coach.reasons.reason import HintReason, say
from service.languages import Square


def departure(decision: Decision) -> HintReason | None:
    choice = decision.choice
    if is_guard(decision.before, choice.origin):
        return _leaves_back_row(decision)
    if on_side(choice.landing, choice.variant) and not is_king(choice.after, choice.landing):
        return _edge(decision)
    return None


def _leaves_back_row(decision: Decision) -> HintReason:
    before, choice = decision.before, decision.choice
    staying = [rival for rival in decision.rivals if not is_guard(before, rival.origin)]
    guards = [Square(square) for square in men_of(choice.after, before.turn) if is_guard(before, square)]
    if staying and staying[0] in decision.bad:
        return compared(decision, Code.LEAVES_BACK_ROW, staying[0], "leaves-back-row-rival-worse")
    if not staying:
        sentence = "leaves-back-row-no-choice"
    elif len(guards) > 1:
        return say(choice, Code.LEAVES_BACK_ROW, "leaves-back-row-guarded", lit=[choice.origin], squares=guards)
    elif before.piece_count <= ENDING_PIECES or before.kings & before.pieces(before.turn.opponent):
        sentence = "leaves-back-row-late"
    else:
        sentence = "leaves-back-row-nothing-better"
    return say(choice, Code.LEAVES_BACK_ROW, sentence, lit=[choice.origin])


def _edge(decision: Decision) -> HintReason:
    choice = decision.choice
    central = next((rival for rival in decision.rivals if centrality(rival.landing) > centrality(rival.origin)), None)
    if not central:
        return say(choice, Code.EDGE, "goes-to-side", "centre-closed", lit=[choice.landing])
    if central in decision.lesser and consequence_of(decision, central).run.replies:
        return compared(decision, Code.EDGE, central, "goes-to-side", "centre-worse")
    return say(choice, Code.EDGE, "goes-to-side", "centre-no-better", lit=[choice.landing], rival=central.move)
