"""Positions, moves and hints."""

from typing import Any

from marshmallow import ValidationError, fields, validates_schema

from service.api.schemas import examples
from service.api.schemas.base import (
    MAX_INTEGER,
    Choice,
    Flag,
    Input,
    MoveInput,
    Output,
    Square,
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
from service.coach import ReasonCode
from service.engine import Level
from service.engine.analysis import PROVEN, Outcome, Source
from service.notation.fen import MAX_FEN_LENGTH, read_fen
from service.notation.moves import MAX_MOVE_LIST, replay, split_moves
from service.play.hints import DEFAULT_TIME_MS, HintRequest
from service.rules import Color, GameState, Reason, starting_position
from service.rules import Move as LegalMove

_FLYING_KINGS = "Kings slide and capture from any distance."
_FEN = about(
    "The position to start from, like `B:W18,K21:B1,2`. By default, the usual start.", maxLength=MAX_FEN_LENGTH
)


class PositionQuery(Input):
    fen = fields.String(metadata=_FEN)
    moves = fields.String(
        metadata=about(
            f"Up to {MAX_MOVE_LIST:,} plies played from `fen`, separated by commas or spaces: `11-15,22-18`."
        )
    )
    flying_kings = Flag(_FLYING_KINGS, text=True, load_default=False)


class MoveList(fields.List[Any]):
    """Also takes the list as one string, as a query gives it."""

    def _deserialize(self, value: Any, *arguments: Any, **options: Any) -> Any:
        return value if isinstance(value, str) else super()._deserialize(value, *arguments, **options)


class PositionMoveRequest(Input):
    example = {"fen": "B:W18,21:B12,15", "move": "15x22"}
    fen = fields.String(load_default=None, metadata=_FEN)
    moves = MoveList(MoveInput(), metadata=about("Plies already played from `fen`.", maxItems=MAX_MOVE_LIST))
    flying_kings = Flag(_FLYING_KINGS, load_default=False)
    move = MoveInput(required=True)


def start_of(given: dict[str, Any]) -> GameState:
    """Where a PositionQuery or a PositionMoveRequest starts, before its moves."""
    fen, flying_kings = given.get("fen"), given["flying_kings"]
    return GameState(starting_position(Color.RED, flying_kings) if fen is None else read_fen(fen, flying_kings))


def played(given: dict[str, Any]) -> tuple[GameState, list[LegalMove]]:
    """The state that it arrives at, and the moves that led there."""
    written = given.get("moves", ())
    return replay(start_of(given), split_moves(written) if isinstance(written, str) else written)


class SquareQuery(Input):
    square = Square("Keep to the moves of the piece on this square.")


class HintQuery(SquareQuery):
    time_ms = Whole(1, 5000, f"How long to search; {DEFAULT_TIME_MS} unless `nodes` or `level` is given.", text=True)
    nodes = Whole(1, 20_000_000, "Search this many positions instead, for the same answer every time.", text=True)
    lines = Whole(1, 5, "How many moves to rank: the best, and the rest as `alternatives`.", text=True, load_default=1)
    level = Choice(Level, "Give the move that this level would play, instead of the best.")
    seed = Whole(0, MAX_INTEGER, "With `level`, makes its choice repeatable.", text=True)

    @validates_schema
    def _one_budget(self, query: dict[str, Any], **_: Any) -> None:
        budgets = [name for name in ("time_ms", "nodes", "level") if name in query]
        if len(budgets) > 1:
            raise ValidationError(f"Cannot go with `{budgets[0]}`: each sets how far to search.", budgets[1])
        if "level" in query and query["lines"] > 1:
            raise ValidationError("A level plays one move: leave out `lines` or `level`.", "lines")


def hint_request(query: dict[str, Any]) -> HintRequest:
    return HintRequest(**{name: query[name] for name in HintRequest._fields if name in query})


class PositionSquareQuery(SquareQuery, PositionQuery):
    pass


class PositionHintQuery(HintQuery, PositionQuery):
    pass


class Move(Output):
    notation = text("`11-15`, or a capture's whole path, `9x18x27`.")
    path = many(fields.Integer(), "The squares that the piece stands on, from first to last.")
    captures = many(fields.Integer(), "The squares of the pieces taken, in the order jumped.")
    crowns = flag("Whether the move makes a king.")


class Result(Output):
    winner = color("Null for a draw.", nullable=True)
    reason = word(Reason, "Why the game ended.")


class DrawCounts(Output):
    quiet_plies = number("Plies since the last capture or crowning. At 80 the game is drawn.")
    repetitions = number("Occurrences of this position with this side to move. At 3 the game is drawn.")


class Resume(Output):
    """A FEN carries no history. Send these three back, and draws are judged exactly."""

    fen = text("The position after the last capture or crowning.")
    moves = many(fields.String(), "The moves since.")
    flying_kings = flag(_FLYING_KINGS)


class LegalMoves(Output):
    example = examples.LEGAL_MOVES
    must_capture = flag("Whether the side to move has a capture, and so must play one.")
    legal_moves = many(Move, "Empty once the game has finished.")


class Position(LegalMoves):
    example = examples.POSITION
    fen = text("The turn, White's squares and Black's (Red's) squares.")
    flying_kings = flag(_FLYING_KINGS)
    turn = color("The side to move.")
    board = text("Squares 1-32 as `r`, `w` or `.`, with capitals for kings.")
    status = word(["active", "finished"], "Whether play goes on.")
    result = one(Result, "Null while play goes on.", nullable=True)
    draw = one(DrawCounts)
    resume = one(Resume)


class Alternative(Output):
    move = one(Move)
    score = number(f"For the side to move. 100 is about one man, and beyond {PROVEN:,} either way is proven.")
    line = many(fields.String(), "The move, then the expected play.")


class HintReason(Output):
    code = word(ReasonCode, "What kind of reason it is.")
    text = text("A sentence for the player.")


class Hint(Alternative):
    example = examples.HINT
    fen = text("The position asked about.")
    outcome = word(Outcome, "For the side to move, when proven.", nullable=True)
    source = word(Source, "Where the answer came from.")
    depth = number("Plies searched.")
    nodes = number("Positions searched.")
    alternatives = many(Alternative, "The next best moves, best first.")
    reasons = many(HintReason, "Why the move is good, the weightiest first.")
