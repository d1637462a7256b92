"""Positions and moves."""

from functools import lru_cache
from typing import Any, NamedTuple

from marshmallow import fields, post_load

from service.api.schemas import examples
from service.api.schemas.base import (
    Flag,
    Input,
    MoveInput,
    Output,
    Whole,
    about,
    color,
    flag,
    many,
    number,
    one,
    text,
    word,
)
from service.api.schemas.notation import NotationSchema, RuleSet, Square, board_field, turn_field, written_position
from service.notation.fen import MAX_FEN_LENGTH
from service.notation.moves import MAX_MOVE_LIST
from service.notation.squares import Notation, asked_square
from service.rules import RULE_SETS, GameState, Reason
from service.rules import Move as LegalMove

MAX_PLY = 100_000  # far past the longest game that the rules allow
_FLYING_KINGS = "Kings slide and capture from any distance."
_FEN = about(
    "The position to start from, like `B:W18,K21:B1,2` or `B:Wd4:Bb8`. By default, the usual start.",
    maxLength=MAX_FEN_LENGTH,
)


class PositionQuery(NamedTuple):
    start: GameState
    moves: tuple[LegalMove, ...]
    state: GameState  # after the moves
    move: LegalMove | None  # the request's `move`, not yet played
    notation: Notation


class GameSquareQuery(NamedTuple):
    notation: Notation
    square: str | None = None
    ply: int | None = None


class PositionSquareQuery(NamedTuple):
    position: PositionQuery
    square: int | None


def read_position(data: dict[str, Any]) -> PositionQuery:
    written = written_position(data)
    return PositionQuery(*written.read(data.get("move")), written.notation.of(written.variant))


class PositionQuerySchema(NotationSchema):
    fen = fields.String(metadata=_FEN)
    board = board_field()
    turn = turn_field()
    moves = fields.String(
        metadata=about(
            f"Up to {MAX_MOVE_LIST:,} plies played from `fen`, separated by commas or spaces: `11-15,22-18`."
        )
    )
    variant = RuleSet()
    flying_kings = Flag(_FLYING_KINGS, text=True, load_default=False)

    def load(self, data: Any, **_: Any) -> Any:
        """Apart from the position, one query is much like the last, and checking it costs more than answering it."""
        texts = {name: data.pop(name) for name in ("fen", "board", "moves") if name in data}
        return self.to_request(self._options(*data.items()) | texts)

    @lru_cache(maxsize=256)  # noqa: B019 (a route's schema lasts as long as the process)
    def _options(self, *given: tuple[str, Any]) -> Any:
        return super().load(dict(given))

    @post_load
    def _loaded(self, data: dict[str, Any], **_: Any) -> Any:
        return data  # `load` makes the request, once the position has been put back

    def to_request(self, data: dict[str, Any]) -> Any:
        return read_position(data)


class MoveList(fields.List[Any]):
    """Also takes the list as one string, as a query gives it."""

    def _deserialize(self, value: Any, *arguments: Any, **options: Any) -> Any:
        return value if isinstance(value, str) else super()._deserialize(value, *arguments, **options)


class PositionMoveRequestSchema(NotationSchema):
    example = {"fen": "B:W18,21:B12,15", "move": "15x22"}
    fen = fields.String(load_default=None, metadata=_FEN)
    board = board_field(load_default=None)
    turn = turn_field(load_default=None)
    moves = MoveList(MoveInput(), metadata=about("Plies already played from `fen`.", maxItems=MAX_MOVE_LIST))
    variant = RuleSet()
    flying_kings = Flag(_FLYING_KINGS, load_default=False)
    move = MoveInput(required=True)

    def to_request(self, data: dict[str, Any]) -> PositionQuery:
        return read_position(data)


class SquareQuerySchema(NotationSchema):
    square = Square("Keep to the moves of the piece on this square.")


class PlyQuerySchema(Input):
    ply = Whole(0, MAX_PLY, "Ask about the position after this many plies instead: 0 is the start.", text=True)


class GameSquareQuerySchema(SquareQuerySchema, PlyQuerySchema):
    request_type = GameSquareQuery


class PositionSquareQuerySchema(SquareQuerySchema, PositionQuerySchema):
    def to_request(self, data: dict[str, Any]) -> PositionSquareQuery:
        position = read_position(data)
        return PositionSquareQuery(position, asked_square(data.get("square"), position.notation))


class Move(Output):
    notation = text("`11-15`, or a capture's whole path, `9x18x27`; or the same in the `notation` asked for.")
    path = many(fields.Integer(), "The squares that the piece stands on, from first to last.")
    captures = many(fields.Integer(), "The squares of the pieces taken, in the order jumped.")
    crowns = flag("Whether the move makes a king.")


class GameOutcome(Output):
    winner = color("Null for a draw.", nullable=True)
    reason = word(Reason, "Why the game ended.")


class DrawCounts(Output):
    quiet_plies = number("Plies since the last capture or crowning or, where only kings' moves count, a man's move.")
    plies_left = number("How many more such plies draw the game. In English draughts the limit is 80.")
    repetitions = number(
        "Occurrences of this position with this side to move. At 3 the game is drawn; in Italian, at 4."
    )


class Resume(Output):
    """A FEN carries no history. Send these fields back, and draws are judged exactly."""

    fen = text("The position from which `draw.quiet_plies` counts.")
    moves = many(fields.String(), "The moves since.")
    variant = word(RULE_SETS, "The rule set.")
    flying_kings = flag(_FLYING_KINGS)
    notation = fields.String(metadata=about("The notation of `moves`. It is left out when that is numeric."))


class LegalMoves(Output):
    example = examples.LEGAL_MOVES
    must_capture = flag("Whether the side to move has a capture, and so must play one.")
    legal_moves = many(Move, "Empty once the game has finished.")


class BoardPosition(LegalMoves):
    example = examples.POSITION
    fen = text("The turn, White's squares and Black's (Red's) squares.")
    variant = word(RULE_SETS, "The rule set.")
    flying_kings = flag(_FLYING_KINGS)
    turn = color("The side to move.")
    board = text("Squares 1-32 as `r`, `w` or `.`, with capitals for kings.")
    status = word(["active", "finished"], "Whether play goes on.")
    result = one(GameOutcome, "Null while play goes on.", nullable=True)
    opening = text("The name of the last named position that play passed.", nullable=True)
    draw = one(DrawCounts)
    resume = one(Resume)
