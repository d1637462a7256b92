"""The rules of draughts. Pure: no clock, no storage, no server."""

from service.rules.board import (
    CROWNING_ROW,
    SQUARES,
    Move,
    Piece,
    Position,
    coordinates,
    distance,
    square_at,
    squares_in,
    starting_position,
)
from service.rules.color import Color
from service.rules.native.bridge import after, legal_moves, perft, plain_moves
from service.rules.setup import set_up
from service.rules.state import GameState, Outcome, Reason, Result, played_on
from service.rules.variant import ENGLISH, RULE_SETS, VARIANTS, Variant, variant_of

__all__ = [
    "CROWNING_ROW",
    "ENGLISH",
    "RULE_SETS",
    "SQUARES",
    "VARIANTS",
    "Color",
    "GameState",
    "Move",
    "Outcome",
    "Piece",
    "Position",
    "Reason",
    "Result",
    "Variant",
    "after",
    "coordinates",
    "distance",
    "legal_moves",
    "perft",
    "plain_moves",
    "played_on",
    "set_up",
    "square_at",
    "squares_in",
    "starting_position",
    "variant_of",
]
