"""What a record's tags say about the game: its kind, its rules, its start and its result."""

import re
from collections.abc import Mapping

from service.notation.typed import plain, quoted
from service.rules import Color, Reason, Result

ENGLISH = "21"
# These follow from the game itself, so an export writes them afresh.
GAME_TAGS = frozenset({"Result", "GameType", "FlyingKings", "SetUp", "FEN"})
ROSTER = ("Event", "Site", "Date", "Round", "Black", "White")
SCORES = {Color.RED: "1-0", Color.WHITE: "0-1", None: "1/2-1/2"}

_OTHER_TAGS = ("Red", "Variant", "Annotator", "Opening", "PlyCount", "Termination", "Time", "TimeControl")
_STANDARD_NAMES = {name.lower(): name for name in (*GAME_TAGS, *ROSTER, *_OTHER_TAGS)}
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_OTHER_GAMES = {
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
_OTHER_VARIANTS = {name.split()[0].lower(): name for name in _OTHER_GAMES.values() if "pool" not in name}
_ENGLISH_TYPE = re.compile(r"21(,[BW](,8,8(,(N1|[AS][0-3])(,0)?)?)?)?,?|(ENGLISH|AMERICAN)?(DRAUGHTS|CHECKERS)?")
_WINNERS: dict[str, Color | None] = {
    **dict.fromkeys(["1-0", "2-0", "blackwins", "redwins"], Color.RED),
    **dict.fromkeys(["0-1", "0-2", "whitewins"], Color.WHITE),
    **dict.fromkeys(["1/2-1/2", "1/2", "1-1", "0.5-0.5", "0.5", "draw", "drawn", "="], None),
}
_NO_RESULT = ("", "*", "?", "-", "0-0")
_SCORE_MARKS = str.maketrans("⁄:,", "/-.")


def standard_name(name: str) -> str:
    return _STANDARD_NAMES.get(name.lower(), name)


def tag_text(value: str) -> str:
    """A value that fits on a tag's one line, and in a database."""
    return _CONTROL.sub(" ", value)


def _squeezed(value: str) -> str:
    return "".join(plain(value).split())


def other_game(tags: Mapping[str, str]) -> str | None:
    """Which game the tags declare and how, if it is not English draughts."""
    if game_type := _squeezed(tags.get("GameType", "")).upper():
        if _ENGLISH_TYPE.fullmatch(game_type):
            return None
        name = _OTHER_GAMES.get(game_type.split(",")[0], "another game, board or numbering")
        return f"{name}, by its GameType {quoted(tags['GameType'])}"
    if variant := _OTHER_VARIANTS.get(tags.get("Variant", "").strip().lower().partition(" ")[0]):
        return f"{variant}, by its Variant tag"
    if {"bianco", "nero"} <= set(map(str.lower, tags)):
        return "Italian draughts, by its Bianco and Nero tags"
    return None


def first_mover(tags: Mapping[str, str]) -> Color:
    """Who opens when there is no FEN."""
    return Color.WHITE if _squeezed(tags.get("GameType", "")).upper().startswith("21,W") else Color.RED


def has_flying_kings(tags: Mapping[str, str]) -> bool:
    value = _squeezed(tags.get("FlyingKings", "")).lower()
    if value not in ("1", "true", "yes", "0", "false", "no", ""):
        raise ValueError(f"The FlyingKings tag is {quoted(tags['FlyingKings'])}: write 1 or 0.")
    return value in ("1", "true", "yes")


def read_result(text: str) -> Result | None:
    score = _squeezed(text).lower().translate(_SCORE_MARKS).replace("--", "-")
    if score in _NO_RESULT:
        return None
    if score not in _WINNERS:
        raise ValueError(f"{quoted(text)} is not a result (1-0, 0-1, 1/2-1/2 or *).")
    return Result(_WINNERS[score], Reason.RECORDED)


def write_result(result: Result | None) -> str:
    return SCORES[result.winner] if result else "*"


def player_name(tags: Mapping[str, str], color: Color) -> str | None:
    name = tags.get("White", "") if color is Color.WHITE else tags.get("Black", tags.get("Red", ""))
    return None if name.strip() in ("", "?") else name
