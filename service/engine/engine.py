"""The engine as its callers see it: a position and a question in, lines of play out."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache

from service.engine.analysis import Analysis, Line, Query, Source
from service.engine.book import Book, shipped_book
from service.engine.lines import TABLE_WIN_SCORE, gives_away, read_book, search_line, table_line
from service.engine.native.evaluation import Evaluator
from service.engine.native.root import Searcher
from service.engine.tuning import PROBE_TUNING, TUNING
from service.engine.weights import shipped_weights
from service.rules import GameState, Move, Outcome
from service.tablebase import DamagedTable, RootProbe, Tables

# Enough for a score and a line where the move is not in doubt.
SHORT_SEARCH_NODES = 30_000
# The probe for combinations gets a twentieth of the budget, if that lies within these bounds.
_LEAST_PROBE_NODES, _MOST_PROBE_NODES = 3_000, 200_000
_NODES_PER_MS = 3_000  # about what one core searches
# The ranking gets a fifth of the nodes that chose the move, within these bounds.
_LEAST_RANKING_NODES, _MOST_RANKING_NODES = 6_000, 60_000
# Of the rivals that seem this close to the move, so many get a second look.
_CLOSE_SCORE, _MOST_CLOSE = 16, 3
_MAX_REPETITION_STEPS = 2000
_UNLIMITED = 1 << 62


class _Search:
    """The searches that answer one query, within its time or its nodes."""

    def __init__(self, searcher: Searcher, evaluator: Evaluator, state: GameState, query: Query) -> None:
        self._searcher, self._evaluator, self._state = searcher, evaluator, state
        self._deadline = time.monotonic() + (query.time_ms or _UNLIMITED) / 1000
        self._budget = query.nodes or _UNLIMITED
        self._normal_nodes = query.normal_nodes
        self._expected_nodes = query.normal_nodes or query.nodes or int(_NODES_PER_MS * (query.time_ms or 0))
        self.depth = self.nodes = 0
        # A repeatable answer cannot depend on earlier questions.
        if query.nodes:
            searcher.clear(query.nodes)
        else:
            searcher.use_whole_table()

    @property
    def spent(self) -> bool:
        return self.nodes >= self._budget or time.monotonic() >= self._deadline

    def probe(self, moves: Sequence[Move], table_pieces: int) -> None:
        """Follows forcing lines far beyond the usual depth. The search that comes next tries their best moves first."""
        if (nodes := min(self._expected_nodes // 20, _MOST_PROBE_NODES)) >= _LEAST_PROBE_NODES:
            seconds = (self._deadline - time.monotonic()) / 4
            self._searcher.rank(
                self._state, moves, self._evaluator, table_pieces, seconds=seconds, nodes=nodes, tuning=PROBE_TUNING
            )
            self.nodes += self._searcher.nodes

    def extend(self) -> int:
        """Allows the nodes of a ranking, whatever has been spent, and says how many they are."""
        nodes = min(max(_LEAST_RANKING_NODES, self.nodes // 5), _MOST_RANKING_NODES)
        self._deadline = self._budget = _UNLIMITED
        self._normal_nodes = None
        return nodes

    def __call__(self, moves: Sequence[Move], lines: int, table_pieces: int, nodes: int = _UNLIMITED) -> list[Line]:
        ranked = self._searcher.rank(
            self._state,
            moves,
            self._evaluator,
            table_pieces,
            lines=lines,
            seconds=self._deadline - time.monotonic(),
            nodes=min(nodes, self._budget - self.nodes),
            normal_nodes=self._normal_nodes,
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
        self._network = cache(lambda variant: Evaluator(shipped_weights(variant), path))
        self._by_hand = Evaluator(None)

    def analyse(self, state: GameState, query: Query) -> Analysis:
        """The best moves of an unfinished game."""
        if analysis := read_book(self._book, state, query):
            return analysis
        position, moves = state.position, query.moves or state.legal_moves
        forced = len(state.legal_moves) == 1
        pieces = self._tables.pieces_for(position.variant)
        evaluator = self._by_hand if query.by_hand else self._network(position.variant)
        search = _Search(self._searcher, evaluator, state, query)
        if position.piece_count > pieces:
            if not forced:
                search.probe(moves, pieces)
            lines = search(moves, query.lines, pieces, SHORT_SEARCH_NODES if forced else _UNLIMITED)
            lines = _keep_spare_pieces(state, lines, moves, pieces, search)
            analysis = Analysis(tuple(lines), Source.FORCED if forced else Source.SEARCH, search.depth, search.nodes)
            if query.rivals and not forced:
                return replace(analysis, ranking=_rank_rivals(state, analysis.best.move, pieces, search))
            return analysis
        # Checking for repetitions gets a share of the budget that grows with it.
        steps = query.nodes // 200 if query.nodes else int(3 * (query.time_ms or 0))
        try:
            probe = RootProbe(self._tables, state, min(steps, _MAX_REPETITION_STEPS))
            lines = _read_tables(state, probe, moves, len(moves) if query.rivals else query.lines, search)
        except DamagedTable as error:
            self._tables.set_aside(position.variant, error)
            return self.analyse(state, query)
        source, ranking = Source.FORCED if forced else Source.TABLE, tuple(lines) if query.rivals else ()
        return Analysis(tuple(lines[: query.lines]), source, search.depth, search.nodes, ranking)

    def forget(self) -> None:
        """Drops what earlier timed searches learned."""
        self._searcher.clear(_UNLIMITED)

    def rank(self, state: GameState, moves: Sequence[Move], *, depth: int, nodes: int, network: bool) -> Analysis:
        """Scores each of `moves` by a shallow, repeatable search with no tables, as the weaker levels do."""
        searcher = self._searcher
        searcher.clear(nodes)
        evaluator = self._network(state.position.variant) if network else self._by_hand
        ranked = searcher.rank(state, moves, evaluator, 0, lines=len(moves), nodes=nodes, depth=depth)
        lines = tuple(search_line(state, move, score, searcher) for move, score in ranked)
        source = Source.FORCED if len(state.legal_moves) == 1 else Source.SEARCH
        return Analysis(lines, source, searcher.depth, searcher.nodes)


def _rank_rivals(state: GameState, best: Move, table_pieces: int, search: _Search) -> tuple[Line, ...]:
    """Scores every move while the transposition table still holds the deep refutations of the poor ones."""
    nodes, moves = search.extend(), state.legal_moves
    rivals = search(moves, len(moves), table_pieces, nodes // 4)
    own = rivals.pop([line.move for line in rivals].index(best))
    # Most of what is said of the other moves is said of the best of them.
    count = min(max(1, sum(line.score >= own.score - _CLOSE_SCORE for line in rivals)), _MOST_CLOSE)
    close = search([line.move for line in rivals], count, table_pieces, nodes * count // 4)
    rest = [line.at_most(close[-1]) for line in rivals if all(line.move != other.move for other in close)]
    return own, *close, *rest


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
