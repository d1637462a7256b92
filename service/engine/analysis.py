"""What the engine is asked, and what it answers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import tanh

from service.engine.native.root import SCALE
from service.engine.tuning import MOST_NODES, NORMAL_NODES
from service.rules import GameState, Move
from service.rules import Outcome as Outcome

# Scores are for the side to move, and 100 is about one man. A proven win scores more than PROVEN, a proven loss less
# than -PROVEN, and an estimate always lies between them.
PROVEN = 5000
_OPPOSITE: dict[Outcome | None, Outcome] = {Outcome.WIN: Outcome.LOSS, Outcome.LOSS: Outcome.WIN}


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
    """A search's budget, and the moves to spend it on. With `nodes`, the answer is the same every time."""

    time_ms: float | None = None
    nodes: int | None = None
    normal_nodes: int | None = None  # stop about here: sooner where the move is plain, later where play is sharp
    lines: int = 1
    moves: tuple[Move, ...] = ()  # keep to these legal moves; empty means all
    book: bool = False  # answer from the opening book, with no search, where it has the position
    by_hand: bool = False  # judge by the rules of thumb, which know better than the network how to finish a won game
    rivals: bool = False  # then make the `ranking` too, with a little more search


# What a hint, a verdict and each ply of a review spend. Its time is a cap that only a swamped machine reaches.
DEFAULT_EFFORT = Query(5000, MOST_NODES, NORMAL_NODES, book=True, rivals=True)
# Enough where only the pieces are in question, and to tell whether a move needs a closer look.
QUICK_EFFORT = Query(nodes=20_000, book=True)
# Enough to see what comes of a line that stops too soon, or of a threat.
GLANCE = Query(nodes=5_000, book=True)


@dataclass(frozen=True, slots=True)
class Line:
    moves: tuple[Move, ...]  # never empty: the move itself, then the expected play
    score: int
    outcome: Outcome | None = None

    @property
    def move(self) -> Move:
        return self.moves[0]

    def at_most(self, better: "Line") -> "Line":
        """This line, for a move that a deeper search has found to be no better than another."""
        return self if self.score <= better.score else Line(self.moves, better.score, better.outcome)

    def preceded_by(self, moves: Sequence[Move]) -> "Line":
        """The line from an earlier position, and for the side to move there."""
        score = self.score if abs(self.score) < PROVEN else self.score - len(moves) * (1 if self.score > 0 else -1)
        if len(moves) % 2:
            return Line((*moves, *self.moves), -score, _OPPOSITE.get(self.outcome, self.outcome))
        return Line((*moves, *self.moves), score, self.outcome)


@dataclass(frozen=True, slots=True)
class Analysis:
    lines: tuple[Line, ...]  # best first, each with a different first move
    source: Source
    depth: int
    nodes: int
    ranking: tuple[Line, ...] = ()  # the best move and then every other, in order, by a shorter search

    @property
    def best(self) -> Line:
        return self.lines[0]


Analyse = Callable[[GameState, Query], Analysis]
