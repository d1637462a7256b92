"""Why a move is a fault: how it is punished, what it missed, and what was better."""

from service.coach.facts.exchange import Exchange
from service.coach.facts.squares import centrality, is_guard, on_side
from service.coach.facts.variation import NEAR_PLIES, Variation
from service.coach.judging.consequences import (
    CROWNING_PLIES,
    FAR_PLIES,
    PIECE_AT_STAKE,
    crown_allowed,
    how_it_falls,
    loss_in,
    squeeze,
)
from service.coach.judging.decision import Decision
from service.coach.judging.scale import DECIDED
from service.coach.reasons.codes import ReasonCode as Code
from service.coach.reasons.reason import HintReason, cost, number, pieces, prize, say
from service.coach.reasons.tips import merit
from service.engine.analysis import Outcome

_AN_EDGE = 30
_NAMES_THE_BEST = {Code.MISSES_SHOT, Code.MISSES_PIECE, Code.MISSES_WIN, Code.MISSES_CROWN}
_MERITS = {
    Code.RUNAWAY: "runs for a king",
    Code.THREATENS: "threatens to win a piece",
    Code.ATTACKS: "attacks a piece",
    Code.DOUBLE_CORNER: "shelters the king in the double corner",
    Code.CLOSES_IN: "brings the king closer to the enemy",
    Code.PAIRS: "backs up a friend",
    Code.CENTRE: "goes to the centre",
    Code.FREES_KING: "brings the king into play",
    Code.RESTRICTS: "leaves the opponent short of safe moves",
    Code.ADVANCES: "heads for a king",
    Code.DEVELOPS: "brings a man up from the rear",
}


