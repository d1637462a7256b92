"""Hints: a search, and the reasons for its move; or the verdict on a move that the caller names."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from service.coach import HintReason, Verdict, pieces_owed, reasons_for, verdict_on
from service.coach.judging.decision import LEAST_RANKING_NODES
from service.coach.verdict import MOST_SEARCH, VERDICT_NODES
from service.engine import Engine, Level, choose
from service.engine.analysis import Analysis, Query, Source
from service.notation.moves import read_move
from service.notation.squares import Notation
from service.play.caller import Caller, new_seed
from service.play.matches.reading import at_ply, is_problem, latest_moves, read_game_for_advice
from service.play.runtime.pool import Priority
from service.play.runtime.services import Services
from service.rules import GameState, Move
from service.rules.errors import GameOver, IllegalMove

DEFAULT_TIME_MS = 200
# A verdict is searched by nodes, so a time for one is turned into about as many as a modest core searches.
_NODES_PER_MS = 2_000


class HintRequest(NamedTuple):
    time_ms: int | None = None
    nodes: int | None = None
    lines: int = 1
    level: Level | None = None
    seed: int | None = None
    square: int | None = None
    move: str | None = None


class Hint(NamedTuple):
    state: GameState
    analysis: Analysis
    reasons: tuple[HintReason, ...]
    verdict: Verdict | None = None  # only for a question about one move


def hint(
    services: Services,
    caller: Caller,
    state: GameState,
    request: HintRequest,
    earlier: Sequence[Move] = (),
    notation: Notation = Notation.NUMERIC,
) -> Hint:
    """`earlier` are the moves that led to the position, as far as they are known.

    `notation` is that of the request's `move` or `square`. The hint itself is the same in any.
    """
    if result := state.result:
        raise GameOver(f"The game is over ({result.reason}): there is no move to suggest.")
    asked = None if request.move is None else read_move(state, request.move, notation)
    among, owed = _moves_of(state, request.square, notation), pieces_owed(state, earlier)

    def job(engine: Engine) -> Hint:
        if asked:
            return _judged(engine, state, asked, request, owed)
        return _suggested(engine, state, among, request, owed)

    by_chance = request.level is not None and request.seed is None
    question = None if by_chance else (state, owed, asked, among, request._replace(move=None, square=None))
    return services.pool.run(caller, Priority.HINT, job, question)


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


def _suggested(engine: Engine, state: GameState, among: tuple[Move, ...], request: HintRequest, owed: int) -> Hint:
    # A search by nodes, or with a seed, must give the same answer whichever tables this machine has.
    repeatable = request.seed is not None if request.level else request.nodes is not None
    book = request.time_ms is None and request.nodes is None

    def analyse(at: GameState, query: Query) -> Analysis:
        return engine.analyse(at, replace(query, book=book, all_tables=not repeatable))

    if request.level:
        seed = new_seed() if request.seed is None else request.seed
        analysis = choose(engine, state, request.level, seed, among, all_tables=not repeatable)
    else:
        time_ms = None if request.nodes else request.time_ms or DEFAULT_TIME_MS
        analysis = analyse(state, Query(time_ms, request.nodes, request.lines, among))
    hasty = analysis.source is Source.SEARCH and analysis.nodes < LEAST_RANKING_NODES and not analysis.best.outcome
    if among or hasty or request.level not in (None, Level.EXPERT):
        nodes = max(LEAST_RANKING_NODES, min(analysis.nodes, VERDICT_NODES))
        # This need not be the best move, or even a good one, and its reasons must not pretend that it is.
        return Hint(state, analysis, verdict_on(state, analysis.best.move, analyse, owed, nodes=nodes).reasons)
    return Hint(state, analysis, reasons_for(state, analysis, analyse, owed))


def _judged(engine: Engine, state: GameState, move: Move, request: HintRequest, owed: int) -> Hint:
    """The verdict that a review gives, unless `time_ms` or `nodes` allows a deeper one."""

    def analyse(at: GameState, query: Query) -> Analysis:
        return engine.analyse(at, replace(query, book=True, all_tables=True))

    budget = request.nodes or (request.time_ms or 0) * _NODES_PER_MS
    nodes = max(VERDICT_NODES, round(budget / MOST_SEARCH))
    verdict = verdict_on(state, move, analyse, owed, nodes=nodes)
    analysis, others = verdict.analysis, tuple(other for other in state.legal_moves if other != move)
    if request.lines > 1 and others:
        ranking = analyse(state, Query(nodes=nodes, lines=request.lines - 1, moves=others))
        analysis = replace(analysis, lines=(analysis.best, *ranking.lines))
    return Hint(state, analysis, verdict.reasons, verdict)


def _moves_of(state: GameState, square: int | None, notation: Notation) -> tuple[Move, ...]:
    moves = tuple(move for move in state.legal_moves if move.path[0] == square)
    if square and not moves:
        movable = ", ".join(map(notation.square, sorted({move.path[0] for move in state.legal_moves})))
        raise IllegalMove(
            f"No legal move starts on square {notation.square(square)}: ask about {movable}.", state.legal_moves
        )
    return moves
