"""Squares, positions and moves, as immutable values."""

from typing import NamedTuple

from service.rules.color import Color
from service.rules.variant import ENGLISH, Forces, MoveLimit, Variant

SQUARES = range(1, 33)


class Piece(NamedTuple):
    color: Color
    king: bool


class Move(NamedTuple):
    path: tuple[int, ...]
    captures: tuple[int, ...]  # in the order jumped
    crowns: bool


class Position(NamedTuple):
    """Pieces, turn and rule set. Each set of squares is a mask in which square n is bit n - 1.

    The constructor checks nothing: input from users goes through `set_up`.
    """

    red: int
    white: int
    kings: int
    turn: Color
    variant: Variant = ENGLISH

    def pieces(self, color: Color) -> int:
        return self.red if color is Color.RED else self.white

    def piece_at(self, square: int) -> Piece | None:
        bit = 1 << square - 1
        if not (self.red | self.white) & bit:
            return None
        return Piece(Color.RED if self.red & bit else Color.WHITE, bool(self.kings & bit))

    def lead(self, color: Color) -> int:
        """How many more pieces `color` has than its opponent."""
        return 2 * self.pieces(color).bit_count() - self.piece_count

    def mirrored(self) -> "Position":
        """The same position for the other colour: the board turned half a turn, and the colours swapped."""
        red, white, kings = (int(f"{mask:032b}"[::-1], 2) for mask in (self.white, self.red, self.kings))
        return Position(red, white, kings, self.turn.opponent, self.variant)

    @property
    def piece_count(self) -> int:
        return (self.red | self.white).bit_count()

    @property
    def move_limit(self) -> MoveLimit:
        red, white, kings, _, variant = self
        if isinstance(variant.move_limit, MoveLimit):
            return variant.move_limit
        red_kings, white_kings = (red & kings).bit_count(), (white & kings).bit_count()
        return move_limit(variant, red.bit_count() - red_kings, red_kings, white.bit_count() - white_kings, white_kings)

    def restarts_count(self, move: Move) -> bool:
        """Whether the plies towards the move limit are counted afresh after this move."""
        return (
            bool(move.captures)
            or move.crowns
            or (not self.kings >> move.path[0] - 1 & 1 and self.move_limit.kings_only)
        )


def move_limit(variant: Variant, men: int, kings: int, rival_men: int, rival_kings: int) -> MoveLimit:
    if isinstance(variant.move_limit, MoveLimit):
        return variant.move_limit
    own, rival = Forces(men, kings), Forces(rival_men, rival_kings)
    return variant.move_limit(own, rival) if men + kings <= rival_men + rival_kings else variant.move_limit(rival, own)


CROWNING_ROW = {Color.RED: range(29, 33), Color.WHITE: range(1, 5)}


def starting_position(turn: Color | None = None, variant: Variant = ENGLISH) -> Position:
    return Position(0x00000FFF, 0xFFF00000, 0, turn or variant.first, variant)


def squares_in(mask: int) -> list[int]:
    return [square for square in SQUARES if mask >> square - 1 & 1]


def coordinates(square: int, variant: Variant = ENGLISH) -> tuple[int, int]:
    """(row, column), each 0-7 from the top left with White at the bottom: square 1 is (0, 1), or (0, 0) if mirrored."""
    row, place = divmod(square - 1, 4)
    return row, 2 * place + (row + 1 + variant.mirrored) % 2


def square_at(row: int, column: int, variant: Variant = ENGLISH) -> int | None:
    """The square there, or None for a light square or one off the board."""
    if 0 <= row < 8 and 0 <= column < 8 and (row + column + variant.mirrored) % 2:
        return 4 * row + column // 2 + 1
    return None


def distance(one: int, other: int, variant: Variant) -> int:
    """A king's single steps between two squares of an empty board."""
    return max(abs(a - b) for a, b in zip(coordinates(one, variant), coordinates(other, variant), strict=True))
