"""The parts of the board that a teacher has names for."""

from typing import Literal

from service.rules import CROWNING_ROW, Color, Position, Variant, coordinates, square_at, squares_in

INNER_CENTRE = frozenset({14, 15, 18, 19})
CENTRE = INNER_CENTRE | {10, 11, 22, 23}
# With no more pieces than this on the board, the time for guarding is over and the race for kings is on.
ENDING_PIECES = 12
FORWARD = {Color.RED: 1, Color.WHITE: -1}


def centrality(square: int) -> int:
    return (square in CENTRE) + (square in INNER_CENTRE)


def double_corners(variant: Variant) -> tuple[tuple[int, int], ...]:
    return ((4, 8), (25, 29)) if variant.mirrored else ((1, 5), (28, 32))


def single_corners(variant: Variant) -> tuple[int, int]:
    """A man there guards next to nothing, and is usually the first to leave the back row."""
    return (1, 32) if variant.mirrored else (4, 29)


def on_long_diagonal(square: int, variant: Variant) -> bool:
    row, column = coordinates(square, variant)
    return row == (column if variant.mirrored else 7 - column)


def on_side(square: int, variant: Variant) -> bool:
    return coordinates(square, variant)[1] in (0, 7)


def on_edge(square: int, variant: Variant) -> bool:
    return not {0, 7}.isdisjoint(coordinates(square, variant))


def rows_to_crown(square: int, color: Color) -> int:
    row = coordinates(square)[0]
    return 7 - row if color is Color.RED else row


def is_king(position: Position, square: int) -> bool:
    return bool(position.kings >> square - 1 & 1)


def kind_on(position: Position, square: int) -> Literal["man", "king"]:
    return "king" if is_king(position, square) else "man"


def men_of(position: Position, color: Color) -> list[int]:
    return squares_in(position.pieces(color) & ~position.kings)


def neighbour(square: int, rows: int, columns: int, variant: Variant) -> int | None:
    row, column = coordinates(square, variant)
    return square_at(row + rows, column + columns, variant)


def is_guard(position: Position, square: int) -> bool:
    """Whether a man of the side to move stands here on its back row, while the opponent still has men to crown."""
    enemy = position.turn.opponent
    on_guard = square in CROWNING_ROW[enemy] and square not in single_corners(position.variant)
    return on_guard and not is_king(position, square) and bool(men_of(position, enemy))
