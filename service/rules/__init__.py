"""The rules of English draughts, with flying kings as an option. Pure: no clock, no storage, no server."""

from service.rules.board import (
    CROWNING_ROW,
    SQUARES,
    Color,
    Move,
    Piece,
    Position,
    coordinates,
    distance,
    square_at,
    squares_in,
    starting_position,
)
from service.rules.native.bridge import after, legal_moves, perft, plain_moves
from service.rules.setup import set_up
from service.rules.state import QUIET_PLY_LIMIT, GameState, Outcome, Reason, Result

__all__ = [
    "CROWNING_ROW",
    "QUIET_PLY_LIMIT",
    "SQUARES",
    "Color",
    "GameState",
    "Move",
    "Outcome",
    "Piece",
    "Position",
    "Reason",
    "Result",
    "after",
    "coordinates",
    "distance",
    "legal_moves",
    "perft",
    "plain_moves",
    "set_up",
    "square_at",
    "squares_in",
    "starting_position",
]
