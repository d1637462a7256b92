"""Knows the records of other games than English draughts, by their tags or by their moves."""

import re
from collections.abc import Mapping

from service.notation.pdn.record import Draft, Fault, InvalidPdn
from service.notation.pdn.tags import game_type
from service.notation.typed import quoted

_ONLY_ENGLISH = "Only English draughts (GameType 21) is read."
_GAMES = {
    "0": "chess",
    "20": "International draughts (10x10)",
    "22": "Italian draughts",
    "23": "American pool checkers",
    "24": "Spanish draughts",
    "25": "Russian draughts",
    "26": "Brazilian draughts",
    "27": "Canadian draughts (12x12)",
    "28": "Portuguese draughts",
    "29": "Czech draughts",
    "30": "Turkish draughts",
    "31": "Thai draughts",
    "40": "Frisian draughts (10x10)",
    "41": "Spantsiretti draughts (10x8)",
}
_VARIANTS = {name.removeprefix("American ").split()[0].lower(): name for name in _GAMES.values()}
_ENGLISH_TYPE = re.compile(r"21(,[BW](,8,8(,(N1|[AS][0-3])(,0)?)?)?)?,?|(ENGLISH|AMERICAN)?(DRAUGHTS|CHECKERS)?")
_TEN_BY_TEN_SQUARE = re.compile(r"(?<!\d)(3[3-9]|4[0-9]|50)(?!\d)")
_TEN_BY_TEN_OPENING = re.compile(r"3[1-5]\D+(2[6-9]|30)")
_WHITE_OPENING = re.compile(r"2[1-4]\D+(1[7-9]|20)")


def declared_game(draft: Draft) -> Fault | None:
    """The refusal of a record whose tags name another game."""
    name = _named_in(draft.tags)
    line = draft.tag_lines.get("GameType", draft.line)
    return Fault(InvalidPdn.code, f"This is {name}. {_ONLY_ENGLISH}", line) if name else None


def _named_in(tags: Mapping[str, str]) -> str | None:
    if declared := game_type(tags):
        name = _GAMES.get(declared.split(",")[0], "another game, board or numbering")
        return None if _ENGLISH_TYPE.fullmatch(declared) else f"{name}, by its GameType {quoted(tags['GameType'])}"
    if variant := _VARIANTS.get(tags.get("Variant", "").strip().lower().removeprefix("american ").partition(" ")[0]):
        return f"{variant}, by its Variant tag"
    return "Italian draughts, by its Bianco and Nero tags" if {"bianco", "nero"} <= set(map(str.lower, tags)) else None


def explained(draft: Draft, fault: Fault) -> Fault:
    """Names the game that a record looks like, where it declares none and does not fit ours."""
    opening = draft.moves[0] if fault.ply == 1 and "FEN" not in draft.tags else ""
    past_32 = set(_TEN_BY_TEN_SQUARE.findall(" ".join([draft.tags.get("FEN", ""), *draft.moves])))
    if _TEN_BY_TEN_OPENING.fullmatch(opening) or len(past_32) > 1:  # one is more likely a slip of the finger
        detail = f"The squares are those of a 10x10 board, as in International draughts. {_ONLY_ENGLISH}"
    elif _WHITE_OPENING.fullmatch(opening):
        detail = (
            f"White moves first, as in Italian or Spanish draughts. {_ONLY_ENGLISH} "
            'If White opened an English game, add [GameType "21,W"].'
        )
    else:
        return fault
    return fault._replace(code=InvalidPdn.code, detail=detail)
