"""/v1/me/ratings and /v1/leaderboard."""

from flask import Response
from flask.views import MethodView

from service.api.blueprint import TOKEN_OPTIONAL, TOKEN_REQUIRED, Blueprint
from service.api.context import player, services
from service.api.documents.players import leader_document, rating_change_document
from service.api.responses import page_response
from service.api.schemas.ratings import Leaderboard, RatingChangePage, RatingsQuery, RatingsQuerySchema

blp = Blueprint("ratings", __name__, "Ratings, for each rule set. They compare within this service alone.")


@blp.route("/v1/me/ratings")
class RatingChanges(MethodView):
    @blp.arguments(RatingsQuerySchema, location="query")
    @blp.response(200, RatingChangePage)
    @blp.doc(operationId="listMyRatingChanges", security=TOKEN_REQUIRED)
    def get(self, query: RatingsQuery) -> Response:
        """List the changes to the caller's rating"""
        before, limit = query.cursor[1] if query.cursor else None, query.limit
        rows = services().store.ratings.history(player().owner, query.variant.name, before, limit + 1)
        last = (0, rows[limit - 1].games, "0") if len(rows) > limit else None
        return page_response(map(rating_change_document, rows[:limit]), last)


@blp.route("/v1/leaderboard")
class Leaders(MethodView):
    @blp.arguments(RatingsQuerySchema, location="query")
    @blp.response(200, Leaderboard)
    @blp.doc(operationId="getLeaderboard", security=TOKEN_OPTIONAL)
    def get(self, query: RatingsQuery) -> Response:
        """List the best players

        Only those who are `listed`, and whose rating is not provisional.
        """
        standing, passed, last_id = query.cursor or (0, 0, "")
        after, limit = (standing, last_id) if query.cursor else None, query.limit
        rows = services().store.ratings.leaders(query.variant.name, after, limit + 1)
        last = (rows[limit - 1].standing, passed + limit, rows[limit - 1].id) if len(rows) > limit else None
        return page_response((leader_document(*each) for each in enumerate(rows[:limit], passed + 1)), last)
