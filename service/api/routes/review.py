"""/review: how well each move of a move list or a stored game was played."""

from flask import Response
from flask.views import MethodView

from service.api.blueprint import (
    IF_NONE_MATCH,
    POSITION_ERRORS,
    TOKEN_OPTIONAL,
    Blueprint,
)
from service.api.context import anyone, services
from service.api.documents.reviews import review_document
from service.api.responses import (
    cacheable_long,
    uncached_long,
)
from service.api.schemas.notation import NotationQuery, NotationQuerySchema
from service.api.schemas.positions import (
    PositionQuery,
    PositionQuerySchema,
)
from service.api.schemas.review import Review
from service.play.advice.review import review_game, review_moves

blp = Blueprint("reviews", __name__, "The best move, the loss and a judgement for each ply of a game.")


@blp.route("/v1/position/review")
class PositionReview(MethodView):
    @blp.arguments(PositionQuerySchema, location="query")
    @blp.response(200, Review)
    @blp.doc(operationId="getPositionReview", errors=[*POSITION_ERRORS, "busy"], headers=[IF_NONE_MATCH])
    def get(self, query: PositionQuery) -> Response:
        """Review a move list

        Judges each of `moves`, played from `fen`: at most 400 plies, in at most 10 seconds of search.
        """
        review, hurried = review_moves(services(), anyone(), query.start, query.moves)
        return (uncached_long if hurried else cacheable_long)(review_document(review, query.notation), "moves")


@blp.route("/v1/games/<game_id>/review")
class GameReview(MethodView):
    @blp.arguments(NotationQuerySchema, location="query")
    @blp.response(200, Review)
    @blp.doc(operationId="getGameReview", security=TOKEN_OPTIONAL, errors=["hints_disabled"])
    def get(self, game_id: str, query: NotationQuery) -> Response:
        """Review a game

        Judges each move so far: at most 400 plies, in at most 10 seconds of search. With hints off, the game must be
        over.
        """
        review = review_game(services(), anyone(), game_id).review
        return uncached_long(review_document(review, query.notation), "moves")
