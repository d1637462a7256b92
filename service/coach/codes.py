"""The stable codes under which a hint gives its reasons."""

from enum import StrEnum
from typing import NamedTuple


class ReasonCode(StrEnum):
    """Weightiest first, which is the order in which a hint lists them."""

    FORCED = "forced"
    WINS = "wins"
    SHOT = "shot"
    HOLDS_DRAW = "holds_draw"
    DOUBLE_JUMP = "double_jump"
    WINS_PIECE = "wins_piece"
    CROWNS = "crowns"
    SAVES_PIECE = "saves_piece"
    ONLY_SAFE_MOVE = "only_safe_move"
    TRADE_AHEAD = "trade_ahead"
    AVOIDS_SHOT = "avoids_shot"
    THREATENS = "threatens"
    RUNAWAY = "runaway"
    AVOIDS_TRADE = "avoids_trade"
    EVEN_TRADE = "even_trade"
    CENTRE = "centre"
    PAIRS = "pairs"
    CLOSES_IN = "closes_in"
    DOUBLE_CORNER = "double_corner"
    RESTRICTS = "restricts"
    FREES_KING = "frees_king"
    ADVANCES = "advances"
    EDGE = "edge"
    BACK_ROW = "back_row"
    DEVELOPS = "develops"


class HintReason(NamedTuple):
    code: ReasonCode
    text: str
