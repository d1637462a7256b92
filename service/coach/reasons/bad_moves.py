"""Why a move is a fault: how it is punished, what it missed, and what was better."""

from service.coach.facts.exchange import Exchange
from service.coach.facts.squares import centrality, is_guard, is_king, on_side
from service.coach.facts.variation import NEAR_PLIES, Variation
from service.coach.judging.consequences import (
    CROWNING_PLIES,
    FAR_PLIES,
    PIECE_AT_STAKE,
    concession,
    crown_allowed,
    how_it_falls,
    loss_in,
    opens_back_row,
    squeeze,
)
from service.coach.judging.decision import Decision
from service.coach.judging.scale import DECIDED, MAN
from service.coach.reasons.codes import ReasonCode as Code
from service.coach.reasons.reason import HintReason, say
from service.coach.reasons.tips import merit
from service.engine.analysis import Outcome
from service.languages import Message, Square

_AN_EDGE = 20
_NAMES_THE_BEST = {Code.MISSES_SHOT, Code.MISSES_PIECE, Code.MISSES_WIN, Code.MISSES_CROWN}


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
        return say(decision.choice, Code.ALLOWS_SHOT, "walks-into-shot", told=run)
    if decision.threat and run.moves[1] == decision.threat.moves[0] and not decision.move.captures:
        return say(decision.choice, Code.LOSES_PIECE, "ignores-threat", told=run)
    if run.moves[1].captures:
        return say(decision.choice, Code.LOSES_PIECE, "loses-at-once", told=run)
    cause = how_it_falls(decision, run)
    return say(decision.choice, Code.LOSES_PIECE, "loses-later", "play-could-run", told=run, cause=cause)


def _missed_gain(decision: Decision, best: Variation, within: int) -> HintReason | None:
    choice = decision.choice
    # A side that is winning may give pieces to finish, so a lost line counts only for what it takes at once.
    within = 0 if best.outcome is Outcome.LOSS else within
    run = best.shot or best.winning(max(0, choice.exchange.gain), within)
    if not run or run.gain <= choice.exchange.gain:
        return None
    if run.gain <= min(choice.gain_by(len(run.moves)), choice.gain_by(len(run.moves) + 4)):
        return None
    code, sentence = (Code.MISSES_SHOT, "misses-shot") if best.shot else (Code.MISSES_PIECE, "misses-piece")
    return say(choice, code, sentence, told=run, line=run.moves)


def _result(decision: Decision, best: Variation) -> HintReason | None:
    choice = decision.choice
    if best.outcome is Outcome.WIN and choice.score < DECIDED:
        return say(choice, Code.MISSES_WIN, "misses-win", lit=[best.origin, best.landing], best=best.move)
    if choice.outcome is Outcome.LOSS and best.score > -DECIDED:
        return say(choice, Code.LOSES_GAME, "loses-game")
    return None


def _flaw(decision: Decision, best: Variation, loses: bool) -> HintReason | None:
    """What is wrong with the position that the move leaves. If it `loses` a piece, that line has been told already."""
    choice = decision.choice
    opens = opens_back_row(choice, best)
    if not loses and (reason := _trade_behind(decision, best) or _race_for_kings(decision, best, opens)):
        return reason
    if opens:
        return say(choice, Code.OPENS_BACK_ROW, "opens-back-row", square=Square(choice.origin))
    if loses:
        return None
    if best.score - choice.score >= PIECE_AT_STAKE or choice.score <= -PIECE_AT_STAKE:
        late = loss_told(decision, loss_in(choice, best, FAR_PLIES)) or _missed_gain(decision, best, FAR_PLIES)
        if late:
            return late
    if run := squeeze(decision, choice):
        return say(choice, Code.CRAMPED, "cramps-own-game", told=run)
    return _leaves_centre(decision, best)


def _better_move(decision: Decision, best: Variation) -> HintReason:
    run = best.shot or best.exchange
    if run.gain < 0:
        run = best.winning(-1) or run
    sentence: str | Message
    if run.gain < 0:
        sentence = "better-gives-less" if run.gain > decision.choice.gain_by(4) else "better-though-it-gives"
    elif run.replies:
        sentence = "better-takes" if run.gain else "better-trades"
    elif best.outcome is Outcome.DRAW:
        sentence = "better-holds-draw"
    else:
        sentence = "better-move" if run.taken else _quiet_merit(decision, best)
    return say(decision.choice, Code.BETTER_MOVE, sentence, told=run, lit=[best.origin, best.landing], best=best.move)


def _quiet_merit(decision: Decision, best: Variation) -> str | Message:
    loss = loss_in(decision.choice, best)
    if loss and not best.losing(0, len(loss.moves) + 2):
        return "better-gives-nothing"
    tip = None if loss else merit(decision, best, decision.choice)
    return Message("better-by-tip", {"tip": tip}) if tip else "better-move"


def _trade_behind(decision: Decision, best: Variation) -> HintReason | None:
    run = decision.choice.opening(2)
    if decision.lead + decision.owed >= 0 or not run.is_trade or best.opening(2).given:
        return None
    return say(decision.choice, Code.TRADE_BEHIND, "trade-when-behind", told=run)


def _race_for_kings(decision: Decision, best: Variation, opens: bool) -> HintReason | None:
    choice = decision.choice
    if run := crown_allowed(choice, best):
        if opens:
            return say(choice, Code.OPENS_BACK_ROW, "opens-way-to-king", told=run, square=Square(choice.origin))
        return say(choice, Code.ALLOWS_CROWN, "allows-crown", told=run, lit=run.enemy_crownings[:1])
    run = best.crowning(own=True, within=CROWNING_PLIES - 1)
    if run and run.gain >= 0 and not choice.crowning(own=True, within=len(run.moves) + 6):
        return say(choice, Code.MISSES_CROWN, "misses-crown", told=run, lit=[best.origin], line=run.moves)
    run = choice.exchange
    drawn_out = [move.path[0] for move in run.moves[2::2] if is_guard(decision.before, move.path[0])]
    if run.is_trade and drawn_out and not best.exchange.given:
        return say(choice, Code.OPENS_BACK_ROW, "trade-pulls-guard", told=run, square=Square(drawn_out[0]))
    return None


def _leaves_centre(decision: Decision, best: Variation) -> HintReason | None:
    choice = decision.choice
    outwards = on_side(choice.landing, choice.variant) or centrality(choice.landing) < centrality(choice.origin)
    flies = choice.variant.men_capture_backwards and is_king(choice.after, choice.landing)
    if flies or not outwards or centrality(best.landing) <= centrality(choice.landing) or decision.move.captures:
        return None
    return say(choice, Code.LEAVES_CENTRE, "leaves-centre", square=Square(choice.landing))


def _weakens(decision: Decision, best: Variation) -> HintReason:
    """Says how the game stood and how it stands now, and what the line gives up that the better one keeps."""
    choice = decision.choice
    change = Message("gives-up-ground", {"was": _standing(best.score), "now": _standing(choice.score)})
    if given_up := concession(decision, choice, best):
        asset, run = given_up
        conceded = Message("concedes-asset", {"asset": asset})
        return say(choice, Code.WEAKENS, change, conceded, told=run, lit=[choice.landing])
    run = choice.opening(4)
    return say(choice, Code.WEAKENS, change, "play-could-run" if run.replies else None, told=run, lit=[choice.landing])


def _standing(score: int) -> str:
    if abs(score) < _AN_EDGE:
        return "level"
    if abs(score) < MAN:
        return "ahead" if score > 0 else "behind"
    return "winning" if score > 0 else "losing"
