"""The three-move ballots, and the traditional names of openings."""

import csv
from collections.abc import Iterable
from importlib.resources import files
from itertools import accumulate, islice
from typing import NamedTuple

from service.notation.moves import replay
from service.rules import Color, GameState, Move, Position, after, starting_position


class Opening(NamedTuple):
    name: str
    moves: tuple[Move, ...]  # from the start, Red first


def _lines(name: str) -> list[str]:
    return (files("service.notation") / "data" / name).read_text(encoding="utf-8").splitlines()


def _moves(text: str) -> tuple[Move, ...]:
    return tuple(replay(GameState(starting_position()), text.split())[1])


BALLOTS = tuple(map(_moves, _lines("ballots.txt")))
OPENINGS = tuple(
    Opening(row["name"], _moves(row["moves"])) for row in csv.DictReader(_lines("opening-names.tsv"), delimiter="\t")
)


def mirrored(move: Move) -> Move:
    """The same move for the other colour: the board turned half a turn."""
    path, captures = (tuple(33 - square for square in squares) for squares in (move.path, move.captures))
    return Move(path, captures, move.crowns)


def position_after(moves: Iterable[Move], first: Color = Color.RED) -> Position:
    """Where an opening's moves lead, played by `first` from the start."""
    position = starting_position(first)
    for move in moves:
        position = after(position, move if first is Color.RED else mirrored(move))
    return position


_NAMES = {position_after(moves, first)[:4]: name for name, moves in OPENINGS for first in Color}
# Until a king appears every move is forward, so a named position can't come later than in its own line.
_LONGEST = max(len(opening.moves) for opening in OPENINGS)


def opening_name(position: Position) -> str | None:
    """The name of exactly this position, whichever colour moved first and with or without flying kings."""
    return _NAMES.get(position[:4]) if position.variant.is_english else None


def opening_of(start: Position, moves: Iterable[Move]) -> str | None:
    """The last name that a game passed through."""
    positions = accumulate(islice(moves, _LONGEST), after, initial=start)
    return next(filter(None, map(opening_name, reversed(list(positions)))), None)
