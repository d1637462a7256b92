"""/v1/me: the player that a token stands for."""

from collections.abc import Iterator

from flask import Response
from flask.views import MethodView

from service.api.blueprint import TEXT, TOKEN_REQUIRED, Blueprint
from service.api.context import player, required_token, services, until_sent
from service.api.documents.players import me_document
from service.api.responses import no_content, pdn_file, uncached
from service.api.schemas import examples
from service.api.schemas.pdn import PlayerExportQuery, PlayerExportQuerySchema
from service.api.schemas.players import Me, NewToken, ProfileRequestSchema, TokenRequest, TokenRequestSchema
from service.play.archives import exporting

blp = Blueprint("me", __name__, "The player that the token stands for: their record, games and token.")


@blp.route("/v1/me")
class Player(MethodView):
    @blp.response(200, Me)
    @blp.doc(operationId="getMe", security=TOKEN_REQUIRED)
    def get(self) -> Response:
        """Read the caller's id, record and ratings"""
        return uncached(me_document(player().identity, services().store))

    @blp.arguments(ProfileRequestSchema, required=False)
    @blp.response(200, Me)
    @blp.doc(operationId="updateMe", security=TOKEN_REQUIRED)
    def post(self, body: dict[str, object]) -> Response:
        """Set the caller's name, or their place on the leaderboard

        Games that are already stored keep the names that they have.
        """
        services().accounts.set_profile(player(), body)
        return uncached(me_document(player().identity, services().store))

    @blp.response(204)
    @blp.doc(operationId="deleteMe", security=TOKEN_REQUIRED, errors=["token_replaced"])
    def delete(self) -> Response:
        """Erase the caller

        What only this player was part of is erased. A match with another person stays theirs: it is resigned if it is
        running, and this player's seat loses its token and name. Repeat the request until it is answered with 204.
        """
        services().accounts.erase(player().identity)
        return no_content()


@blp.route("/v1/me/pdn")
class PlayerPdn(MethodView):
    @blp.arguments(PlayerExportQuerySchema, location="query")
    @blp.response(200, TEXT, content_type="text/plain", example=examples.PDN)
    @blp.doc(operationId="exportMyGames", security=TOKEN_REQUIRED)
    def get(self, query: PlayerExportQuery) -> Response:
        """Export all the caller's games as PDN

        One file, newest game first, with the filters of the list of games. It is streamed: if the service fails
        part-way, the connection breaks off before the last chunk.
        """
        caller = player()
        parts = exporting.export_player(services(), caller, query.wanted, query.request)
        renew = until_sent().enter_context(caller.quotas.open_connection())

        def body() -> Iterator[str]:
            for part in parts:
                renew()
                yield part

        return pdn_file(body(), "games.pdn")


@blp.route("/v1/me/token")
class PlayerToken(MethodView):
    @blp.arguments(TokenRequestSchema, required=False)
    @blp.response(200, NewToken)
    @blp.doc(operationId="changeToken", security=TOKEN_REQUIRED)
    def post(self, body: TokenRequest) -> Response:
        """Change the caller's token

        The player keeps their matches, record and `player_id`, and the old token holds nothing. If the answer is lost,
        repeat the request. A token that the service made is sent again only until it is first used.
        """
        return uncached({"token": services().accounts.change_token(player(), required_token(), body.token)})
