"""What is wrong with the position that a move leaves, where no piece is lost or missed."""

from service.coach.codes import ReasonCode as Code
from service.coach.geography import centrality, is_guard, on_side
from service.coach.punishment import (
    CROWNING_PLIES,
    crown_allowed,
)
from service.coach.study import Study
from service.coach.variation import Variation
from service.coach.wording import HintReason, say

_AN_EDGE = 30


def trade_behind(study: Study, best: Variation) -> HintReason | None:
    run = study.choice.opening(2)
    if study.lead + study.owed >= 0 or not run.is_trade or best.opening(2).given:
        return None
    template = f"$move allows a trade ($line). {study.us} is behind, and each trade helps the side that is ahead."
    return say(Code.TRADE_BEHIND, template, run, move=study.move, line=run.replies)


def race_for_kings(study: Study, best: Variation, opens: bool) -> HintReason | None:
    choice, them = study.choice, study.them
    if run := crown_allowed(choice, best):
        if opens:
            template = f"$move opens the back row at $square, and {them} gets through for a king: $line."
            return say(Code.OPENS_BACK_ROW, template, run, move=study.move, square=choice.origin, line=run.replies)
        template = f"$move lets {them} through for a king: $line."
        crowned = [move.path[-1] for move in run.moves[1::2] if move.crowns][:1]
        return say(Code.ALLOWS_CROWN, template, run, crowned, move=study.move, line=run.replies)
    run = best.crowning(own=True, within=CROWNING_PLIES - 1)
    if run and run.gain >= 0 and not choice.crowning(own=True, within=len(run.moves) + 6):
        template = "$move misses the way to a king, with $line."
        return say(Code.MISSES_CROWN, template, run, [best.origin], move=study.move, line=run.moves)
    run = choice.exchange
    drawn_out = [move.path[0] for move in run.moves[2::2] if is_guard(study.before, move.path[0])]
    if run.is_trade and drawn_out and not best.exchange.given:
        template = "$move makes a trade that pulls the guard on $square out of the back row: $line."
        return say(Code.OPENS_BACK_ROW, template, run, move=study.move, square=drawn_out[0], line=run.replies)
    return None


def leaves_centre(study: Study, best: Variation) -> HintReason | None:
    choice = study.choice
    outwards = on_side(choice.landing) or centrality(choice.landing) < centrality(choice.origin)
    if not outwards or centrality(best.landing) <= centrality(choice.landing) or study.move.captures:
        return None
    template = "$move goes away from the centre, to $square, where the piece has less to do."
    return say(Code.LEAVES_CENTRE, template, move=study.move, square=choice.landing)


def weakens(study: Study, best: Variation) -> HintReason:
    run = study.choice.opening(4)
    was_ahead = best.score >= _AN_EDGE and study.choice.score > -_AN_EDGE
    effect = f"gives up much of {study.us}'s advantage" if was_ahead else f"makes {study.us}'s game harder"
    template = f"$move {effect}." + " Play could run $line." * bool(run.replies)
    return say(Code.WEAKENS, template, run, [study.choice.landing], move=study.move, line=run.replies)
