"""Squares, pieces and moves as parts of a sentence."""

from collections.abc import Iterable

from service.notation.moves import write_move
from service.rules import Move, Position

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")


def number(count: int) -> str:
    return _NUMBERS[count]


def pieces(count: int) -> str:
    return f"{number(count)} piece{'s' * (count != 1)}"


def listed(squares: Iterable[int]) -> str:
    *first, last = map(str, squares)
    return f"{', '.join(first)} and {last}" if first else last


def piece_on(position: Position, square: int) -> str:
    piece = position.piece_at(square)
    return f"{'king' if piece and piece.king else 'man'} on {square}"


def played(moves: Iterable[Move]) -> str:
    return ", ".join(map(write_move, moves))
