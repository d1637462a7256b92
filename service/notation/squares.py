"""The three ways to name a square, and so to write a move."""

import re
from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import cache, cached_property, lru_cache

from service.notation.typed import plain, quoted
from service.rules import ENGLISH, SQUARES, Move, Variant, coordinates, square_at
from service.rules.errors import InvalidMove, InvalidRequest
from service.rules.variant import ITALIAN

SQUARE = r"[0-9]{1,3}|[a-h][1-8]"
_MIRRORED = "mirrored "


class Notation(StrEnum):
    """How squares are written, and which side is rank 1 when they are read. Numbers mean the same in all of them."""

    NUMERIC = "numeric"  # a name such as c3 is read as in ALGEBRAIC
    ALGEBRAIC = "algebraic"  # White's side is rank 1
    ALGEBRAIC_RED = "algebraic_red"  # Red's side is rank 1
    # No request names the rest. `of` turns the first into the rule set's own, and gives the others on a mirrored board.
    USUAL = "usual"
    MIRRORED_NUMERIC = "mirrored numeric"
    MIRRORED_ALGEBRAIC = "mirrored algebraic"
    MIRRORED_ALGEBRAIC_RED = "mirrored algebraic_red"

    def of(self, variant: Variant) -> "Notation":
        return _on_board(self, variant)

    @cached_property
    def public(self) -> "Notation":
        """As a request names it."""
        return Notation.NUMERIC if self is Notation.USUAL else Notation(self.removeprefix(_MIRRORED))

    @property
    def is_numeric(self) -> bool:
        return self.public is Notation.NUMERIC

    @property
    def turned(self) -> "Notation":
        """The notation that reads names with the board turned round."""
        return (Notation.ALGEBRAIC if self.public is Notation.ALGEBRAIC_RED else Notation.ALGEBRAIC_RED).of(self._board)

    def as_typed(self, has_names: bool) -> "Notation":
        """The notation in which to answer text that was read in this one."""
        if not has_names:
            return Notation.NUMERIC.of(self._board)
        return Notation.ALGEBRAIC.of(self._board) if self.is_numeric else self

    def square(self, square: int) -> str:
        if self.is_numeric:
            return str(square)
        row, column = coordinates(self._oriented(square), self._board)
        return f"{'abcdefgh'[column]}{8 - row}"

    def move(self, move: Move) -> str:
        return _written(move, self)

    def moves(self, moves: Iterable[Move]) -> list[str]:
        return [_written(move, self) for move in moves]

    def rewritten(self, moves: Sequence[str]) -> Sequence[str]:
        """Moves that are held as numeric text."""
        return moves if self.is_numeric else [_rewritten(move, self) for move in moves]

    def read_square(self, text: str) -> int:
        """A square by its number, or by a name such as c3."""
        name = plain(text).strip().lower()
        if not re.fullmatch(SQUARE, name):
            raise InvalidMove(f"{quoted(text)} is not a square: write 1-32, or a name such as c3.")
        if name.isdigit():
            return on_board(int(name))
        square = square_at(8 - int(name[1]), ord(name[0]) - ord("a"), self._board)
        if square is None:
            dark = "b1 and d3" if self._board.mirrored else "a1 and c3"
            raise InvalidMove(f"{name} is a light square: play is on the dark ones, such as {dark}.")
        return self._oriented(square)

    @cached_property
    def _board(self) -> Variant:
        return ITALIAN if self.startswith(_MIRRORED) else ENGLISH

    def _oriented(self, square: int) -> int:
        return 33 - square if self.public is Notation.ALGEBRAIC_RED else square


NOTATIONS = (Notation.NUMERIC, Notation.ALGEBRAIC, Notation.ALGEBRAIC_RED)


@cache
def _on_board(notation: Notation, variant: Variant) -> Notation:
    return Notation(
        _MIRRORED * variant.mirrored + (variant.notation if notation is Notation.USUAL else notation.public)
    )


def asked_square(text: str | None, notation: Notation) -> int | None:
    """A request's `square`, which can be read only once the rule set is known."""
    try:
        return None if text is None else notation.read_square(text)
    except InvalidMove as error:
        raise InvalidRequest("square", str(error)) from None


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
