"""Hints."""

from typing import Any, NamedTuple

from marshmallow import ValidationError, fields, validates_schema

from service.api.schemas import examples
from service.api.schemas.base import (
    MAX_INTEGER,
    Choice,
    Flag,
    Input,
    Output,
    Whole,
    about,
    many,
    number,
    one,
    pick,
    text,
    word,
)
from service.api.schemas.positions import (
    Move,
    PlyQuerySchema,
    PositionQuery,
    PositionQuerySchema,
    SquareQuerySchema,
    read_position,
)
from service.coach import Judgement, ReasonCode
from service.engine import Level
from service.engine.analysis import PROVEN, Outcome, Source
from service.notation.squares import Notation
from service.play.advice.hints import HintRequest


class PositionHintQuery(NamedTuple):
    position: PositionQuery
    hint: HintRequest


class GameHintQuery(NamedTuple):
    hint: HintRequest
    ply: int | None
    notation: Notation


class ReasonsQuerySchema(Input):
    reasons = Flag("When false, the reasons are left out, and so is their cost.", text=True, load_default=True)


class HintQuerySchema(SquareQuerySchema, ReasonsQuerySchema):
    time_ms = Whole(
        1, 5000, "Search for this long, in place of the default effort, which is counted in nodes.", text=True
    )
    nodes = Whole(1, 20_000_000, "Search this many positions instead, for the same answer every time.", text=True)
    lines = Whole(1, 32, "How many moves to rank: the best, and the rest as `alternatives`.", text=True, load_default=1)
    level = Choice(Level, "Give the move that this level would play, instead of the best.")
    seed = Whole(0, MAX_INTEGER, "With `level`, makes its choice repeatable.", text=True)
    move = fields.String(
        metadata=about("Ask about this move, such as `9-14`, instead of for the best. It is judged as in a review.")
    )

    @validates_schema
    def _one_budget(self, query: dict[str, Any], **_: Any) -> None:
        budgets = [name for name in ("time_ms", "nodes", "level") if name in query]
        if len(budgets) > 1:
            raise ValidationError(f"Cannot go with `{budgets[0]}`: each sets how far to search.", budgets[1])
        if "level" in query and query["lines"] > 1:
            raise ValidationError("A level plays one move: leave out `lines` or `level`.", "lines")
        for name in ("level", "square"):
            if name in query and "move" in query:
                raise ValidationError(f"Cannot go with `{name}`: each says which move the hint is about.", "move")


class GameHintQuerySchema(HintQuerySchema, PlyQuerySchema):
    def to_request(self, data: dict[str, Any]) -> GameHintQuery:
        return GameHintQuery(pick(HintRequest, data), data.get("ply"), data["notation"])


class PositionHintQuerySchema(HintQuerySchema, PositionQuerySchema):
    def to_request(self, data: dict[str, Any]) -> PositionHintQuery:
        return PositionHintQuery(read_position(data), pick(HintRequest, data))


class Alternative(Output):
    move = one(Move)
    score = number(f"For the side to move. 100 is about one man, and beyond {PROVEN:,} either way is proven.")
    line = many(fields.String(), "The move, then the expected play.")
    outcome = word(Outcome, "For the side to move, when proven.", nullable=True)


class HintReason(Output):
    code = word(ReasonCode, "What kind of reason it is.")
    text = text("A sentence for the player.")
    squares = many(fields.Integer(), "The squares to light up, on the board before the move.")
    moves = many(fields.String(), "The moves that `text` names, in its order. The first is the move explained.")
    gives = number("The pieces that the side to move loses in the play that the reason tells.")
    takes = number("The pieces that it wins there.")


class Hint(Alternative):
    example = examples.HINT
    fen = text("The position asked about.")
    source = word(Source, "Where the answer came from.")
    depth = number("Plies searched.")
    nodes = number("Positions searched.")
    alternatives = many(Alternative, "The best of the other moves, best first.")
    reasons = many(HintReason, "What sets the move apart: one to three reasons, the main one first, if wanted.")
    judgement = word(Judgement, "With `move`: how good it is.", nullable=True)
    loss = number("With `move`: how much worse it is than `best`, as in a review.", nullable=True)
    best = one(Alternative, "With `move`: the best move, which is that move if none is better.", nullable=True)
