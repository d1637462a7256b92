"""Turns the remarks of a written game, whatever their form, into the standard's comments, marks and variations."""

import re
from collections.abc import Iterator

from service.notation.moves import continues_jump, has_names, read_path
from service.notation.pdn.annotations import ONLY_MOVE, Notes, comment
from service.notation.squares import Notation
from service.notation.tokens import Kind, Token, bare_move
from service.rules.errors import InvalidMove

REMARKS = frozenset({Kind.MARK, Kind.NOTE_MARK, Kind.COMMENT, Kind.ASIDE, Kind.FOOTNOTE})

_MOVE_NUMBER = re.compile(r"(\d{1,4})\s*\.?([.…\s]*)")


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


def standard_variation(tokens: Iterator[Token]) -> str:
    """Reads up to its closing bracket. Its moves are not tried on a board, and without any it becomes a comment."""
    plies = [("", "", Notes(has_move=False))]  # number, move, what follows
    words: list[str] = []

    def add_notes(*items: str) -> None:
        plies[-1][2].add(comment(" ".join(words).replace(" .", ".")), *items)
        words.clear()

    for kind, text, _ in tokens:
        if kind is Kind.CLOSE:
            break
        if kind is Kind.OPEN or kind in REMARKS:
            add_notes(standard_variation(tokens) if kind is Kind.OPEN else standard_remark(kind, text))
        elif kind is Kind.MOVE and _standard_move(move := bare_move(text)):
            if number := _MOVE_NUMBER.fullmatch(" ".join(words)):
                words.clear()
            add_notes()
            if continues_jump(plies[-1][1], move):
                plies[-1] = plies[-1][0], f"{plies[-1][1]} {move}", plies[-1][2]
            else:
                plies.append((f"{int(number[1])}{'...' if number[2] else '.'} " if number else "", move, Notes()))
            add_notes(*marks_of(text))
        elif words or kind is not Kind.FILLER:
            words.append(text)
    add_notes()
    text = " ".join(f"{number}{move and _standard_move(move)}{notes}" for number, move, notes in plies).strip()
    return f"({text})" if len(plies) > 1 else text


def _standard_move(written: str) -> str:
    """Empty if it names no squares of the board. Names stay names until the main line shows which side is rank 1."""
    try:
        path = read_path(written)
    except InvalidMove:
        return ""
    is_capture = len(path) > 2 or path[0] == path[1] or any(mark in written for mark in "xX×:")
    return ("x" if is_capture else "-").join(map(Notation.NUMERIC.as_typed(has_names(written)).square, path))
