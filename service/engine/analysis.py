"""What the engine is asked, and what it answers."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from math import tanh

from service.engine.native.root import SCALE
from service.rules import GameState, Move
from service.rules import Outcome as Outcome

# Scores are for the side to move, and 100 is about one man. A proven win scores more than PROVEN, a proven loss less
# than -PROVEN, and an estimate always lies between them.
PROVEN = 5000


def expected_result(score: float) -> float:
    """The points that a score is worth in play between equals, from 0 for a sure loss to 1 for a sure win."""
    return (1 + tanh(score * SCALE["man"] / (100 * SCALE["logit"]))) / 2


class Source(StrEnum):
    SEARCH = "search"
    TABLE = "table"
    FORCED = "forced"
    BOOK = "book"


@dataclass(frozen=True, slots=True)
class Query:
    """Give `nodes` for an answer that is the same every time, or else `time_ms`."""

    time_ms: float | None = None
    nodes: int | None = None
    lines: int = 1
    moves: tuple[Move, ...] = ()  # keep to these legal moves; empty means all
    book: bool = False  # answer from the opening book, with no search, where it has the position
    all_tables: bool = False  # with `nodes`, use every installed table, so that another machine may answer otherwise


@dataclass(frozen=True, slots=True)
class Line:
    moves: tuple[Move, ...]  # never empty: the move itself, then the expected play
    score: int
    outcome: Outcome | None = None

    @property
    def move(self) -> Move:
        return self.moves[0]


@dataclass(frozen=True, slots=True)
class Analysis:
    lines: tuple[Line, ...]  # best first, each with a different first move
    source: Source
    depth: int
    nodes: int

    @property
    def best(self) -> Line:
        return self.lines[0]


Analyse = Callable[[GameState, Query], Analysis]
