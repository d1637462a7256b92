"""The opening book: a score and an expected line for every move of each position that it holds.

A position with White to move is looked up as its mirror image, so the book serves whichever side moved first.
docs/engine.md gives the file's layout, and training/book.py grows it.
"""

import struct
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from service.engine import container
from service.rules import ENGLISH, Color, Move, Position, after, legal_moves

REPLY_PLIES = 4

_KIND, _VERSION = b"BOOK", 1
_POSITION = struct.Struct(">IIIIBB")  # Red, White, kings, the number of its first move, depth, millions of nodes
_KEY = struct.Struct(">III")  # big-endian, so that the keys sort as bytes
_MOVE = struct.Struct(f">h{REPLY_PLIES}s")  # the score, then each reply's place among the legal moves, from 1


class BookMove(NamedTuple):
    move: Move
    score: int  # for the side to move, where 100 is about one man
    replies: tuple[Move, ...] = ()  # the play that the search expected after it


class BookEntry(NamedTuple):
    moves: tuple[BookMove, ...]  # every legal move, best first
    depth: int
    nodes: int


def normalised(position: Position) -> Position:
    """The position as the book holds it, with Red to move."""
    return position if position.turn is Color.RED else position.mirrored()


class Book:
    """Read-only, and searched in place, so that it costs a worker nothing to open."""

    variant = ENGLISH

    def __init__(self, file: bytes) -> None:
        (self._size,), self._content = container.unpack(file, _KIND, _VERSION)

    def __len__(self) -> int:
        return self._size

    def moves(self, position: Position) -> tuple[BookMove, ...]:
        """Every legal move, best first, or none where the position is out of the book."""
        entry = self.entry(position)
        return entry.moves if entry else ()

    def entry(self, position: Position) -> BookEntry | None:
        if position.variant != self.variant:
            return None
        key = _KEY.pack(*normalised(position)[:3])
        place = bisect_left(range(self._size), key, key=self._key)
        if place == self._size or self._key(place) != key:
            return None
        *_, first, depth, millions = _POSITION.unpack_from(self._content, place * _POSITION.size)
        moves = []
        for number, move in enumerate(_in_book_order(position), first):
            score, places = _MOVE.unpack_from(self._content, self._size * _POSITION.size + number * _MOVE.size)
            moves.append(BookMove(move, score, _read_line(after(position, move), places.rstrip(b"\0"))))
        return BookEntry(tuple(sorted(moves, key=lambda each: -each.score)), depth, millions * 1_000_000)

    def positions(self) -> list[Position]:
        return [
            Position._make((*_KEY.unpack(self._key(place)), Color.RED, self.variant)) for place in range(self._size)
        ]

    def _key(self, place: int) -> bytes:
        return self._content[place * _POSITION.size : place * _POSITION.size + _KEY.size]


def write_book(entries: Mapping[Position, BookEntry]) -> bytes:
    """The file for these normalised positions."""
    positions: list[bytes] = []
    moves: list[bytes] = []
    for position in sorted(entries):
        entry = entries[position]
        positions.append(_POSITION.pack(*position[:3], len(moves), entry.depth, min(entry.nodes // 1_000_000, 255)))
        for move, score, replies in sorted(entry.moves):
            moves.append(_MOVE.pack(score, _write_line(after(position, move), replies[:REPLY_PLIES])))
    return container.pack(_KIND, _VERSION, (len(positions),), b"".join(positions + moves))


@cache
def shipped_book() -> Book:
    return Book((files("service.engine") / "openings.book").read_bytes())


def _in_book_order(position: Position) -> Sequence[Move]:
    """Moves sort by their squares, and turning the board round reverses that order."""
    return legal_moves(position)[:: 1 if position.turn is Color.RED else -1]


def _read_line(position: Position, places: bytes) -> tuple[Move, ...]:
    line = []
    for place in places:
        line.append(_in_book_order(position)[place - 1])
        position = after(position, line[-1])
    return tuple(line)


def _write_line(position: Position, line: Sequence[Move]) -> bytes:
    places = []
    for move in line:
        places.append(_in_book_order(position).index(move) + 1)
        position = after(position, move)
    return bytes(places)
