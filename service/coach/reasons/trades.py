"""Even trades: good when ahead, and in need of an excuse when behind."""

from service.coach.facts.exchange import Exchange
from service.coach.facts.squares import INNER_CENTRE, is_king, men_of, rows_to_crown
from service.coach.judging.consequences import consequence_of
from service.coach.judging.decision import Decision
from service.coach.reasons.codes import ReasonCode as Code
from service.coach.reasons.reason import HintReason, say
from service.engine.analysis import Outcome
from service.languages import Message
from service.rules import CROWNING_ROW


def trade(decision: Decision, run: Exchange | None = None) -> HintReason:
    run = run or decision.choice.exchange
    sentences: tuple[str | Message, ...]
    if decision.lead > 0:
        code, sentences = Code.TRADE_AHEAD, ("trade-plain", Message("trade-when-ahead", {"count": decision.lead}))
    elif decision.lead + decision.owed >= 0:
        code, sentences = Code.EVEN_TRADE, (_point_of_trade(decision, run),)
    else:
        code, sentences = Code.NEEDED_TRADE, ("trade-plain", _need_for_trade(decision, run))
    timing = "now" if run.moves[0].captures or run.moves[1].captures else "later"
    return say(decision.choice, code, *sentences, told=run, timing=timing)


def _kings_won(decision: Decision, run: Exchange) -> int:
    mover, start, end = decision.before.turn, decision.before, decision.choice.positions[len(run.moves)]
    then, now = (
        (at.kings & at.pieces(mover)).bit_count() - (at.kings & at.pieces(mover.opponent)).bit_count()
        for at in (start, end)
    )
    return now - then


def _point_of_trade(decision: Decision, run: Exchange) -> str:
    if _kings_won(decision, run) > 0:
        return "trade-gains-king"
    home = CROWNING_ROW[decision.before.turn]
    if any(move.path[0] in home for move in run.moves[1::2] if move.captures):
        return "trade-draws-guard"
    end = decision.choice.positions[len(run.moves)]
    last = run.moves[-1].path[-1]
    if len(run.moves) % 2 and last in INNER_CENTRE and end.piece_at(last):
        return "trade-gains-centre"
    mover, enemy = decision.before.turn, decision.before.turn.opponent
    if len(run.moves) % 2 and rows_to_crown(last, mover) <= 3 and not is_king(end, last):
        return "trade-advances-man"
    if any(rows_to_crown(square, enemy) <= 3 for square in run.victims if square in men_of(decision.before, enemy)):
        return "trade-removes-intruder"
    return "trade-plain"


def _need_for_trade(decision: Decision, run: Exchange) -> str:
    if decision.move.captures:
        return "needed-trade-forced"
    if _kings_won(decision, run) > 0:
        return "needed-trade-gains-king"
    if decision.choice.outcome in (Outcome.WIN, Outcome.DRAW):
        return "needed-trade-wins" if decision.choice.outcome is Outcome.WIN else "needed-trade-draws"
    keeping = [rival for rival in decision.rivals if not rival.opening(3).is_trade]
    if not keeping:
        return "needed-trade-unavoidable"
    if consequence_of(decision, keeping[0]).run.gain < 0:
        return "needed-trade-avoids-loss"
    return "needed-trade-no-worse"
