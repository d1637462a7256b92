"""The stable codes under which a hint or a review gives its reasons. docs/hints.md says what each one carries."""

from enum import StrEnum


class ReasonCode(StrEnum):
    # The rules and the result
    FORCED = "forced"
    WINS = "wins"
    HOLDS_DRAW = "holds_draw"
    BOOK = "book"

    # What the move wins and gives
    SHOT = "shot"
    SACRIFICE = "sacrifice"
    LEAST_LOSS = "least_loss"
    RECAPTURE = "recapture"
    DOUBLE_JUMP = "double_jump"
    WINS_PIECE = "wins_piece"
    WINS_PIECE_LATER = "wins_piece_later"
    TRADE_AHEAD = "trade_ahead"
    EVEN_TRADE = "even_trade"
    NEEDED_TRADE = "needed_trade"
    CROWNS = "crowns"

    # How it compares with the other moves
    SAVES_PIECE = "saves_piece"
    ONLY_SAFE_MOVE = "only_safe_move"
    ONLY_GOOD_MOVE = "only_good_move"
    BEST_DEFENCE = "best_defence"
    AVOIDS_SHOT = "avoids_shot"
    AVOIDS_LOSS = "avoids_loss"
    SMALLER_CAPTURE = "smaller_capture"
    EQUAL_MOVES = "equal_moves"
    NEARLY_BEST = "nearly_best"
    BETTER_THAN_NEXT = "better_than_next"

    # Tips
    RUNAWAY = "runaway"
    THREATENS = "threatens"
    ATTACKS = "attacks"
    STOPS_CROWN = "stops_crown"
    AVOIDS_TRADE = "avoids_trade"
    CLOSES_IN = "closes_in"
    DOUBLE_CORNER = "double_corner"
    LONG_DIAGONAL = "long_diagonal"
    CENTRE = "centre"
    PAIRS = "pairs"
    RESTRICTS = "restricts"
    FREES_KING = "frees_king"
    ADVANCES = "advances"
    BACK_ROW = "back_row"
    DEVELOPS = "develops"
    WAITS = "waits"
    EDGE = "edge"
    LEAVES_BACK_ROW = "leaves_back_row"

    # Faults
    LOSES_PIECE = "loses_piece"
    ALLOWS_SHOT = "allows_shot"
    LOSES_GAME = "loses_game"
    MISSES_SHOT = "misses_shot"
    MISSES_PIECE = "misses_piece"
    MISSES_WIN = "misses_win"
    MISSES_CROWN = "misses_crown"
    TRADE_BEHIND = "trade_behind"
    OPENS_BACK_ROW = "opens_back_row"
    ALLOWS_CROWN = "allows_crown"
    LEAVES_CENTRE = "leaves_centre"
    CRAMPED = "cramped"
    WEAKENS = "weakens"
    BETTER_MOVE = "better_move"
