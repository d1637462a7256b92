"""Hints: a search, and the reasons for its move; or the verdict on a move that the caller names."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from service.coach import Assessment, pieces_owed
from service.coach.hint import Hint, asked_move, best_move, chosen_move
from service.engine import DEFAULT_EFFORT, Level, Query, choose
from service.notation.moves import has_names, read_move
from service.notation.squares import Notation, asked_square
from service.play.advice.searches import Searches
from service.play.caller import Caller, new_seed
from service.play.matches.reading import at_ply, is_problem, latest_moves, read_game_for_advice
from service.play.runtime.pool import Priority
from service.play.runtime.services import Services
from service.rules import GameState, Move
from service.rules.errors import GameOver, IllegalMove

# A verdict takes no smaller budget than these in place of its own.
_LEAST_VERDICT_MS, _LEAST_VERDICT_NODES = 500, 500_000


class HintRequest(NamedTuple):
    time_ms: int | None = None
    nodes: int | None = None
    lines: int = 1
    level: Level | None = None
    seed: int | None = None
    square: str | None = None
    move: str | None = None
    reasons: bool = True

    @property
    def effort(self) -> Query:
        is_ample = (self.time_ms or 0) >= _LEAST_VERDICT_MS or (self.nodes or 0) >= _LEAST_VERDICT_NODES
        if not (self.time_ms or self.nodes) or (self.move and not is_ample):
            return replace(DEFAULT_EFFORT, rivals=self.reasons)
        return Query(self.time_ms, self.nodes, lines=1 if self.move else self.lines, rivals=self.reasons)


def hint(
    services: Services,
    caller: Caller,
    state: GameState,
    request: HintRequest,
    earlier: Sequence[Move] = (),
    notation: Notation = Notation.USUAL,
) -> Hint:
    """`earlier` are the moves that led to the position, as far as they are known.

    `notation` is that of the request's `move` or `square`. The hint itself is the same in any.
    """
    if result := state.result:
        raise GameOver(f"The game is over ({result.reason}): there is no move to suggest.")
    searches, owed = Searches(services.pool, caller, Priority.HINT), pieces_owed(state, earlier)
    assessment, among = Assessment(state, searches, request.effort), _moves_of(state, request.square, notation)
    if request.move is not None:
        return asked_move(assessment, read_move(state, request.move, notation), owed, request.lines)
    if level := request.level:
        seed = new_seed() if request.seed is None else request.seed
        question = None if request.seed is None else (state, level, seed, among)
        job = partial(choose, state=state, level=level, seed=seed, moves=among)
        analysis = services.pool.run(caller, Priority.HINT, job, question)
    elif among:
        analysis = searches(state, replace(request.effort, lines=request.lines, moves=among, rivals=False))
    else:
        return best_move(assessment, owed, request.lines)
    return chosen_move(Assessment(state, searches), analysis, owed, request.reasons)


def hint_for_game(
    services: Services, caller: Caller, game_id: str, request: HintRequest, ply: int | None, notation: Notation
) -> Hint:
    game = at_ply(read_game_for_advice(services, game_id).game, ply)
    if game.result and not is_problem(game):
        raise GameOver(
            f"The game is over ({game.result.reason}): there is no move to suggest. "
            "Ask for its review, or about an earlier `ply`."
        )
    return hint(services, caller, game.state, request, latest_moves(game), notation)


def _moves_of(state: GameState, written: str | None, notation: Notation) -> tuple[Move, ...]:
    notation = notation.of(state.position.variant).as_typed(has_names(written or ""))
    square = asked_square(written, notation)
    moves = tuple(move for move in state.legal_moves if move.path[0] == square)
    if square and not moves:
        movable = ", ".join(map(notation.square, sorted({move.path[0] for move in state.legal_moves})))
        raise IllegalMove(
            f"No legal move starts on square {notation.square(square)}: ask about {movable}.",
            state.legal_moves,
            state.position.variant,
        )
    return moves
