"""Lines of play and their reported scores, from a search, the book or the tables."""

from collections.abc import Callable

from service.engine.analysis import Analysis, Line, Query, Source
from service.engine.book import Book, BookMove
from service.engine.native.root import SCALE, Searcher
from service.rules import GameState, Move, Outcome
from service.tablebase import RootProbe, Verdict

# Reported scores: a win in n plies; a table win n plies off; a table win that repetitions may yet spoil.
WIN_SCORE, TABLE_WIN_SCORE, LIKELY_WIN_SCORE = 10_000, 9_000, 4_000
MAX_LINE = 24
BOOK_LINE = 10


def search_line(state: GameState, move: Move, score: int, searcher: Searcher) -> Line:
    """Reads the line from the transposition table, so it must be called before the next search."""
    moves = follow(state, move, searcher.expected_move, min(searcher.depth + 1, MAX_LINE))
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


def read_book(book: Book, state: GameState, query: Query) -> Analysis | None:
    """The book's answer, if the query will take one and the book has the position."""
    # The book knows no history. Without kings nothing can repeat, but a game may have used many quiet plies.
    entry = book.entry(state.position) if query.book else None
    if not entry or state.position.kings or state.quiet_plies > state.plies_left:
        return None
    ranked = [each for each in entry.moves if not query.moves or each.move in query.moves]
    lines = tuple(_book_line(state, each, book) for each in ranked[: None if query.rivals else query.lines])
    return Analysis(lines[: query.lines], Source.BOOK, entry.depth, 0, lines if query.rivals else ())


def _book_line(state: GameState, first: BookMove, book: Book) -> Line:
    """The book's best moves as far as it goes, and then the play that its last search expected."""
    planned = list(first.replies)

    def expected(reached: GameState) -> Move | None:
        if moves := book.moves(reached.position):
            planned[:] = moves[0].move, *moves[0].replies
        return planned.pop(0) if planned else None

    return Line(follow(state, first.move, expected, BOOK_LINE), first.score)


def table_line(state: GameState, move: Move, verdict: Verdict, probe: RootProbe) -> Line:
    if verdict.outcome is Outcome.DRAW:
        return Line(follow(state, move, lambda _: None, 1), 0, Outcome.DRAW)
    moves = follow(state, move, lambda reached: probe.best_move(reached.position), min(verdict.distance, MAX_LINE))
    size = (TABLE_WIN_SCORE if verdict.proven else LIKELY_WIN_SCORE) - verdict.distance
    return Line(moves, verdict.outcome.sign * size, verdict.outcome if verdict.proven else None)


def follow(state: GameState, move: Move, expected: Callable[[GameState], Move | None], length: int) -> tuple[Move, ...]:
    """A move and the play expected after it. Past `length` only captures follow, so no line stops in mid-exchange."""
    moves = [move]
    while not (state := state.play(moves[-1])).result and (len(moves) < length or state.must_capture):
        options = state.available_moves
        reply = expected(state) or (options[0] if len(options) == 1 else None)
        if reply is None and not state.must_capture:
            break
        moves.append(reply or max(options, key=lambda option: len(option.captures)))
    return tuple(moves)


def gives_away(state: GameState, line: Line) -> bool:
    """Whether the line leaves the side to move with a smaller lead than it has now."""
    end = state
    for move in line.moves:
        end = end.play(move)
    return end.position.lead(state.position.turn) < state.position.lead(state.position.turn)
