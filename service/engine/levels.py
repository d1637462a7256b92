"""The computer's levels. A weaker one sees less far and judges less surely, as a weaker player does."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random

from service.engine.analysis import Analysis, Line, Query, Source
from service.engine.engine import Engine
from service.rules import GameState, Move, Position, after, distance, squares_in, starting_position


class Level(StrEnum):
    """Weakest first."""

    BEGINNER = "beginner"
    EASY = "easy"
    CASUAL = "casual"
    MEDIUM = "medium"
    STRONG = "strong"
    HARD = "hard"
    EXPERT = "expert"


@dataclass(frozen=True, slots=True)
class Style:
    nodes: int
    depth: int | None  # plies looked ahead, besides captures; None for the full engine, endgame tables included
    doubt: float  # the standard deviation of its error in a move's score, where 100 is a man
    network: bool = False  # judges by the network, not by rules of thumb
    book_margin: int | None = None  # plays any book move within this much of the best; None if it knows no book
    haste: float = 0  # the share of its turns on which it looks only `hasty_depth` plies ahead
    hasty_depth: int = 0  # at 0 it does not even look at the captures that its move allows
    finishes: bool = True  # turns to the full search once it is far ahead


LEVELS = {
    Level.BEGINNER: Style(
        nodes=1_000,
        depth=1,
        doubt=35,
        haste=0.25,
        finishes=False,
    ),
    Level.EASY: Style(2_000, 1, 35),
    Level.CASUAL: Style(5_000, 2, 25),
    Level.MEDIUM: Style(10_000, 3, 12),
    Level.STRONG: Style(
        nodes=20_000,
        depth=6,
        doubt=4,
        network=True,
        haste=0.7,
        hasty_depth=1,
    ),
    Level.HARD: Style(
        nodes=40_000,
        depth=6,
        doubt=4,
        network=True,
        book_margin=8,
    ),
    Level.EXPERT: Style(1_500_000, None, 0, network=True, book_margin=4),
}

# Every level is at least this unsure in the first few moves, so that games differ.
OPENING_DOUBT = 4
FINISHING_NODES = 40_000
_CRUSHING_LEAD = 3
# What a level that never turns to the full search will pay for a king's step towards the enemy, while it is ahead.
CHASE_BONUS = 30


def choose(
    engine: Engine, state: GameState, level: Level, seed: int, moves: Sequence[Move] = (), time_ms: float | None = None
) -> Analysis:
    """A level's move. The same seed gives the same move, with the same tables, unless `time_ms` cuts it short."""
    style, position = LEVELS[level], state.position
    among = tuple(moves) or state.legal_moves
    dice = Random(f"{seed} {position.red} {position.white} {position.kings} {state.quiet_plies}")
    if style.book_margin is not None and (book := _from_book(engine, state, among)):
        equals = [line for line in book.lines if line.score >= book.best.score - style.book_margin]
        return replace(book, lines=(dice.choice(equals),))
    doubt = max(style.doubt, OPENING_DOUBT * _in_opening(position))
    depth = style.hasty_depth if style.haste and dice.random() < style.haste else style.depth
    if style.finishes and position.lead(position.turn) >= _CRUSHING_LEAD and (position.kings or _far_ahead(position)):
        return engine.analyse(state, Query(nodes=max(style.nodes, FINISHING_NODES), moves=among, by_hand=True))
    if depth is None:
        analysis = engine.analyse(state, Query(time_ms, style.nodes, lines=4 if doubt else 1, moves=among))
    elif style.finishes and _far_ahead(position):
        return engine.analyse(state, Query(nodes=FINISHING_NODES, moves=among))
    else:
        analysis = engine.rank(state, among, depth=max(depth, 1), nodes=style.nodes, network=style.network)

    def appeal(line: Line) -> float:
        worth = _at_a_glance(line.move) if depth == 0 else line.score
        chase = 0 if style.finishes else CHASE_BONUS * _gives_chase(position, line.move)
        return dice.gauss(worth + chase, doubt)

    return replace(analysis, lines=(max(analysis.lines, key=appeal),))


def _from_book(engine: Engine, state: GameState, moves: tuple[Move, ...]) -> Analysis | None:
    analysis = engine.analyse(state, Query(nodes=1, lines=len(moves), moves=moves, book=True))
    return analysis if analysis.source is Source.BOOK else None


def _in_opening(position: Position) -> bool:
    start = starting_position()
    moved = (position.red & ~start.red) | (position.white & ~start.white)
    return position.piece_count == start.piece_count and moved.bit_count() < 4


def _far_ahead(position: Position) -> bool:
    """So far ahead that any practised player would know how to finish."""
    return position.lead(position.turn) >= min(4, max(1, position.piece_count // 3))


def _at_a_glance(move: Move) -> int:
    """A move's worth to a player who does not ask what the opponent can do next."""
    return 100 * len(move.captures) + 50 * move.crowns


def _gives_chase(position: Position, move: Move) -> bool:
    """Whether the side that is ahead brings a king nearer to the enemy."""
    mover, origin, landing = position.turn, move.path[0], move.path[-1]
    enemies = squares_in(after(position, move).pieces(mover.opponent))
    if position.lead(mover) <= 0 or not enemies or origin not in squares_in(position.kings):
        return False
    now, before = (min(distance(square, enemy, position.variant) for enemy in enemies) for square in (landing, origin))
    return now < before
