"""The computer's levels. A weaker one sees less far and judges less surely, and never picks a move at random."""

from dataclasses import dataclass
from enum import StrEnum

from service.rules import Position, starting_position


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


@dataclass(frozen=True, slots=True)
class Style:
    description: str
    nodes: int
    depth: int | None  # plies looked ahead, besides captures; None for the full engine, endgame tables included
    doubt: float  # the standard deviation of its error in a move's score, where 100 is a man
    learned: bool  # judges by the network, not by rules of thumb


LEVELS = {
    Level.EASY: Style("A beginner: sees the captures that a move allows, and walks into shots.", 2_000, 1, 35, False),
    Level.MEDIUM: Style("A casual player: sees simple shots coming, and misses deeper ones.", 10_000, 3, 12, False),
    Level.HARD: Style("A club player: sound in tactics and position, but no endgame expert.", 40_000, 6, 4, True),
    Level.EXPERT: Style("The full engine, with exact endings.", 1_500_000, None, 0, True),
}

# Every level is at least this unsure in the first few moves, so that games differ.
OPENING_DOUBT = 4
FINISHING_NODES = 40_000


def in_opening(position: Position) -> bool:
    start = starting_position()
    moved = (position.red & ~start.red) | (position.white & ~start.white)
    return position.piece_count == start.piece_count and moved.bit_count() < 4


def lead(position: Position) -> int:
    """How many more pieces the side to move has."""
    return 2 * position.pieces(position.turn).bit_count() - position.piece_count


def mopping_up(position: Position) -> bool:
    """So far ahead that any player would know how to finish."""
    return lead(position) >= min(4, max(1, position.piece_count // 3))
