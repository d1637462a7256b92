"""Why a capture is barred, in a rule set that does not leave the choice free."""

from dataclasses import replace
from enum import Enum, auto
from functools import cache

from service.rules.board import Move, Position
from service.rules.native.bridge import legal_moves
from service.rules.variant import Choice, Variant


class Bar(Enum):
    MAN_TAKES_KING = auto()
    FEWER_PIECES = auto()
    NOT_WITH_A_KING = auto()
    FEWER_KINGS = auto()
    KING_LATER = auto()


def barred_captures(position: Position) -> dict[Move, Bar]:
    """The captures that the pieces could make, but may not."""
    variant, allowed = position.variant, legal_moves(position)
    if variant.choice is Choice.FREE:
        return {}
    free, lawless = (legal_moves(position._replace(variant=_freed(variant, kings))) for kings in (False, True))
    barred = {move: Bar.MAN_TAKES_KING for move in lawless if move.captures and move not in free}
    return barred | {move: _bar(position, move, allowed[0]) for move in free if move not in allowed}


@cache
def _freed(variant: Variant, men_capture_kings: bool) -> Variant:
    return replace(variant, choice=Choice.FREE, men_capture_kings=variant.men_capture_kings or men_capture_kings)


def _bar(position: Position, move: Move, allowed: Move) -> Bar:
    def kings_among(squares: tuple[int, ...]) -> int:
        return sum(position.kings >> square - 1 & 1 for square in squares)

    if len(move.captures) < len(allowed.captures):
        return Bar.FEWER_PIECES
    if kings_among(move.path[:1]) < kings_among(allowed.path[:1]):
        return Bar.NOT_WITH_A_KING
    return Bar.FEWER_KINGS if kings_among(move.captures) < kings_among(allowed.captures) else Bar.KING_LATER
