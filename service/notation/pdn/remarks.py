"""Turns the remarks of a written game, whatever their form, into the standard's comments, marks and variations."""

from service.notation.moves import continues_jump, has_names, read_path
from service.notation.pdn.annotations import ONLY_MOVE, Notes, comment
from service.notation.squares import Notation
from service.notation.tokens import Kind, bare_move
from service.rules.errors import InvalidMove

REMARKS = frozenset({Kind.MARK, Kind.NOTE_MARK, Kind.COMMENT, Kind.ASIDE, Kind.FOOTNOTE})


def standard_remark(kind: Kind, token: str) -> str:
    """One of REMARKS as PDN writes it. Empty if it says nothing."""
    if kind is Kind.MARK:
        return token
    if kind is Kind.NOTE_MARK:
        return comment("Note " + "".join(filter(str.isalnum, token)))
    if kind is Kind.FOOTNOTE or token.startswith("[%"):
        return comment(token)
    return comment(token[1:-1] if token[0] in "{[" else token.lstrip(token[0]))


def marks_of(token: str) -> list[str]:
    """The marks that touch a MOVE token."""
    strength = "".join(mark for mark in token if mark in "!?")
    return [strength] * bool(strength) + [ONLY_MOVE] * ("*" in token)


class Variation:
    """One variation while it is read. Its moves are kept as written, and not tried on a board."""

    def __init__(self) -> None:
        self._moves: list[tuple[str, str, Notes]] = [("", "", Notes(has_move=False))]  # number, move, what follows
        self._number = ""
        self._words: list[str] = []

    def add_token(self, kind: Kind, token: str) -> None:
        if kind is Kind.MOVE and _is_move(move := bare_move(token)):
            self._add_move(move)
            for mark in marks_of(token):
                self.add(mark)
        elif kind in REMARKS:
            self.add(standard_remark(kind, token))
        elif kind is Kind.NUMBER and not self._words:
            self._end_words()
            self._number = token
        elif kind is Kind.FILLER and not self._words:
            self._number += token if self._number and token[0] in ".…" else ""  # 1. ... 22-18
        elif token:
            self._words.append(token)

    def add(self, item: str) -> None:
        """A remark or an inner variation, in its standard form."""
        if self._words:
            self._end_words()
        if item:
            self._moves[-1][2].add(item)

    def close(self) -> str:
        """Without a move, it was only words in brackets, and becomes a comment."""
        self._end_words()
        text = " ".join(
            f"{number}{move and _standard_move(move)}{notes}" for number, move, notes in self._moves
        ).strip()
        return f"({text})" if len(self._moves) > 1 else text

    def _add_move(self, move: str) -> None:
        if self._words:
            self._end_words()
        number, earlier, notes = self._moves[-1]
        if earlier and continues_jump(earlier, move):
            self._moves[-1] = number, f"{earlier} {move}", notes
        else:
            self._moves.append((_standard_number(self._number), move, Notes()))
        self._number = ""

    def _end_words(self) -> None:
        """A number that no move follows is a word like the others."""
        words = comment(" ".join([self._number, *self._words]).replace(" .", "."))
        self._number, self._words = "", []
        self.add(words)


def _is_move(written: str) -> bool:
    try:
        return bool(read_path(written))
    except InvalidMove:
        return False


def _standard_number(token: str) -> str:
    digits = "".join(filter(str.isdecimal, token))
    return digits and f"{int(digits)}{'...' if token.endswith(('..', '…')) else '.'} "


def _standard_move(written: str) -> str:
    """Names stay names until the main line has shown which side is rank 1."""
    path = read_path(written)
    is_capture = len(path) > 2 or path[0] == path[1] or any(mark in written for mark in "xX×:")
    return ("x" if is_capture else "-").join(map(Notation.NUMERIC.as_typed(has_names(written)).square, path))
