"""The rule sets. Whatever differs between them is read from a `Variant`, which every position carries."""

from typing import NamedTuple

from service.rules.color import Color


class Variant(NamedTuple):
    name: str  # its network's file is named after it
    game_type: int  # its number in PDN
    first: Color  # who opens, and so whose win `1-0` is
    notation: str  # how its players name the squares: a value of `Notation`
    flying_kings: bool
    quiet_ply_limit: int  # so many plies with no capture or crowning draw the game
    repetition_limit: int  # the game is drawn when a position comes up for this time


ENGLISH = Variant(
    "english",
    game_type=21,
    first=Color.RED,
    notation="numeric",
    flying_kings=False,
    quiet_ply_limit=80,
    repetition_limit=3,
)
FLYING = ENGLISH._replace(name="flying", flying_kings=True)
VARIANTS = (ENGLISH, FLYING)


def english(flying_kings: bool) -> Variant:
    """The rule set that the option stands for in a request, a record or stored data."""
    return FLYING if flying_kings else ENGLISH
