"""Turns an unchecked list of pieces into a valid position."""

from collections.abc import Callable, Iterable

from service.rules.board import CROWNING_ROW, SQUARES, Piece, Position
from service.rules.color import Color
from service.rules.errors import InvalidFen
from service.rules.variant import ENGLISH, Variant

MAX_PIECES = 12


def set_up(
    pieces: Iterable[tuple[int, Piece]], turn: Color, variant: Variant = ENGLISH, name: Callable[[int], str] = str
) -> Position:
    """`name` writes a square in a refusal, as the user did."""
    red = white = kings = 0
    for square, (color, king) in pieces:
        if square not in SQUARES:
            raise InvalidFen(f"Square {square} is off the board: squares are numbered 1-32.")
        bit = 1 << square - 1
        if (red | white) & bit:
            raise InvalidFen(f"Square {name(square)} is given twice: list each square once.")
        if king:
            kings |= bit
        elif square in CROWNING_ROW[color]:
            raise InvalidFen(
                f"{color.title()} has a man on square {name(square)}, its own crowning row: "
                f"write K{name(square)} for a king."
            )
        if color is Color.RED:
            red |= bit
        else:
            white |= bit
    position = Position(red, white, kings, turn, variant)
    for color in (turn, turn.opponent):
        if (count := position.pieces(color).bit_count()) > MAX_PIECES:
            raise InvalidFen(f"{color.title()} has {count} pieces: a side has at most {MAX_PIECES}.")
    if not red | white:
        raise InvalidFen("Neither Red nor White has a piece: list at least one.")
    if not position.pieces(turn.opponent):
        raise InvalidFen(f"{turn.opponent.title()} has just moved but has no piece: give it one, or the turn.")
    return position
