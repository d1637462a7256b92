"""Even trades: good when ahead, and in need of an excuse when behind."""

from service.coach.codes import ReasonCode as Code
from service.coach.exchange import Exchange
from service.coach.geography import INNER_CENTRE, is_king, men_of, rows_to_crown
from service.coach.punishment import punishment
from service.coach.study import Study
from service.coach.wording import HintReason, number, say, standing
from service.engine.analysis import Outcome
from service.rules import CROWNING_ROW


def trade(study: Study, run: Exchange | None = None) -> HintReason:
    run = run or study.choice.exchange
    count, lead = number(run.given), study.lead
    verb = "trades" if run.moves[0].captures or run.moves[1].captures else "leads to a trade of"
    trades = f"$move {verb} {count} for {count} ($line)"
    if lead > 0:
        code, why = Code.TRADE_AHEAD, f". {standing(study.us, lead)}, and each trade makes that lead count for more."
    elif lead + study.owed >= 0:
        code, why = Code.EVEN_TRADE, f"{_point_of_trade(study, run)}."
    else:
        code, why = (
            Code.NEEDED_TRADE,
            f". A side that is behind should avoid trades, but {_need_for_trade(study, run)}.",
        )
    return say(code, trades + why, run, move=study.move, line=run.replies)


def _kings_won(study: Study, run: Exchange) -> int:
    mover, start, end = study.before.turn, study.before, study.choice.positions[len(run.moves)]
    then, now = (
        (at.kings & at.pieces(mover)).bit_count() - (at.kings & at.pieces(mover.opponent)).bit_count()
        for at in (start, end)
    )
    return now - then


def _point_of_trade(study: Study, run: Exchange) -> str:
    if _kings_won(study, run) > 0:
        return f", and {study.us} comes out of it a king better off"
    home = CROWNING_ROW[study.before.turn]
    if any(move.path[0] in home for move in run.moves[1::2] if move.captures):
        return f", and draws a guard out of {study.them}'s back row"
    end = study.choice.positions[len(run.moves)]
    last = run.moves[-1].path[-1]
    if len(run.moves) % 2 and last in INNER_CENTRE and end.piece_at(last):
        return f", and leaves a {study.us} piece in the centre"
    mover, enemy = study.before.turn, study.before.turn.opponent
    if len(run.moves) % 2 and rows_to_crown(last, mover) <= 3 and not is_king(end, last):
        return f", and gets a man well into {study.them}'s half"
    if any(rows_to_crown(square, enemy) <= 3 for square in run.victims if square in men_of(study.before, enemy)):
        return f", and gets rid of a {study.them} man that had come into {study.us}'s half"
    return ""


def _need_for_trade(study: Study, run: Exchange) -> str:
    if study.move.captures:
        return "a capture must be played"
    if _kings_won(study, run) > 0:
        return f"this one leaves {study.us} a king better off"
    if study.choice.outcome in (Outcome.WIN, Outcome.DRAW):
        return f"this one leads to a sure {study.choice.outcome}"
    keeping = [rival for rival in study.rivals if not rival.opening(3).is_trade]
    if not keeping:
        return "here no move avoids one"
    if punishment(study, keeping[0]).run.gain < 0:
        return "here the best way to avoid it loses more pieces"
    return "here avoiding it is no better"