def blame(decision: Decision) -> tuple[HintReason, ...]:
    """One or two things that are wrong with the move, and the better one, which is the decision's first rival."""
    choice, best = decision.choice, decision.rivals[0]
    # A piece that falls several moves on is the fault of this move only if the scores bear that out.
    within = NEAR_PLIES if best.score - choice.score >= PIECE_AT_STAKE else NEAR_PLIES // 2
    loss, miss = loss_told(decision, loss_in(choice, best, within)), _missed_gain(decision, best, within)
    flaw = None if miss or (loss and len(loss.moves) <= NEAR_PLIES // 2) else _flaw(decision, best, bool(loss))
    reasons = [reason for reason in (loss, miss, _result(decision, best), flaw) if reason][:2]
    reasons = reasons or [loss_told(decision, choice.losing(0, CROWNING_PLIES)) or _weakens(decision, best)]
    if not any(reason.code in _NAMES_THE_BEST for reason in reasons):
        reasons.append(_better_move(decision, best))
    return tuple(reasons)


def loss_told(decision: Decision, run: Exchange | None) -> HintReason | None:
    if not run:
        return None
    if run.walks_into_shot:
        code = Code.ALLOWS_SHOT
        bargain = f"gives {number(run.taken)} and takes {number(run.given)}"
        template = f"$move walks into a shot: {decision.them} {bargain}, with $line."
    elif decision.threat and run.moves[1] == decision.threat.moves[0] and not decision.move.captures:
        code, template = (
            Code.LOSES_PIECE,
            f"$move does not meet {decision.them}'s threat, and loses {cost(run)}: $line.",
        )
    elif run.moves[1].captures:
        code, template = Code.LOSES_PIECE, f"$move loses {cost(run)}: $line."
    else:
        why = how_it_falls(decision, decision.choice, run)
        code, template = Code.LOSES_PIECE, f"$move goes on to lose {cost(run)}{why}. Play could run $line."
    return say(code, template, run, move=decision.move, line=run.replies)


def _missed_gain(decision: Decision, best: Variation, within: int) -> HintReason | None:
    choice = decision.choice
    # A side that is winning may give pieces to finish, so a lost line counts only for what it takes at once.
    within = 0 if best.outcome is Outcome.LOSS else within
    run = best.shot or best.winning(max(0, choice.exchange.gain), within)
    if not run or run.gain <= choice.exchange.gain:
        return None
    if run.gain <= min(choice.gain_by(len(run.moves)), choice.gain_by(len(run.moves) + 4)):
        return None
    if best.shot:
        code = Code.MISSES_SHOT
        template = f"$move misses a shot that gives up {pieces(run.given)} to take {number(run.taken)}: $line."
    else:
        code, template = Code.MISSES_PIECE, f"$move misses the chance to win {prize(run)}, with $line."
    return say(code, template, run, move=decision.move, line=run.moves)


def _result(decision: Decision, best: Variation) -> HintReason | None:
    choice = decision.choice
    if best.outcome is Outcome.WIN and choice.score < DECIDED:
        template = "$move lets a sure win slip: $best wins by force."
        return say(Code.MISSES_WIN, template, lit=[best.origin, best.landing], move=decision.move, best=best.move)
    if choice.outcome is Outcome.LOSS and best.score > -DECIDED:
        return say(Code.LOSES_GAME, f"$move loses the game: {decision.them} can now force a win.", move=decision.move)
    return None


def _flaw(decision: Decision, best: Variation, loses: bool) -> HintReason | None:
    """What is wrong with the position that the move leaves. If it `loses` a piece, that line has been told already."""
    choice = decision.choice
    opens = is_guard(decision.before, choice.origin) and not is_guard(decision.before, best.origin)
    if not loses and (reason := _trade_behind(decision, best) or _race_for_kings(decision, best, opens)):
        return reason
    if opens:
        template = (
            f"$move opens the back row too soon: the man on $square was keeping {decision.them} from crowning there."
        )
        return say(Code.OPENS_BACK_ROW, template, move=decision.move, square=choice.origin)
    if loses:
        return None
    if best.score - choice.score >= PIECE_AT_STAKE:
        late = loss_told(decision, loss_in(choice, best, FAR_PLIES)) or _missed_gain(decision, best, FAR_PLIES)
        if late:
            return late
    if run := squeeze(decision, choice):
        template = f"$move leaves {decision.us} short of safe moves, after $line."
        return say(Code.CRAMPED, template, run, move=decision.move, line=run.replies)
    return _leaves_centre(decision, best)


def _better_move(decision: Decision, best: Variation) -> HintReason:
    run = best.shot or best.exchange
    if run.gain < 0:
        run = best.winning(-1) or run
    if run.gain < 0:
        less = run.gain > decision.choice.gain_by(4)
        praise = f", which gives up only {cost(run)}: $line" if less else f", though it gives up {cost(run)}: $line"
    elif run.replies:
        praise = f", which {'takes' if run.gain else 'trades'} {number(run.taken)} for {number(run.given)}: $line"
    elif best.outcome is Outcome.DRAW:
        praise = ", which holds the draw"
    elif run.taken:
        praise = ""
    else:
        praise = _quiet_merit(decision, best)
    template = f"Instead of $move, the move to play is $best{praise}."
    lit = [best.origin, best.landing]
    return say(Code.BETTER_MOVE, template, run, lit, move=decision.move, best=best.move, line=run.replies)


def _quiet_merit(decision: Decision, best: Variation) -> str:
    loss = loss_in(decision.choice, best)
    if loss and not best.losing(0, len(loss.moves) + 2):
        return ", which gives nothing away"
    code = None if loss else merit(decision, best, decision.choice)
    return f", which {_MERITS[code]}" if code else ""


def _trade_behind(decision: Decision, best: Variation) -> HintReason | None:
    run = decision.choice.opening(2)
    if decision.lead + decision.owed >= 0 or not run.is_trade or best.opening(2).given:
        return None
    template = f"$move allows a trade ($line). {decision.us} is behind, and each trade helps the side that is ahead."
    return say(Code.TRADE_BEHIND, template, run, move=decision.move, line=run.replies)


def _race_for_kings(decision: Decision, best: Variation, opens: bool) -> HintReason | None:
    choice, them = decision.choice, decision.them
    if run := crown_allowed(choice, best):
        if opens:
            template = f"$move opens the back row at $square, and {them} gets through for a king: $line."
            return say(Code.OPENS_BACK_ROW, template, run, move=decision.move, square=choice.origin, line=run.replies)
        template = f"$move lets {them} through for a king: $line."
        crowned = [move.path[-1] for move in run.moves[1::2] if move.crowns][:1]
        return say(Code.ALLOWS_CROWN, template, run, crowned, move=decision.move, line=run.replies)
    run = best.crowning(own=True, within=CROWNING_PLIES - 1)
    if run and run.gain >= 0 and not choice.crowning(own=True, within=len(run.moves) + 6):
        template = "$move misses the way to a king, with $line."
        return say(Code.MISSES_CROWN, template, run, [best.origin], move=decision.move, line=run.moves)
    run = choice.exchange
    drawn_out = [move.path[0] for move in run.moves[2::2] if is_guard(decision.before, move.path[0])]
    if run.is_trade and drawn_out and not best.exchange.given:
        template = "$move makes a trade that pulls the guard on $square out of the back row: $line."
        return say(Code.OPENS_BACK_ROW, template, run, move=decision.move, square=drawn_out[0], line=run.replies)
    return None


def _leaves_centre(decision: Decision, best: Variation) -> HintReason | None:
    choice = decision.choice
    outwards = on_side(choice.landing) or centrality(choice.landing) < centrality(choice.origin)
    if not outwards or centrality(best.landing) <= centrality(choice.landing) or decision.move.captures:
        return None
    template = "$move goes away from the centre, to $square, where the piece has less to do."
    return say(Code.LEAVES_CENTRE, template, move=decision.move, square=choice.landing)


def _weakens(decision: Decision, best: Variation) -> HintReason:
    run = decision.choice.opening(4)
    was_ahead = best.score >= _AN_EDGE and decision.choice.score > -_AN_EDGE
    effect = f"gives up much of {decision.us}'s advantage" if was_ahead else f"makes {decision.us}'s game harder"
    template = f"$move {effect}." + " Play could run $line." * bool(run.replies)
    return say(Code.WEAKENS, template, run, [decision.choice.landing], move=decision.move, line=run.replies)
