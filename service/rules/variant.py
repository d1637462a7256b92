"""The rule sets. Whatever differs between them is read from a `Variant`, which every position carries."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from service.rules.color import Color


class Forces(NamedTuple):
    """One side's pieces."""

    men: int
    kings: int


class MoveLimit(NamedTuple):
    """So many plies with no capture or crowning draw the game."""

    plies: int
    kings_only: bool = False  # a man's move restarts the count too


class Choice(Enum):
    """Which captures a player may choose from."""

    FREE = auto()
    MOST_PIECES = auto()
    MOST_VALUE = auto()  # most pieces; then with a king; then most kings; then a king soonest


@dataclass(frozen=True, eq=False, repr=False)
class Variant:
    name: str  # its network and its endgame tables are named after it
    game_type: int  # its number in PDN
    first: Color  # who opens, and so whose win `1-0` is
    notation: str  # how its players name the squares: a value of `Notation`
    # A function is given the side with fewer pieces, and then the other.
    move_limit: MoveLimit | Callable[[Forces, Forces], MoveLimit]
    repetition_limit: int = 3  # the game is drawn when a position comes up for this time
    flying_kings: bool = False
    men_capture_backwards: bool = False
    men_capture_kings: bool = True
    crowns_in_passing: bool = False  # a man that reaches the far row in a capture goes on as a king
    choice: Choice = Choice.FREE
    mirrored: bool = False  # square 1 is in the top left corner

    @property
    def rule_set(self) -> str:
        """Its name in the API, where flying kings are an option of English draughts."""
        return ENGLISH.name if self is FLYING else self.name

    @property
    def is_english(self) -> bool:
        return self.rule_set == ENGLISH.name

    def __repr__(self) -> str:
        return self.name.upper()

    def __reduce__(self) -> str:
        """Rule sets are compared by identity, so another process must take its own of the same name."""
        return repr(self)


_LONE_KING, _THREE_KINGS = Forces(0, 1), Forces(0, 3)


def _fmjd_limit(fewer: Forces, more: Forces) -> MoveLimit:
    pieces = sum(fewer) + sum(more)
    if not (fewer.kings and more.kings):
        return MoveLimit(30, kings_only=True)
    if pieces <= 3:
        return MoveLimit(10)
    if fewer == _LONE_KING and more.kings >= 3:
        return MoveLimit(30)
    return MoveLimit(60) if pieces <= 5 else MoveLimit(120) if pieces <= 7 else MoveLimit(30, kings_only=True)


def _pool_limit(fewer: Forces, more: Forces) -> MoveLimit:
    return MoveLimit(26) if (fewer, more) == (_LONE_KING, _THREE_KINGS) else MoveLimit(60, kings_only=True)


ENGLISH = Variant("english", 21, Color.RED, "numeric", MoveLimit(80))
FLYING = replace(ENGLISH, name="flying", flying_kings=True)
POOL = Variant("pool", 23, Color.RED, "numeric", _pool_limit, flying_kings=True, men_capture_backwards=True)
_FMJD = replace(POOL, first=Color.WHITE, notation="algebraic", move_limit=_fmjd_limit)
RUSSIAN = replace(_FMJD, name="russian", game_type=25, crowns_in_passing=True)
BRAZILIAN = replace(_FMJD, name="brazilian", game_type=26, choice=Choice.MOST_PIECES)
ITALIAN = Variant(
    "italian",
    22,
    Color.WHITE,
    "numeric",
    MoveLimit(80, kings_only=True),
    repetition_limit=4,
    men_capture_kings=False,
    choice=Choice.MOST_VALUE,
    mirrored=True,
)

RULE_SETS = {variant.name: variant for variant in (ENGLISH, RUSSIAN, BRAZILIAN, POOL, ITALIAN)}
VARIANTS = (*RULE_SETS.values(), FLYING)


def variant_of(rule_set: str, flying_kings: bool = False) -> Variant:
    """What `variant` and `flying_kings` stand for in a request, a record or stored data."""
    return FLYING if flying_kings and rule_set == ENGLISH.name else RULE_SETS[rule_set]
