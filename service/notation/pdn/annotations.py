"""A game's comments, marks and variations, held as the standard PDN text that follows each move."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import zip_longest

from service.notation.squares import Notation
from service.rules.errors import InvalidMove

MAX_NOTES_LENGTH = 100_000  # characters in one game
ONLY_MOVE = "$7"  # what the standard writes for a star

_SEPARATOR = "\t"
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]|\n(?=\s{0,16}\[)")
_BRACES_AS_BRACKETS = str.maketrans("{}", "()")
_STRENGTH = re.compile(r"[!?]+|\([!?]+\)")
_SQUARE_OF_A_MOVE = re.compile(r"\{[^}]*\}|\$[0-9]+|[0-9]+\.|([a-h][1-8]|[0-9]+)")  # only the group is one
NAGS = {"!": "$1", "?": "$2", "!!": "$3", "??": "$4", "!?": "$5", "?!": "$6"}


def comment(text: str) -> str:
    """Text in braces, which nothing in it can close or pass off as a tag. Empty for blank text."""
    text = _CONTROL.sub(" ", text).strip()
    return text and "{" + (text.translate(_BRACES_AS_BRACKETS) if "}" in text else text) + "}"


class Notes:
    """What follows one move, while it is gathered: a strength such as !?, then everything else in order."""

    __slots__ = ("_items", "_strength")

    def __init__(self, has_move: bool = True) -> None:
        self._strength: str | None = None if has_move else ""
        self._items: list[str] = []

    def add(self, *items: str) -> None:
        """Strengths, NAGs, comments or variations. PDN gives a move one strength, so a second becomes a NAG."""
        for item in filter(None, items):
            if not _STRENGTH.fullmatch(item):
                self._items.append(item)
            elif self._strength is None:
                self._strength = item
            else:
                self._items.append(NAGS.get(item) or comment(item))

    def __str__(self) -> str:
        return " ".join([self._strength or "", *self._items])


@dataclass(frozen=True, slots=True)
class Annotations:
    """The notes before the first move, then those after each ply, with a tab between one and the next.

    One string costs no more than the file did, and is what the database holds.
    """

    text: str = ""

    @classmethod
    def of(cls, by_ply: Mapping[int, Notes]) -> "Annotations":
        return cls(_SEPARATOR.join(str(by_ply.get(ply, "")) for ply in range(max(by_ply, default=0) + 1)))

    def by_ply(self, plies: int) -> list[str]:
        """The text to write straight after each ply from 0, which is the start, to `plies`."""
        notes = self.text.split(_SEPARATOR)[: plies + 1]
        return notes + [""] * (plies + 1 - len(notes))

    def up_to(self, ply: int) -> "Annotations":
        """What is left when the later moves are taken back."""
        return Annotations(_SEPARATOR.join(self.by_ply(ply)).rstrip(_SEPARATOR))

    def rewritten(self, read_as: Notation, notation: Notation = Notation.NUMERIC) -> "Annotations":
        """With the moves of its variations in `notation`. `read_as` says which side is rank 1 in them now."""

        def square(found: re.Match[str]) -> str:
            with suppress(InvalidMove):  # a name that is a light square on this board stays as it is
                return notation.square(read_as.read_square(found[1])) if found[1] else found[0]
            return found[0]

        return Annotations(_SQUARE_OF_A_MOVE.sub(square, self.text)) if "(" in self.text else self

    def followed_by(self, other: "Annotations") -> "Annotations":
        merged = []
        for own, added in zip_longest(self.text.split(_SEPARATOR), other.text.split(_SEPARATOR), fillvalue=""):
            notes = Notes()
            notes.add(*own.split(" ", 1), *added.split(" ", 1))
            merged.append(str(notes))
        return Annotations(_SEPARATOR.join(merged))


NO_ANNOTATIONS = Annotations()
