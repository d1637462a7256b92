"""Knows by its tags or its moves a record of a game that is not played here, or is not the one assumed."""

import re

from service.notation.moves import has_names
from service.notation.pdn.record import BadRecord, Draft, Fault, InvalidPdn
from service.notation.pdn.tags import declared_rule_set, game_type
from service.notation.squares import Notation
from service.notation.typed import quoted
from service.rules import ENGLISH, Color, Position, Reason, Result, Variant, starting_position

_ONLY_OURS = "Only English (GameType 21), Italian (22), Pool (23), Russian (25) and Brazilian draughts (26) are read."
_NAME_IT = "Name the game with a GameType tag, or with `variant` for the whole file."
_GAMES = {
    "0": "chess",
    "20": "International draughts (10x10)",
    "24": "Spanish draughts",
    "27": "Canadian draughts (12x12)",
    "28": "Portuguese draughts",
    "29": "Czech draughts",
    "30": "Turkish draughts",
    "31": "Thai draughts",
    "40": "Frisian draughts (10x10)",
    "41": "Spantsiretti draughts (10x8)",
}
_VARIANTS = {name.split()[0].lower(): name for name in _GAMES.values()}
_ENGLISH_TYPE = re.compile(r"21(,[BW](,8,8(,(N1|[AS][0-3])(,0)?)?)?)?,?|(ENGLISH|AMERICAN)?(DRAUGHTS|CHECKERS)?")
_ENGLISH_NAME = re.compile("english|american|checkers", re.IGNORECASE)
_TEN_BY_TEN_SQUARE = re.compile(r"(?<!\d)(3[3-9]|4[0-9]|50)(?!\d)")
_TEN_BY_TEN_OPENING = re.compile(r"3[1-5]\D+(2[6-9]|30)")
_WHITE_OPENING = re.compile(r"2[1-4]\D+(1[7-9]|20)")


def declared_game(draft: Draft) -> Variant | None:
    """The rule set that the tags name, if any. A record of another game is refused."""
    tags, declared = draft.tags, game_type(draft.tags)
    if declared and _ENGLISH_TYPE.fullmatch(declared):
        return ENGLISH
    if variant := declared_rule_set(tags):
        return variant
    if declared:
        name = _GAMES.get(declared.split(",")[0], "another game, board or numbering")
        named = f"{name}, by its GameType {quoted(tags['GameType'])}"
    elif other := _VARIANTS.get(tags.get("Variant", "").strip().lower().partition(" ")[0]):
        named = f"{other}, by its Variant tag"
    else:
        return (
            ENGLISH if tags.keys() & {"Red", "FlyingKings"} or _ENGLISH_NAME.search(tags.get("Variant", "")) else None
        )
    line = draft.tag_lines.get("GameType", draft.line)
    raise BadRecord(Fault(InvalidPdn.code, f"This is {named}. {_ONLY_OURS}", line))


def doubtful_sides(draft: Draft, start: Position, notation: Notation, result: Result | None) -> Fault | None:
    """The refusal of a record that names no game, and would have other players or another winner in a related one.

    In those games White opens, from rank 1, and `1-0` is White's win. Many of their records fit the English rules too.
    """
    tags = draft.tags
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
    return Fault(InvalidPdn.code, f"{doubt} {_NAME_IT} {advice}", draft.line)


def explained(draft: Draft, fault: Fault, is_named: bool) -> Fault:
    """Names the game that a record looks like, where it declares none and does not fit ours."""
    opening = draft.moves[0] if fault.ply == 1 and "FEN" not in draft.tags else ""
    past_32 = set(_TEN_BY_TEN_SQUARE.findall(" ".join([draft.tags.get("FEN", ""), *draft.moves])))
    if _TEN_BY_TEN_OPENING.fullmatch(opening) or len(past_32) > 1:  # one is more likely a slip of the finger
        detail = f"The squares are those of a 10x10 board, as in International draughts. {_ONLY_OURS}"
    elif is_named:
        return fault
    elif _WHITE_OPENING.fullmatch(opening):
        detail = (
            f"White moves first, as in Italian or Spanish draughts. {_NAME_IT} "
            'If White opened an English game, add [GameType "21,W"].'
        )
    elif has_names(" ".join(draft.moves[:1])):
        return fault._replace(detail=f"{fault.detail} It was read as English draughts. {_NAME_IT}")
    else:
        return fault
    return fault._replace(code=InvalidPdn.code, detail=detail)
