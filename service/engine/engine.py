"""The engine as its callers see it: a position and a question in, lines of play out."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace

from service.engine.analysis import Analysis, Line, Outcome, Query, Source
from service.engine.book import Book, BookMove, shipped_book
from service.engine.endings import Ending, Verdict
from service.engine.levels import Level, choose
from service.engine.native.evaluation import Evaluator
from service.engine.native.root import SCALE, Searcher
from service.engine.tables import STANDARD_PIECES, Tables
from service.engine.tuning import TUNING
from service.engine.weights import shipped_weights
from service.rules import QUIET_PLY_LIMIT, GameState, Move

# Reported scores: a win in n plies; a table win n plies off; a table win that repetitions may yet spoil.
WIN_SCORE, TABLE_WIN_SCORE, LIKELY_WIN_SCORE = 10_000, 9_000, 4_000
# Enough for a score and a line where the move is not in doubt.
SHORT_SEARCH_NODES = 30_000
MAX_LINE = 24
BOOK_LINE = 10
_UNLIMITED = 1 << 62


class Engine:
    """One for each search thread. `path` picks how the network runs; the default is the fastest."""

    def __init__(self, tables: Tables, path: str | None = None, book: Book | None = None) -> None:
        self._tables = tables
        self._book = shipped_book() if book is None else book
        self._searcher = Searcher(TUNING, tables.lookup)
        self._learned = {flying: Evaluator(shipped_weights(flying), path) for flying in (False, True)}
        self._by_hand = Evaluator(None)

    def analyse(self, state: GameState, query: Query) -> Analysis:
        """The best moves of an unfinished game."""
        if query.book and (analysis := self._read_book(state, query)):
            return analysis
        position, searcher = state.position, self._searcher
        deadline = time.monotonic() + (query.time_ms or _UNLIMITED) / 1000
        moves = query.moves or state.legal_moves
        forced = len(state.legal_moves) == 1
        # A repeatable answer cannot depend on earlier questions, or on which tables this machine has built.
        if query.nodes:
            searcher.forget(query.nodes)
        else:
            searcher.use_whole_table()
        repeatable = query.nodes and not query.all_tables
        pieces = 0 if position.flying_kings else STANDARD_PIECES if repeatable else self._tables.pieces
        in_tables = position.piece_count <= pieces
        nodes = min(query.nodes or _UNLIMITED, SHORT_SEARCH_NODES if forced or in_tables else _UNLIMITED)

        def search(among: Sequence[Move], lines: int) -> list[Line]:
            ranked = searcher.rank(
                state,
                among,
                self._learned[position.flying_kings],
                0 if in_tables else pieces,
                lines=lines,
                seconds=deadline - time.monotonic(),
                nodes=nodes,
            )
            return [self._line(state, move, score) for move, score in ranked]

        if in_tables:
            # Checking for repetitions gets a share of the budget that grows with it.
            steps = query.nodes // 200 if query.nodes else int(10 * (query.time_ms or 0))
            lines = self._read_tables(state, Ending(self._tables, state, min(steps, 2000)), moves, query.lines, search)
        else:
            lines = search(moves, query.lines)
        source = Source.FORCED if forced else Source.TABLE if in_tables else Source.SEARCH
        return Analysis(tuple(lines), source, searcher.depth, searcher.nodes)

    def forget(self) -> None:
        """Drops what earlier timed searches learned."""
        self._searcher.forget(_UNLIMITED)

    def rank(self, state: GameState, moves: Sequence[Move], *, depth: int, nodes: int, network: bool) -> Analysis:
        """Scores each of `moves` by a shallow, repeatable search with no tables, as the weaker levels do."""
        searcher = self._searcher
        searcher.forget(nodes)
        evaluator = self._learned[state.position.flying_kings] if network else self._by_hand
        ranked = searcher.rank(state, moves, evaluator, 0, lines=len(moves), nodes=nodes, depth=depth)
        lines = tuple(self._line(state, move, score) for move, score in ranked)
        source = Source.FORCED if len(state.legal_moves) == 1 else Source.SEARCH
        return Analysis(lines, source, searcher.depth, searcher.nodes)

    def choose(
        self, state: GameState, level: Level, seed: int, moves: Sequence[Move] = (), all_tables: bool = False
    ) -> Analysis:
        """A level's move: see `levels.choose`."""
        return choose(self, state, level, seed, moves, all_tables)

    def _line(self, state: GameState, move: Move, score: int) -> Line:
        moves = _follow(state, move, self._searcher.expected_move, min(self._searcher.depth + 1, MAX_LINE))
        size = abs(score)
        if size > SCALE["max_estimate"]:
            outcome = Outcome.WIN if score > 0 else Outcome.LOSS
            top, reported = (
                (SCALE["win"], WIN_SCORE) if size > SCALE["table_win"] else (SCALE["table_win"], TABLE_WIN_SCORE)
            )
            return Line(moves, outcome.sign * (reported - (top - size)), outcome)
        if (result := state.play(move).result) and not result.winner:
            return Line(moves, 0, Outcome.DRAW)
        return Line(moves, round(100 * score / SCALE["man"]))

    def _read_book(self, state: GameState, query: Query) -> Analysis | None:
        # The book knows no history. Without kings nothing can repeat, but a set-up may have used many quiet plies.
        entry = self._book.entry(state.position)
        if not entry or state.position.kings or state.quiet_plies > QUIET_PLY_LIMIT // 2:
            return None
        ranked = [each for each in entry.moves if not query.moves or each.move in query.moves]
        lines = tuple(_book_line(state, each, self._book) for each in ranked[: query.lines])
        return Analysis(lines, Source.FORCED if len(entry.moves) == 1 else Source.BOOK, entry.depth, 0)

    def _read_tables(
        self,
        state: GameState,
        ending: Ending,
        moves: Sequence[Move],
        count: int,
        search: Callable[[Sequence[Move], int], list[Line]],
    ) -> list[Line]:
        """The tables say which moves keep the result. A short search picks the most natural of those."""
        verdicts = {move: ending.judge(move) for move in moves}
        ranked = sorted(moves, key=lambda move: -verdicts[move].merit)
        best = verdicts[ranked[0]]

        def line(move: Move) -> Line:
            return _table_line(state, move, verdicts[move], ending)

        first = line(ranked[0])
        equals = [
            move for move in ranked if (verdicts[move].outcome, verdicts[move].proven) == (best.outcome, best.proven)
        ]
        (searched,) = search(equals, 1)
        if best.outcome is Outcome.DRAW:
            first = replace(searched, score=0, outcome=Outcome.DRAW)
        elif searched.outcome is Outcome.WIN:
            first = searched
        elif first.outcome is Outcome.WIN and state.quiet_plies < QUIET_PLY_LIMIT // 2 and _gives_away(state, first):
            # The quickest capture is sometimes the loss of a spare piece. While there is time, win without that.
            first = replace(line(searched.move), score=first.score)
        return [first, *map(line, [move for move in ranked if move != first.move][: count - 1])]


