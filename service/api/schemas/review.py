"""The review of a game."""

from marshmallow import fields

from service.api.schemas.base import Output, about, color, many, number, one, text, word
from service.coach.review import SCORE_CAP, Judgement

_NO_MOVES = {"moves": 0, "average_loss": 0.0} | {judgement.value: 0 for judgement in Judgement}


class ReviewedMove(Output):
    ply = number("The move's place in the game, from 1.")
    color = color("Who played it.")
    notation = text("The move played.")
    best = text("The best move found, which is the move played if none is better.")
    score = number(
        f"After the move, for the side that played it. 100 is about one man; at most {SCORE_CAP} either way."
    )
    loss = number("How much higher `best` scores. Never negative.")
    judgement = word(Judgement, "By how much the move lowers its side's chances.")


class SideSummary(Output):
    """One side's moves, and how many of them got each judgement."""

    moves = number("Moves played.")
    average_loss = fields.Float(required=True, metadata=about("The mean `loss` of those that were not forced."))
    best = number("Moves as good as any.")
    good = number("Moves that lose next to nothing.")
    inaccuracy = number("Moves that lose a little, or much in a game already decided.")
    mistake = number("Moves that clearly lower the side's chances.")
    blunder = number("Moves that are likely to change the result.")
    forced = number("Only moves.")


class ReviewSummary(Output):
    red = one(SideSummary)
    white = one(SideSummary)


class Review(Output):
    example = {
        "moves": [
            {"ply": 1, "color": "red", "notation": "9-13", "best": "11-15", "score": -6, "loss": 8, "judgement": "good"}
        ],
        "summary": {"red": _NO_MOVES | {"moves": 1, "average_loss": 8.0, "good": 1}, "white": _NO_MOVES},
    }
    moves = many(ReviewedMove, "Every ply, in order.")
    summary = one(ReviewSummary)
