"""The engine as its callers see it: a position and a question in, lines of play out."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import replace

from service.engine.analysis import Analysis, Line, Query, Source
from service.engine.book import Book, shipped_book
from service.engine.lines import TABLE_WIN_SCORE, book_line, gives_away, search_line, table_line
from service.engine.native.evaluation import Evaluator
from service.engine.native.root import Searcher
from service.engine.tuning import TUNING
from service.engine.weights import shipped_weights
from service.rules import VARIANTS, GameState, Move, Outcome
from service.tablebase import STANDARD_PIECES, DamagedTable, RootProbe, Tables

# Enough for a score and a line where the move is not in doubt.
SHORT_SEARCH_NODES = 30_000
_MAX_REPETITION_STEPS = 2000
_UNLIMITED = 1 << 62


class _Search:
    """The searches that answer one query, within its time or its nodes."""

    def __init__(self, searcher: Searcher, evaluator: Evaluator, state: GameState, query: Query) -> None:
        self._searcher, self._evaluator, self._state = searcher, evaluator, state
        self._deadline = time.monotonic() + (query.time_ms or _UNLIMITED) / 1000
        self._budget = query.nodes or _UNLIMITED
        self.depth = self.nodes = 0
        # A repeatable answer cannot depend on earlier questions.
        if query.nodes:
            searcher.clear(query.nodes)
        else:
            searcher.use_whole_table()

    @property
    def spent(self) -> bool:
        return self.nodes >= self._budget or time.monotonic() >= self._deadline

    def __call__(self, moves: Sequence[Move], lines: int, table_pieces: int, nodes: int = _UNLIMITED) -> list[Line]:
        ranked = self._searcher.rank(
            self._state,
            moves,
            self._evaluator,
            table_pieces,
            lines=lines,
            seconds=self._deadline - time.monotonic(),
            nodes=min(nodes, self._budget - self.nodes),
        )
        self.depth = max(self.depth, self._searcher.depth)
        self.nodes += self._searcher.nodes
        return [search_line(self._state, move, score, self._searcher) for move, score in ranked]


class Engine:
    """One for each search thread. `path` picks how the network runs; the default is the fastest."""

    def __init__(
        self, tables: Tables, path: str | None = None, book: Book | None = None, tuning: Mapping[str, int] = TUNING
    ) -> None:
        self._tables = tables
        self._book = shipped_book() if book is None else book
        self._searcher = Searcher(tuning, tables.lookup)
        self._networks = {variant: Evaluator(shipped_weights(variant), path) for variant in VARIANTS}
        self._by_hand = Evaluator(None)

    def analyse(self, state: GameState, query: Query) -> Analysis:
        """The best moves of an unfinished game."""
        if query.book and (analysis := self._read_book(state, query)):
            return analysis
        position, moves = state.position, query.moves or state.legal_moves
        forced = len(state.legal_moves) == 1
        pieces = self._tables.pieces_for(position.variant)
        if query.nodes and not query.all_tables:
            pieces = min(pieces, STANDARD_PIECES)  # a repeatable answer cannot depend on what this machine has built
        search = _Search(self._searcher, self._networks[position.variant], state, query)
        if position.piece_count > pieces:
            lines = search(moves, query.lines, pieces, SHORT_SEARCH_NODES if forced else _UNLIMITED)
            lines = _keep_spare_pieces(state, lines, moves, pieces, search)
            return Analysis(tuple(lines), Source.FORCED if forced else Source.SEARCH, search.depth, search.nodes)
        # Checking for repetitions gets a share of the budget that grows with it.
        steps = query.nodes // 200 if query.nodes else int(3 * (query.time_ms or 0))
        try:
            probe = RootProbe(self._tables, state, min(steps, _MAX_REPETITION_STEPS))
            lines = _read_tables(state, probe, moves, query.lines, search)
        except DamagedTable as error:
            self._tables.set_aside(position.variant, error)
            return self.analyse(state, query)
        return Analysis(tuple(lines), Source.FORCED if forced else Source.TABLE, search.depth, search.nodes)

    def forget(self) -> None:
        """Drops what earlier timed searches learned."""
        self._searcher.clear(_UNLIMITED)

    def rank(self, state: GameState, moves: Sequence[Move], *, depth: int, nodes: int, network: bool) -> Analysis:
        """Scores each of `moves` by a shallow, repeatable search with no tables, as the weaker levels do."""
        searcher = self._searcher
        searcher.clear(nodes)
        evaluator = self._networks[state.position.variant] if network else self._by_hand
        ranked = searcher.rank(state, moves, evaluator, 0, lines=len(moves), nodes=nodes, depth=depth)
        lines = tuple(search_line(state, move, score, searcher) for move, score in ranked)
        source = Source.FORCED if len(state.legal_moves) == 1 else Source.SEARCH
        return Analysis(lines, source, searcher.depth, searcher.nodes)

    def _read_book(self, state: GameState, query: Query) -> Analysis | None:
        # The book knows no history. Without kings nothing can repeat, but a game may have used many quiet plies.
        entry = self._book.entry(state.position)
        if not entry or state.position.kings or state.quiet_plies > state.plies_left:
            return None
        ranked = [each for each in entry.moves if not query.moves or each.move in query.moves]
        lines = tuple(book_line(state, each, self._book) for each in ranked[: query.lines])
        return Analysis(lines, Source.BOOK, entry.depth, 0)


def _must_hurry(state: GameState) -> bool:
    """A won game is played naturally until half of its quiet plies have gone, and then won by the quickest way."""
    return state.quiet_plies >= state.plies_left


def _keep_spare_pieces(
    state: GameState, lines: list[Line], moves: Sequence[Move], table_pieces: int, search: _Search
) -> list[Line]:
    """The quickest way into a won table is often to give a piece away. Prefers a natural move that also wins."""
    best = lines[0]
    table_win = best.outcome is Outcome.WIN and best.score <= TABLE_WIN_SCORE
    if not table_win or _must_hurry(state) or search.spent or not gives_away(state, best):
        return lines
    (natural,) = search(moves, 1, 0, SHORT_SEARCH_NODES)
    if natural.move != best.move and search([natural.move], 1, table_pieces)[0].outcome is not Outcome.WIN:
        return lines
    first = Line(natural.moves, max(natural.score, best.score), Outcome.WIN)
    return [first, *(line for line in lines if line.move != first.move)][: len(lines)]


def _read_tables(state: GameState, probe: RootProbe, moves: Sequence[Move], count: int, search: _Search) -> list[Line]:
    """The tables say which moves keep the result. A short search picks the most natural of those."""
    verdicts = {move: probe.judge(move) for move in moves}
    ranked = sorted(moves, key=lambda move: -verdicts[move].merit)
    best = verdicts[ranked[0]]

    def line(move: Move) -> Line:
        return table_line(state, move, verdicts[move], probe)

    first = line(ranked[0])
    equals = [move for move in ranked if (verdicts[move].outcome, verdicts[move].proven) == (best.outcome, best.proven)]
    (searched,) = search(equals, 1, 0, SHORT_SEARCH_NODES)
    if best.outcome is Outcome.DRAW:
        first = replace(searched, score=0, outcome=Outcome.DRAW)
    elif searched.outcome is Outcome.WIN:
        first = searched
    elif first.outcome is Outcome.WIN and not _must_hurry(state) and gives_away(state, first):
        # The quickest capture is sometimes the loss of a spare piece. While there is time, win without that.
        first = replace(line(searched.move), score=first.score)
    return [first, *map(line, [move for move in ranked if move != first.move][: count - 1])]
