"""Why the engine's move is good, in sentences that are checked against the position and the engine's line."""

from collections.abc import Callable
from contextlib import suppress

from service.coach import placement, tactics
from service.coach.advice import Advice
from service.coach.codes import HintReason, ReasonCode
from service.coach.exchange import Lookahead, TooIntricate
from service.engine.analysis import Analyse, Analysis
from service.rules import GameState

_CHECKS: dict[ReasonCode, Callable[[Advice], str | None]] = {
    ReasonCode.FORCED: tactics.forced,
    ReasonCode.WINS: tactics.wins,
    ReasonCode.SHOT: tactics.shot,
    ReasonCode.HOLDS_DRAW: tactics.holds_draw,
    ReasonCode.DOUBLE_JUMP: tactics.double_jump,
    ReasonCode.WINS_PIECE: tactics.wins_piece,
    ReasonCode.CROWNS: tactics.crowns,
    ReasonCode.SAVES_PIECE: tactics.saves_piece,
    ReasonCode.ONLY_SAFE_MOVE: tactics.only_safe_move,
    ReasonCode.TRADE_AHEAD: tactics.trade_ahead,
    ReasonCode.AVOIDS_SHOT: tactics.avoids_shot,
    ReasonCode.THREATENS: tactics.threatens,
    ReasonCode.RUNAWAY: placement.runaway,
    ReasonCode.AVOIDS_TRADE: tactics.avoids_trade,
    ReasonCode.EVEN_TRADE: tactics.even_trade,
    ReasonCode.CENTRE: placement.centre,
    ReasonCode.PAIRS: placement.pairs,
    ReasonCode.CLOSES_IN: placement.closes_in,
    ReasonCode.DOUBLE_CORNER: placement.double_corner,
    ReasonCode.RESTRICTS: tactics.restricts,
    ReasonCode.FREES_KING: placement.frees_king,
    ReasonCode.ADVANCES: placement.advances,
    ReasonCode.EDGE: placement.edge,
    ReasonCode.BACK_ROW: placement.back_row,
    ReasonCode.DEVELOPS: placement.develops,
}


def reasons_for(state: GameState, analysis: Analysis, analyse: Analyse) -> list[HintReason]:
    """The reasons for the analysis's best move, weightiest first. `analyse` runs a few tiny searches at most."""
    line, reasons = analysis.best, []
    # What cannot be checked is left out.
    with suppress(TooIntricate):
        advice = Advice(state, line, state.play(line.move), Lookahead().follow(state.position, line.moves), analyse)
        for code in ReasonCode:
            with suppress(TooIntricate):
                if text := _CHECKS[code](advice):
                    reasons.append(HintReason(code, text))
    return reasons
