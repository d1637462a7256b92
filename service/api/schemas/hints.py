"""Hints."""

from typing import Any, NamedTuple

from marshmallow import ValidationError, fields, validates_schema

from service.api.schemas import examples
from service.api.schemas.base import MAX_INTEGER, Choice, Output, Whole, many, number, one, pick, text, word
from service.api.schemas.positions import Move, PositionQuerySchema, SquareQuerySchema, read_position
from service.coach import ReasonCode
from service.engine import Level
from service.engine.analysis import PROVEN, Outcome, Source
from service.play.hints import DEFAULT_TIME_MS, HintRequest
from service.rules import GameState


class PositionHintQuery(NamedTuple):
    state: GameState
    hint: HintRequest


class HintQuerySchema(SquareQuerySchema):
    request_type = HintRequest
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


class PositionHintQuerySchema(HintQuerySchema, PositionQuerySchema):
    def to_request(self, data: dict[str, Any]) -> PositionHintQuery:
        return PositionHintQuery(read_position(data).state, pick(HintRequest, data))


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
