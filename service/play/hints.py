"""Hints: a search, and the reasons for its move."""

from typing import NamedTuple

from service.coach import HintReason, reasons_for
from service.engine import Engine, Level
from service.engine.analysis import Analysis, Query
from service.play.caller import Caller, new_seed
from service.play.pool import Priority
from service.play.reading import read_game_for_advice
from service.play.services import Services
from service.rules import GameState, Move
from service.rules.errors import GameOver, IllegalMove

DEFAULT_TIME_MS = 200


class HintRequest(NamedTuple):
    time_ms: int | None = None
    nodes: int | None = None
    lines: int = 1
    level: Level | None = None
    seed: int | None = None
    square: int | None = None


class Hint(NamedTuple):
    state: GameState
    analysis: Analysis
    reasons: list[HintReason]


def hint(services: Services, caller: Caller, state: GameState, request: HintRequest) -> Hint:
    if result := state.result:
        raise GameOver(f"The game is over ({result.reason}): there is no move to suggest.")
    moves = _moves_of(state, request.square)

    def job(engine: Engine) -> Hint:
        if request.level:
            seed = new_seed() if request.seed is None else request.seed
            analysis = engine.choose(state, request.level, seed, moves)
        else:
            time_ms = None if request.nodes else request.time_ms or DEFAULT_TIME_MS
            analysis = engine.analyse(state, Query(time_ms, request.nodes, request.lines, moves))
        return Hint(state, analysis, reasons_for(state, analysis, engine.analyse))

    return services.pool.run(caller, Priority.HINT, job)


def hint_for_game(services: Services, caller: Caller, game_id: str, request: HintRequest) -> Hint:
    game = read_game_for_advice(services, game_id).game
    if game.result:
        raise GameOver(f"The game is over ({game.result.reason}): there is no move to suggest. Ask for its review.")
    return hint(services, caller, game.state, request)


def _moves_of(state: GameState, square: int | None) -> tuple[Move, ...]:
    moves = tuple(move for move in state.legal_moves if move.path[0] == square)
    if square and not moves:
        movable = ", ".join(map(str, sorted({move.path[0] for move in state.legal_moves})))
        raise IllegalMove(f"No legal move starts on square {square}: ask about {movable}.", state.legal_moves)
    return moves
