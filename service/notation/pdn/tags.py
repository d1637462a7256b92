"""What a record's tags say about the game: its kind, its rules, its start and its result."""

import re
import unicodedata
from collections.abc import Mapping
from itertools import chain, count

from service.notation.squares import NOTATIONS, Notation
from service.notation.typed import plain, quoted
from service.rules import ENGLISH, RULE_SETS, Color, Reason, Result, Variant, variant_of

# A GameType's long form names the numbering by its letter, and by the corner of the first square as the side that opens
# sees the board: 0 to 3 are the bottom left, bottom right, top left and top right.
_NUMBERINGS = {
    Color.RED: dict(zip(NOTATIONS, ("N1", "A3", "A0"), strict=True)),
    Color.WHITE: dict(zip(NOTATIONS, ("N2", "A0", "A3"), strict=True)),
}
_RUSSIAN_TYPE = 25
# These follow from the game itself, so an export writes them afresh.
GAME_TAGS = frozenset({"Result", "GameType", "FlyingKings", "SetUp", "FEN"})
ROSTER = ("Event", "Site", "Date", "Round", "Black", "White")

_OTHER_TAGS = ("Red", "P1", "P2", "Variant", "Annotator", "Opening", "PlyCount", "Termination", "Time", "TimeControl")
_ITALIAN_TAGS = ("Bianco", "Nero", "Risultato")
_STANDARD_NAMES = {name.lower(): name for name in (*GAME_TAGS, *ROSTER, *_OTHER_TAGS, *_ITALIAN_TAGS)}
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_IDENTIFIER = re.compile(r"[A-Z][a-zA-Z0-9_]*")
_NOT_IN_A_NAME = re.compile(r"[^a-zA-Z0-9_]")
_OPENER_WINS, _OPENER_LOSES = ("1-0", "2-0"), ("0-1", "0-2")
_DRAWS = ("1/2-1/2", "1/2", "1-1", "0.5-0.5", "0.5", "=")
_IN_WORDS = re.compile(
    r"(?:etc)?(?:and)?(?:(?P<side>black|red|white|[brw])(?:wins|won|w|(?P<resigns>resign(?:s|ed)))|draw[ns]?(?:game|agreed)?)"
)
_NO_RESULT = ("", "*", "?", "-", "0-0")
_SCORE_MARKS = str.maketrans("⁄:,", "/-.")


def standard_name(name: str) -> str:
    return _STANDARD_NAMES.get(name.lower(), name)


def tag_text(value: str) -> str:
    """A value that fits on a tag's one line, and in a database."""
    return _CONTROL.sub(" ", value)


def _squeezed(value: str) -> str:
    return "".join(plain(value).split())


def game_type(tags: Mapping[str, str]) -> str:
    return _squeezed(tags.get("GameType", "")).upper()


def _long_game_type(variant: Variant, notation: Notation) -> str:
    first, numbering = "B" if variant.first is Color.RED else "W", _NUMBERINGS[variant.first][notation.public]
    return f"{variant.game_type},{first},8,8,{numbering},{variant.mirrored:d}"


def variant_tags(variant: Variant, notation: Notation) -> dict[str, str]:
    is_usual = notation.of(variant).public == variant.notation
    tags = {"GameType": str(variant.game_type) if is_usual else _long_game_type(variant, notation)}
    return tags | {"FlyingKings": "1"} if variant.is_english and variant.flying_kings else tags


def capture_mark(variant: Variant) -> str:
    return ":" if variant.game_type == _RUSSIAN_TYPE else "x"


def declared_notation(tags: Mapping[str, str], variant: Variant) -> Notation | None:
    return {_long_game_type(variant, each): each.of(variant) for each in NOTATIONS}.get(game_type(tags))


def first_mover(tags: Mapping[str, str], variant: Variant) -> Color:
    """Who opens when there is no FEN."""
    return Color.WHITE if ",W" in game_type(tags) else variant.first


def declared_rule_set(tags: Mapping[str, str]) -> Variant | None:
    """None where the tags name no game, or one that is not played here."""
    if declared := game_type(tags).rstrip(","):
        forms = ((variant, _long_game_type(variant, each)) for variant in RULE_SETS.values() for each in NOTATIONS)
        return next((variant for variant, form in forms if f"{form},".startswith(f"{declared},")), None)
    if named := RULE_SETS.get(tags.get("Variant", "").strip().lower().removeprefix("american ").partition(" ")[0]):
        return named
    return RULE_SETS["italian"] if {"Bianco", "Nero"} <= tags.keys() else None


def with_flying_kings(tags: Mapping[str, str], variant: Variant) -> Variant:
    value = _squeezed(tags.get("FlyingKings", "")).lower()
    if value not in ("1", "true", "yes", "0", "false", "no", ""):
        raise ValueError(f"The FlyingKings tag is {quoted(tags['FlyingKings'])}: write 1 or 0.")
    return variant_of(variant.rule_set, flying_kings=value in ("1", "true", "yes")) if value else variant


def recorded_result(tags: Mapping[str, str]) -> str:
    return tags.get("Result", tags.get("Risultato", ""))


def read_result(text: str, variant: Variant = ENGLISH) -> Result | None:
    score = _squeezed(text).lower().translate(_SCORE_MARKS).replace("--", "-")
    if score in _NO_RESULT:
        return None
    for scores, winner in (_OPENER_WINS, variant.first), (_OPENER_LOSES, variant.first.opponent), (_DRAWS, None):
        if score in scores:
            return Result(winner, Reason.RECORDED)
    if not (words := _IN_WORDS.fullmatch(score.replace(".", "").lstrip(";"))):
        raise ValueError(f"{quoted(text)} is not a result (1-0, 0-1, 1/2-1/2 or *).")
    side = words["side"] and (Color.WHITE if words["side"][0] == "w" else Color.RED)
    return Result(side.opponent if side and words["resigns"] else side or None, Reason.RECORDED)


def write_result(result: Result | None, variant: Variant = ENGLISH) -> str:
    return {variant.first: "1-0", variant.first.opponent: "0-1", None: "1/2-1/2"}[result.winner] if result else "*"


def player_name(tags: Mapping[str, str], color: Color, first: Color = Color.RED) -> str | None:
    """P1 is whoever moves `first`."""
    names = ("White", "Bianco") if color is Color.WHITE else ("Black", "Red", "Nero")
    given = (tags.get(name, "") for name in (*names, "P1" if color is first else "P2"))
    return next((name for name in given if name.strip() not in ("", "?")), None)


def with_standard_names(tags: Mapping[str, str]) -> dict[str, str]:
    """A name in PDN is a capital, then ASCII letters, digits and underscores. No new name displaces another."""
    taken, renamed = {name.lower() for name in tags if _IDENTIFIER.fullmatch(name)} | _STANDARD_NAMES.keys(), {}
    for name, value in tags.items():
        if not _IDENTIFIER.fullmatch(name):
            letters = _NOT_IN_A_NAME.sub("", unicodedata.normalize("NFKD", name))[:50]
            stem = letters[0].upper() + letters[1:] if letters[:1].isalpha() else f"Tag{letters}"
            name = next(new for new in chain([stem], (f"{stem}_{n}" for n in count(2))) if new.lower() not in taken)
            taken.add(name.lower())
        renamed[name] = value
    return renamed
