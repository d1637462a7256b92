"""Even trades: good when ahead, and in need of an excuse when behind."""

from service.coach.facts.exchange import Exchange
from service.coach.facts.squares import INNER_CENTRE, is_king, men_of, rows_to_crown
from service.coach.judging.consequences import punishment
from service.coach.judging.decision import Decision
from service.coach.reasons.codes import ReasonCode as Code
from service.coach.reasons.reason import HintReason, number, say, standing
from service.engine.analysis import Outcome
from service.rules import CROWNING_ROW


def trade(decision: Decision, run: Exchange | None = None) -> HintReason:
    run = run or decision.choice.exchange
    count, lead = number(run.given), decision.lead
    verb = "trades" if run.moves[0].captures or run.moves[1].captures else "leads to a trade of"
    trades = f"$move {verb} {count} for {count} ($line)"
    if lead > 0:
        code, why = Code.TRADE_AHEAD, f". {standing(decision.us, lead)}, and each trade makes that lead count for more."
    elif lead + decision.owed >= 0:
        code, why = Code.EVEN_TRADE, f"{_point_of_trade(decision, run)}."
    else:
        code, why = (
            Code.NEEDED_TRADE,
            f". A side that is behind should avoid trades, but {_need_for_trade(decision, run)}.",
        )
    return say(code, trades + why, run, move=decision.move, line=run.replies)


def _kings_won(decision: Decision, run: Exchange) -> int:
    mover, start, end = decision.before.turn, decision.before, decision.choice.positions[len(run.moves)]
    then, now = (
        (at.kings & at.pieces(mover)).bit_count() - (at.kings & at.pieces(mover.opponent)).bit_count()
        for at in (start, end)
    )
    return now - then


def _point_of_trade(decision: Decision, run: Exchange) -> str:
    if _kings_won(decision, run) > 0:
        return f", and {decision.us} comes out of it a king better off"
    home = CROWNING_ROW[decision.before.turn]
    if any(move.path[0] in home for move in run.moves[1::2] if move.captures):
        return f", and draws a guard out of {decision.them}'s back row"
    end = decision.choice.positions[len(run.moves)]
    last = run.moves[-1].path[-1]
    if len(run.moves) % 2 and last in INNER_CENTRE and end.piece_at(last):
        return f", and leaves a {decision.us} piece in the centre"
    mover, enemy = decision.before.turn, decision.before.turn.opponent
    if len(run.moves) % 2 and rows_to_crown(last, mover) <= 3 and not is_king(end, last):
        return f", and gets a man well into {decision.them}'s half"
    if any(rows_to_crown(square, enemy) <= 3 for square in run.victims if square in men_of(decision.before, enemy)):
        return f", and gets rid of a {decision.them} man that had come into {decision.us}'s half"
    return ""


def _need_for_trade(decision: Decision, run: Exchange) -> str:
    if decision.move.captures:
        return "a capture must be played"
    if _kings_won(decision, run) > 0:
        return f"this one leaves {decision.us} a king better off"
    if decision.choice.outcome in (Outcome.WIN, Outcome.DRAW):
        return f"this one leads to a sure {decision.choice.outcome}"
    keeping = [rival for rival in decision.rivals if not rival.opening(3).is_trade]
    if not keeping:
        return "here no move avoids one"
    if punishment(decision, keeping[0]).run.gain < 0:
        return "here the best way to avoid it loses more pieces"
    return "here avoiding it is no better"
