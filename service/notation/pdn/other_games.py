"""Knows the records of other games than English draughts, by their tags or by their moves."""

import re
from collections.abc import Mapping

from service.notation.pdn.record import Draft, Fault, InvalidPdn
from service.notation.pdn.tags import game_type
from service.notation.squares import Notation
from service.notation.typed import quoted
from service.rules import Color, Position, Reason, Result, starting_position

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
_ENGLISH_NAME = re.compile("english|american|checkers", re.IGNORECASE)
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


def doubtful_sides(draft: Draft, start: Position, notation: Notation, result: Result | None) -> Fault | None:
    """The refusal of a record that names no game, and would have other players or another winner in a related one.

    In those games White opens, from rank 1, and `1-0` is White's win. Many of their records fit the English rules too.
    """
    tags = draft.tags
    if game_type(tags) or tags.keys() & {"Red", "FlyingKings"} or _ENGLISH_NAME.search(tags.get("Variant", "")):
        return None
    is_won = result and result.winner and result.reason is Reason.RECORDED
    is_score = (tags.get("Result", "").strip(" *?-") or draft.terminator)[:1].isdigit()
    if notation is Notation.ALGEBRAIC_RED and not tags.get("FEN", "").strip():
        is_named = any(tags.get(side, "").strip(" ?") for side in ("Black", "White"))
        if not is_named and (is_score or not is_won):
            return None  # the sides change colour, but whoever opened has the same result
        doubt = "The first move is from rank 3, as in Russian, Brazilian or Czech draughts, where it is White's."
    elif is_won and is_score and start == starting_position(Color.WHITE):
        doubt = "White opens, as in Russian, Brazilian, Czech or Italian draughts, where 1-0 is White's win."
    elif is_won and is_score and notation is not Notation.NUMERIC and start != starting_position():
        doubt = "The squares are named as in Russian, Brazilian or Czech draughts, where 1-0 is White's win."
    else:
        return None
    advice = 'If this game is English, in which Black opens and 1-0 is a win for Black, add [GameType "21"].'
    return Fault(InvalidPdn.code, f"{doubt} {_ONLY_ENGLISH} {advice}", draft.line)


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
