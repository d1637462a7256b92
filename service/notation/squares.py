"""The three ways to name a square, and so to write a move."""

import re
from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import lru_cache

from service.notation.typed import plain, quoted
from service.rules import SQUARES, Move, coordinates, square_at
from service.rules.errors import InvalidMove

SQUARE = r"[0-9]{1,3}|[a-h][1-8]"


class Notation(StrEnum):
    """How squares are written, and which side is rank 1 when they are read. Numbers mean the same in all three."""

    NUMERIC = "numeric"  # a name such as c3 is read as in ALGEBRAIC
    ALGEBRAIC = "algebraic"  # White's side is rank 1
    ALGEBRAIC_RED = "algebraic_red"  # Red's side is rank 1

    @property
    def turned(self) -> "Notation":
        """The notation that reads names with the board turned round."""
        return Notation.ALGEBRAIC if self is Notation.ALGEBRAIC_RED else Notation.ALGEBRAIC_RED

    def as_typed(self, has_names: bool) -> "Notation":
        """The notation in which to answer text that was read in this one."""
        if not has_names:
            return Notation.NUMERIC
        return Notation.ALGEBRAIC if self is Notation.NUMERIC else self

    def square(self, square: int) -> str:
        if self is Notation.NUMERIC:
            return str(square)
        row, column = coordinates(self._oriented(square))
        return f"{'abcdefgh'[column]}{8 - row}"

    def move(self, move: Move) -> str:
        return _written(move, self)

    def moves(self, moves: Iterable[Move]) -> list[str]:
        return [_written(move, self) for move in moves]

    def rewritten(self, moves: Sequence[str]) -> Sequence[str]:
        """Moves that are held as numeric text."""
        return moves if self is Notation.NUMERIC else [_rewritten(move, self) for move in moves]

    def read_square(self, text: str) -> int:
        """A square by its number, or by a name such as c3."""
        name = plain(text).strip().lower()
        if not re.fullmatch(SQUARE, name):
            raise InvalidMove(f"{quoted(text)} is not a square: write 1-32, or a name such as c3.")
        if name.isdigit():
            return on_board(int(name))
        square = square_at(8 - int(name[1]), ord(name[0]) - ord("a"))
        if square is None:
            raise InvalidMove(f"{name} is a light square: play is on the dark ones, such as a1 and c3.")
        return self._oriented(square)

    def _oriented(self, square: int) -> int:
        return 33 - square if self is Notation.ALGEBRAIC_RED else square


def on_board(square: int) -> int:
    if square not in SQUARES:
        raise InvalidMove(f"Square {square} is off the board: squares are numbered 1-32.")
    return square


@lru_cache(maxsize=8192)
def _written(move: Move, notation: Notation) -> str:
    return ("x" if move.captures else "-").join(map(notation.square, move.path))


@lru_cache(maxsize=4096)
def _rewritten(move: str, notation: Notation) -> str:
    return re.sub(r"[0-9]+", lambda number: notation.square(int(number[0])), move)
