"""Text that is not played, and the signs that it may have been meant as a set-up, a move or a result."""

import re
from enum import Enum
from typing import NamedTuple

from service.notation.tokens import FEN, SCORE
from service.notation.typed import DASHES, quoted

_BATCH = 500  # pieces of text looked through at once
_OVERLAP = 50  # of which these stay for the next look
_LONGEST_PIECE = 400

_NUMBER = r"(?:3[0-2]|[12][0-9]|0?[1-9])"
_SQUARE = rf"K?(?:{_NUMBER}|[a-h][1-8])\b"
_STEP = rf"(?:[-{DASHES}]{{1,2}}|[x×])"
_PIECE_WORD = r"(?:m[ae]n|kings?|pieces?|checkers|on)\W{1,4}"
_SIDE_LIST = (
    rf"\b(?:black|red|white)(?:'s)?\W{{1,4}}"
    rf"(?:(?:{_PIECE_WORD}){{1,3}}{_SQUARE}|(?=K){_SQUARE}|{_SQUARE}(?:[, ]{{1,3}}| and ){_SQUARE})"
)


class Sign(Enum):
    """What text may have been. Each value is the pattern that suggests it."""

    SET_UP_IN_WORDS = rf"{_SIDE_LIST}(?s:.){{0,200}}?{_SIDE_LIST}"
    SET_UP = (
        rf"{FEN}|{_SIDE_LIST}|\b(?:black|red|white) to (?:play|move)\b"
        r"|(?:(?<![a-z])[rwbxo](?![a-z])[^\w]{1,12}){4}|[.rwb]{32}(?<!\.{32})"  # a diagram
    )
    MOVES = (
        rf"(?<![\d/-])(?:{_NUMBER}(?: ?{_STEP} ?{_NUMBER})++|[a-h][1-8](?:{_STEP}|:)?[a-h][1-8])(?![\d/]|-\d)"
        rf"|(?<![\d/:.-])(?:(?:{_NUMBER}[,\s*!?]{{1,4}}){{2}}{_NUMBER}|(?:{_NUMBER}){{2}}\s(?:{_NUMBER}){{2}})(?![\d/:-])"
    )
    RESULT = rf"(?<![\d/-])(?!\d: ){SCORE}|\b(?:wins|won|drawn|resign(?:s|ed)|lost)\b"

    @property
    def is_set_up(self) -> bool:
        return self in (Sign.SET_UP, Sign.SET_UP_IN_WORDS)

    @property
    def noun(self) -> str:
        return "a set-up" if self.is_set_up else "moves" if self is Sign.MOVES else "a result"


_PATTERNS = {sign: re.compile(sign.value, re.IGNORECASE) for sign in Sign}


class Doubt(NamedTuple):
    line: int
    text: str  # quoted, from where the sign starts


def doubts_in(text: str, line: int) -> dict[Sign, Doubt]:
    """The first place that shows each sign."""
    doubts = {}
    for sign, pattern in _PATTERNS.items():
        if found := pattern.search(text, 0, _BATCH * _LONGEST_PIECE):
            excerpt = " ".join(text[found.start() : found.start() + 200].split())
            doubts[sign] = Doubt(line + text.count("\n", 0, found.start()), quoted(excerpt))
    return doubts


class Prose:
    """Gathers skipped text, and holds only a little of it at a time."""

    def __init__(self) -> None:
        self._pieces: list[tuple[str, int]] = []
        self._doubts: dict[Sign, Doubt] = {}

    def add(self, text: str, line: int) -> None:
        self._pieces.append((text[:_LONGEST_PIECE], line))
        if len(self._pieces) == _BATCH:
            self._look()
            del self._pieces[:-_OVERLAP]

    def doubts(self) -> dict[Sign, Doubt]:
        """The signs in all that was added since the last call."""
        if self._pieces:
            self._look()
        doubts, self._doubts, self._pieces = self._doubts, {}, []
        return doubts

    def _look(self) -> None:
        parts, first = [], self._pieces[0][1]
        reached = first
        for text, line in self._pieces:
            parts += ["\n" * (line - reached) or " ", text]
            reached = line + text.count("\n")
        self._doubts = doubts_in("".join(parts), first) | self._doubts
