"""The review of a game."""

from typing import Any, NamedTuple

from marshmallow import fields

from service.api.schemas.base import Output, about, color, many, number, one, text, word
from service.api.schemas.hints import HintReason, ReasonsQuerySchema
from service.api.schemas.notation import NotationSchema
from service.api.schemas.positions import PositionQuery, PositionQuerySchema, read_position
from service.coach.judging.scale import SCORE_CAP, Judgement
from service.match import MoveSource
from service.notation.fen import write_fen
from service.notation.squares import Notation
from service.rules import starting_position

_NO_MOVES = {"moves": 0, "average_loss": 0.0} | {judgement.value: 0 for judgement in Judgement}
_BOOK = {"code": "book", "text": "9-13 is a standard opening move, known as Edinburgh."}
_FIRST_MOVE = {
    "ply": 1,
    "color": "red",
    "fen": write_fen(starting_position()),
    "source": "player",
    "notation": "9-13",
    "best": "11-15",
    "score": -6,
    "loss": 8,
    "judgement": "good",
    "reasons": [_BOOK | {"squares": [13], "moves": ["9-13"], "gives": 0, "takes": 0}],
    "line": ["22-18", "10-15"],
    "best_line": ["11-15", "23-19", "8-11"],
}


class GameReviewQuery(NamedTuple):
    notation: Notation
    reasons: bool


class PositionReviewQuery(NamedTuple):
    position: PositionQuery
    reasons: bool


class GameReviewQuerySchema(NotationSchema, ReasonsQuerySchema):
    request_type = GameReviewQuery


class PositionReviewQuerySchema(PositionQuerySchema, ReasonsQuerySchema):
    def to_request(self, data: dict[str, Any]) -> PositionReviewQuery:
        return PositionReviewQuery(read_position(data), data["reasons"])


class ReviewedMove(Output):
    ply = number("The move's place in the game, from 1.")
    color = color("Who played it.")
    fen = text("The position before the move.")
    source = word(MoveSource, "Who chose the move.")
    notation = text("The move played.")
    best = text("The best move found, which is the move played if none is better.")
    score = number(
        f"After the move, for the side that played it. 100 is about one man; at most {SCORE_CAP} either way."
    )
    loss = number("How much higher `best` scores; in a decided game, at least 100 for each piece thrown away.")
    judgement = word(Judgement, "By the chances and the pieces that the move throws away.")
    reasons = many(HintReason, "Why the move is good or bad: one to three reasons, the main one first.")
    line = many(fields.String(), "The expected play after the move, which for a fault is its punishment.")
    best_line = many(fields.String(), "`best`, then the expected play.")


class SideSummary(Output):
    """One side's moves, and how many of them got each judgement."""

    moves = number("Moves played, apart from those that a ballot or the clock made.")
    average_loss = fields.Float(
        required=True, metadata=about("The mean `loss` of those that were not forced.", format="double")
    )
    best = number("Moves as good as any.")
    good = number("Moves that lose next to nothing.")
    inaccuracy = number("Moves that lose a little, or one piece in a game already decided.")
    mistake = number("Moves that clearly lower the side's chances, or throw away two pieces.")
    blunder = number("Moves that are likely to change the result, or throw away three pieces.")
    forced = number("Only moves.")


class ReviewSummary(Output):
    red = one(SideSummary)
    white = one(SideSummary)


class Review(Output):
    example = {
        "moves": [_FIRST_MOVE],
        "summary": {"red": _NO_MOVES | {"moves": 1, "average_loss": 8.0, "good": 1}, "white": _NO_MOVES},
        "turning_point": None,
    }
    moves = many(ReviewedMove, "Every ply, in order.")
    summary = one(ReviewSummary)
    turning_point = number(
        "The ply at which the loser's game went most wrong, or null where nobody is lost. That entry always has "
        "reasons and a better line.",
        nullable=True,
    )
