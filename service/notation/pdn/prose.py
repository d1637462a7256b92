"""Text that is not played, and the signs that it may have been meant as a set-up, a move or a result."""

import re
from typing import NamedTuple

from service.notation.tokens import FEN, SCORE, Token
from service.notation.typed import DASHES, quoted

SET_UP_IN_WORDS, SET_UP = "a set-up in words", "a set-up"

_BATCH = 500  # tokens looked through at once
_OVERLAP = 50  # of which these stay for the next look
_LONGEST_TOKEN = 400

_NUMBER = r"(?:3[0-2]|[12][0-9]|0?[1-9])"
_SQUARE = rf"K?(?:{_NUMBER}|[a-h][1-8])\b"
_STEP = rf"(?:[-{DASHES}]{{1,2}}|[x×])"
_PIECE_WORD = r"(?:m[ae]n|kings?|pieces?|checkers|on)\W{1,4}"
_SIDE_LIST = (
    rf"\b(?:black|red|white)(?:'s)?\W{{1,4}}"
    rf"(?:(?:{_PIECE_WORD}){{1,3}}{_SQUARE}|(?=K){_SQUARE}|{_SQUARE}(?:[, ]{{1,3}}| and ){_SQUARE})"
)
_DIAGRAM = r"(?:(?<![a-z])[rwbxo](?![a-z])[^\w]{1,12}){4}|[.rwb]{32}(?<!\.{32})"
_MOVE = rf"(?<![\d/-])(?:{_NUMBER}(?: ?{_STEP} ?{_NUMBER})++|[a-h][1-8](?:{_STEP}|:)?[a-h][1-8])(?![\d/]|-\d)"
_DASHLESS = rf"(?<![\d/:.-])(?:(?:{_NUMBER}[,\s*!?]{{1,4}}){{2}}{_NUMBER}|{_NUMBER}{{2}}\s{_NUMBER}{{2}})(?![\d/:-])"
_SIGNS = {
    SET_UP_IN_WORDS: re.compile(rf"(?i){_SIDE_LIST}(?s:.){{0,200}}?{_SIDE_LIST}"),
    SET_UP: re.compile(rf"(?i){FEN}|{_SIDE_LIST}|\b(?:black|red|white) to (?:play|move)\b|{_DIAGRAM}"),
    "moves": re.compile(rf"(?i){_MOVE}|{_DASHLESS}"),
    "a result": re.compile(rf"(?i)(?<![\d/-])(?!\d: ){SCORE}|\b(?:wins|won|drawn|resign(?:s|ed)|lost)\b"),
}


class Doubt(NamedTuple):
    meaning: str  # what the text may have been
    text: str  # quoted, from where the sign starts
    line: int

    @property
    def is_set_up(self) -> bool:
        return self.meaning in (SET_UP, SET_UP_IN_WORDS)


def doubts_in(text: str, line: int) -> dict[str, Doubt]:
    """The first place that shows each sign, by its meaning."""
    doubts = {}
    for meaning, sign in _SIGNS.items():
        if found := sign.search(text, 0, _BATCH * _LONGEST_TOKEN):
            doubts[meaning] = Doubt(meaning, excerpt(text[found.start() :]), line + text.count("\n", 0, found.start()))
    return doubts


def excerpt(text: str) -> str:
    return quoted(" ".join(text[:200].rstrip("}").split()))


class Prose:
    """Gathers skipped tokens, and holds only a few of them at a time."""

    def __init__(self) -> None:
        self._tokens: list[Token] = []
        self._doubts: dict[str, Doubt] = {}

    def add(self, token: Token) -> None:
        self._tokens.append(token)
        if len(self._tokens) == _BATCH:
            self._look()
            del self._tokens[:-_OVERLAP]

    def doubts(self) -> list[Doubt]:
        """Those in all that was added since the last call."""
        if self._tokens:
            self._look()
        doubts, self._doubts, self._tokens = self._doubts, {}, []
        return list(doubts.values())

    def _look(self) -> None:
        first = reached = self._tokens[0][2]
        parts = []
        for _, text, line in self._tokens:
            parts += ["\n" * (line - reached) or " ", text[:_LONGEST_TOKEN]]
            reached = line + parts[-1].count("\n")
        self._doubts = doubts_in("".join(parts), first) | self._doubts
