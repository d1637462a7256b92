"""Names what a record that does not fit the rules seems to be: another game, or moves set in columns."""

import re
from collections import Counter
from dataclasses import replace
from itertools import accumulate, zip_longest

from service.notation.pdn.drafts import Draft
from service.notation.pdn.record import Fault, InvalidPdn

ONLY_ENGLISH = "Only English draughts (GameType 21) is read."

_TEN_BY_TEN_SQUARE = re.compile(r"\b[Kk]?(3[3-9]|4[0-9]|50)\b")
_TEN_BY_TEN_OPENING = re.compile(r"3[1-5]\D+(2[6-9]|30)")
_WHITE_OPENING = re.compile(r"2[1-4]\D+(1[7-9]|20)")


def in_columns(draft: Draft) -> Draft | None:
    """The record with its moves read down each column in turn, if they fill a grid."""
    widths = list(Counter(draft.move_lines).values())
    if len(widths) < 2 or widths[0] < 2 or widths[-1] < widths[0] - 1 or widths != sorted(widths, reverse=True):
        return None
    rows = [draft.moves[end - width : end] for width, end in zip(widths, accumulate(widths), strict=True)]
    return replace(draft, moves=[move for column in zip_longest(*rows) for move in column if move])


def explained(draft: Draft, fault: Fault) -> Fault:
    """Names the game that a record looks like, where it declares none and does not fit ours."""
    opening = draft.moves[0] if draft.moves and fault.ply == 1 and "FEN" not in draft.tags else ""
    squares = " ".join([draft.tags.get("FEN", "").replace("W", " ").replace("B", " "), *draft.moves]).replace("x", "-")
    # One square past 32 is more likely a slip of the finger.
    if _TEN_BY_TEN_OPENING.fullmatch(opening) or len(set(_TEN_BY_TEN_SQUARE.findall(squares))) > 1:
        detail = f"The squares are those of a 10x10 board, as in International draughts. {ONLY_ENGLISH}"
    elif _WHITE_OPENING.fullmatch(opening):
        detail = (
            f"White moves first, as in Italian or Spanish draughts. {ONLY_ENGLISH} "
            'If White opened an English game, add [FEN "W:W21-32:B1-12"].'
        )
    else:
        return fault
    return fault._replace(code=InvalidPdn.code, detail=detail)