def _book_line(state: GameState, first: BookMove, book: Book) -> Line:
    """The book's best moves as far as it goes, and then the play that its last search expected."""
    planned = list(first.replies)

    def expected(reached: GameState) -> Move | None:
        if moves := book.moves(reached.position):
            planned[:] = moves[0].move, *moves[0].replies
        return planned.pop(0) if planned else None

    return Line(_follow(state, first.move, expected, BOOK_LINE), first.score)


def _table_line(state: GameState, move: Move, verdict: Verdict, ending: Ending) -> Line:
    if verdict.outcome is Outcome.DRAW:
        return Line(_follow(state, move, lambda _: None, 1), 0, Outcome.DRAW)
    moves = _follow(state, move, lambda reached: ending.best_move(reached.position), min(verdict.distance, MAX_LINE))
    size = (TABLE_WIN_SCORE if verdict.proven else LIKELY_WIN_SCORE) - verdict.distance
    return Line(moves, verdict.outcome.sign * size, verdict.outcome if verdict.proven else None)


def _follow(
    state: GameState, move: Move, expected: Callable[[GameState], Move | None], length: int
) -> tuple[Move, ...]:
    """A move and the play expected after it. Past `length` only captures follow, so no line stops in mid-exchange."""
    moves = [move]
    while not (state := state.play(moves[-1])).result and (len(moves) < length or state.must_capture):
        options = state.available_moves
        reply = expected(state) or (options[0] if len(options) == 1 else None)
        if reply is None and not state.must_capture:
            break
        moves.append(reply or max(options, key=lambda option: len(option.captures)))
    return tuple(moves)


def _gives_away(state: GameState, line: Line) -> bool:
    end = state
    for move in line.moves:
        end = end.play(move)
    return end.position.lead(state.position.turn) < state.position.lead(state.position.turn)
