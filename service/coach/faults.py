"""Why a move is a fault: how it is punished, what it missed, and what was better."""

from service.coach import flaws
from service.coach.codes import ReasonCode as Code
from service.coach.exchange import Exchange
from service.coach.geography import is_guard
from service.coach.punishment import (
    CROWNING_PLIES,
    FAR_PLIES,
    PIECE_AT_STAKE,
    how_it_falls,
    loss_in,
    squeeze,
)
from service.coach.scale import DECIDED
from service.coach.study import Study
from service.coach.tips import merit
from service.coach.variation import NEAR_PLIES, Variation
from service.coach.wording import HintReason, cost, number, pieces, prize, say
from service.engine.analysis import Outcome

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


def blame(study: Study) -> tuple[HintReason, ...]:
    """One or two things that are wrong with the move, and the better one, which is the study's first rival."""
    choice, best = study.choice, study.rivals[0]
    # A piece that falls several moves on is the fault of this move only if the scores bear that out.
    within = NEAR_PLIES if best.score - choice.score >= PIECE_AT_STAKE else NEAR_PLIES // 2
    loss, miss = loss_told(study, loss_in(choice, best, within)), _missed_gain(study, best, within)
    flaw = None if miss or (loss and len(loss.moves) <= NEAR_PLIES // 2) else _flaw(study, best, bool(loss))
    reasons = [reason for reason in (loss, miss, _result(study, best), flaw) if reason][:2]
    reasons = reasons or [loss_told(study, choice.losing(0, CROWNING_PLIES)) or flaws.weakens(study, best)]
    if not any(reason.code in _NAMES_THE_BEST for reason in reasons):
        reasons.append(_better_move(study, best))
    return tuple(reasons)


def loss_told(study: Study, run: Exchange | None) -> HintReason | None:
    if not run:
        return None
    if run.walks_into_shot:
        code = Code.ALLOWS_SHOT
        bargain = f"gives {number(run.taken)} and takes {number(run.given)}"
        template = f"$move walks into a shot: {study.them} {bargain}, with $line."
    elif study.threat and run.moves[1] == study.threat.moves[0] and not study.move.captures:
        code, template = Code.LOSES_PIECE, f"$move does not meet {study.them}'s threat, and loses {cost(run)}: $line."
    elif run.moves[1].captures:
        code, template = Code.LOSES_PIECE, f"$move loses {cost(run)}: $line."
    else:
        why = how_it_falls(study, study.choice, run)
        code, template = Code.LOSES_PIECE, f"$move goes on to lose {cost(run)}{why}. Play could run $line."
    return say(code, template, run, move=study.move, line=run.replies)


def _missed_gain(study: Study, best: Variation, within: int) -> HintReason | None:
    choice = study.choice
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
    return say(code, template, run, move=study.move, line=run.moves)


def _result(study: Study, best: Variation) -> HintReason | None:
    choice = study.choice
    if best.outcome is Outcome.WIN and choice.score < DECIDED:
        template = "$move lets a sure win slip: $best wins by force."
        return say(Code.MISSES_WIN, template, lit=[best.origin, best.landing], move=study.move, best=best.move)
    if choice.outcome is Outcome.LOSS and best.score > -DECIDED:
        return say(Code.LOSES_GAME, f"$move loses the game: {study.them} can now force a win.", move=study.move)
    return None


def _flaw(study: Study, best: Variation, loses: bool) -> HintReason | None:
    """What is wrong with the position that the move leaves. If it `loses` a piece, that line has been told already."""
    choice = study.choice
    opens = is_guard(study.before, choice.origin) and not is_guard(study.before, best.origin)
    if not loses and (reason := flaws.trade_behind(study, best) or flaws.race_for_kings(study, best, opens)):
        return reason
    if opens:
        template = (
            f"$move opens the back row too soon: the man on $square was keeping {study.them} from crowning there."
        )
        return say(Code.OPENS_BACK_ROW, template, move=study.move, square=choice.origin)
    if loses:
        return None
    if best.score - choice.score >= PIECE_AT_STAKE:
        late = loss_told(study, loss_in(choice, best, FAR_PLIES)) or _missed_gain(study, best, FAR_PLIES)
        if late:
            return late
    if run := squeeze(study, choice):
        template = f"$move leaves {study.us} short of safe moves, after $line."
        return say(Code.CRAMPED, template, run, move=study.move, line=run.replies)
    return flaws.leaves_centre(study, best)


def _better_move(study: Study, best: Variation) -> HintReason:
    run = best.shot or best.exchange
    if run.gain < 0:
        run = best.winning(-1) or run
    if run.gain < 0:
        less = run.gain > study.choice.gain_by(4)
        praise = f", which gives up only {cost(run)}: $line" if less else f", though it gives up {cost(run)}: $line"
    elif run.replies:
        praise = f", which {'takes' if run.gain else 'trades'} {number(run.taken)} for {number(run.given)}: $line"
    elif best.outcome is Outcome.DRAW:
        praise = ", which holds the draw"
    elif run.taken:
        praise = ""
    else:
        praise = _quiet_merit(study, best)
    template = f"Instead of $move, the move to play is $best{praise}."
    lit = [best.origin, best.landing]
    return say(Code.BETTER_MOVE, template, run, lit, move=study.move, best=best.move, line=run.replies)


def _quiet_merit(study: Study, best: Variation) -> str:
    loss = loss_in(study.choice, best)
    if loss and not best.losing(0, len(loss.moves) + 2):
        return ", which gives nothing away"
    code = None if loss else merit(study, best, study.choice)
    return f", which {_MERITS[code]}" if code else ""
