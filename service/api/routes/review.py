"""/review: how well each move of a move list or a stored game was played."""

from flask import Response
from flask.views import MethodView

from service.api.blueprint import IF_NONE_MATCH, POSITION_ERRORS, TOKEN_OPTIONAL, Blueprint
from service.api.context import anyone, language, services
from service.api.documents.reviews import review_document
from service.api.responses import cacheable_long, uncached_long
from service.api.schemas.review import (
    GameReviewQuery,
    GameReviewQuerySchema,
    PositionReviewQuery,
    PositionReviewQuerySchema,
    Review,
)
from service.match.offers import can_be_reopened
from service.play.advice.review import review_game, review_moves
from service.play.matches.reading import read_game_for_advice

blp = Blueprint("reviews", __name__, "The best move, the loss and a judgement for each ply of a game.")


@blp.route("/v1/position/review")
class PositionReview(MethodView):
    @blp.arguments(PositionReviewQuerySchema, location="query")
    @blp.response(200, Review)
    @blp.doc(operationId="getPositionReview", errors=[*POSITION_ERRORS, "busy"], headers=[IF_NONE_MATCH])
    def get(self, query: PositionReviewQuery) -> Response:
        """Review a move list

        Judges each of `moves`, played from `fen`: at most 400 plies.
        """
        position, reasons = query
        review = review_moves(services(), anyone(), position.start, position.moves, reasons)
        return cacheable_long(review_document(review, position.notation, language()), "moves")


@blp.route("/v1/games/<game_id>/review")
class GameReview(MethodView):
    @blp.arguments(GameReviewQuerySchema, location="query")
    @blp.response(200, Review)
    @blp.doc(operationId="getGameReview", security=TOKEN_OPTIONAL, errors=["hints_disabled"], headers=[IF_NONE_MATCH])
    def get(self, game_id: str, query: GameReviewQuery) -> Response:
        """Review a game

        Judges each move so far: at most 400 plies. With hints off, the game must be over. A finished game's review is
        cacheable.
        """
        match, game = read_game_for_advice(services(), game_id)
        document = review_document(review_game(services(), anyone(), game, query.reasons), query.notation, language())
        if not game.result:
            return uncached_long(document, "moves")
        response = cacheable_long(document, "moves")
        if can_be_reopened(match):  # then a copy is checked by its ETag before each use
            response.headers["Cache-Control"] = "public, no-cache"
        return response
