"""/review: how well each move of a move list or a stored game was played."""

from typing import Any

from flask import Response

from service.api.context import services
from service.api.documents import Document
from service.api.replies import cacheable, reply
from service.api.resource import IF_NONE_MATCH, POSITION_ERRORS, Resource, Token
from service.api.schemas import review as schemas
from service.api.schemas.positions import PositionQuery, played, start_of
from service.coach.review import Review, ReviewedMove, Summary
from service.notation.moves import write_move
from service.play.review import review_game, review_moves
from service.rules import Color

blueprint = Resource("reviews", "The best move, the loss and a judgement for each ply of a game.")


@blueprint.operation(
    "GET",
    "/v1/position/review",
    query=PositionQuery,
    answer=schemas.Review,
    errors=[*POSITION_ERRORS, "busy"],
    headers=[IF_NONE_MATCH],
)
def get_position_review(query: dict[str, Any]) -> Response:
    """Review a move list

    Judges each of `moves`, played from `fen`: at most 400 plies, in at most 10 seconds of search.
    """
    _, moves = played(query)
    review, hurried = review_moves(services(), start_of(query), moves)
    return (reply if hurried else cacheable)(_document(review))


@blueprint.operation(
    "GET", "/v1/games/<game_id>/review", answer=schemas.Review, token=Token.OPTIONAL, errors=["hints_disabled"]
)
def get_game_review(game_id: str) -> Response:
    """Review a game

    Judges each move so far: at most 400 plies, in at most 10 seconds of search. With hints off, the game must be over.
    """
    return reply(_document(review_game(services(), game_id).review))


def _document(review: Review) -> Document:
    summary = {color.value: _summary(review.summary(color)) for color in Color}
    return {"moves": [_move(move) for move in review.moves], "summary": summary}


def _move(move: ReviewedMove) -> Document:
    return {
        "ply": move.ply,
        "color": move.color,
        "notation": write_move(move.move),
        "best": write_move(move.best),
        "score": move.score,
        "loss": move.loss,
        "judgement": move.judgement,
    }


def _summary(summary: Summary) -> Document:
    counts = {judgement.value: count for judgement, count in summary.counts.items()}
    return {"moves": summary.moves, "average_loss": summary.average_loss, **counts}
