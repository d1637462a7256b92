"""The computer's levels. A weaker one sees less far and judges less surely, and never picks a move at random."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TYPE_CHECKING

from service.engine.analysis import Analysis, Query
from service.rules import GameState, Move, Position, starting_position

if TYPE_CHECKING:
    from service.engine.engine import Engine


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


def mopping_up(position: Position) -> bool:
    """So far ahead that any player would know how to finish."""
    return position.lead(position.turn) >= min(4, max(1, position.piece_count // 3))


def choose(engine: "Engine", state: GameState, level: Level, seed: int, moves: Sequence[Move] = ()) -> Analysis:
    """A level's move. The same seed gives the same move."""
    style, position = LEVELS[level], state.position
    among = tuple(moves) or state.legal_moves
    doubt = max(style.doubt, OPENING_DOUBT * in_opening(position))
    if style.depth is None:
        analysis = engine.analyse(state, Query(nodes=style.nodes, lines=4 if doubt else 1, moves=among))
    elif mopping_up(position):
        return engine.analyse(state, Query(nodes=FINISHING_NODES, moves=among))
    else:
        analysis = engine.rank(state, among, depth=style.depth, nodes=style.nodes, network=style.learned)
    dice = random.Random(f"{seed} {position.red} {position.white} {position.kings} {state.quiet_plies}")
    return replace(analysis, lines=(max(analysis.lines, key=lambda line: dice.gauss(line.score, doubt)),))
