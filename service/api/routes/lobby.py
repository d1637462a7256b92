"""/v1/rooms and /v1/seeks: how two people meet."""

from flask import Response
from flask.views import MethodView

from service.api.blueprint import TOKEN_OPTIONAL, Blueprint
from service.api.context import player_and_token, services, viewer
from service.api.documents.matches import room_document
from service.api.responses import match_response, uncached
from service.api.schemas.lobby import JoinRequest, JoinRequestSchema, RoomRequestSchema, SeekRequestSchema
from service.api.schemas.matches import MatchWithToken, Room
from service.api.schemas.notation import InNotation
from service.play.matches import lobby, seeks
from service.play.matches.lobby import MatchOptions

blp = Blueprint(
    "lobby", __name__, "Meet a friend by room code, or anyone by seek. Then wait on the match for play to start."
)


@blp.route("/v1/rooms")
class Rooms(MethodView):
    @blp.arguments(RoomRequestSchema, required=False)
    @blp.response(201, MatchWithToken)
    @blp.doc(operationId="createRoom", security=TOKEN_OPTIONAL, errors=["invalid_fen"])
    def post(self, body: InNotation[MatchOptions]) -> Response:
        """Open a room

        Give its `room_code` to a friend. It waits for 24 hours.
        """
        caller, token = player_and_token()
        return match_response(
            lobby.open_room(services(), caller, body.request), caller, 201, body.notation, token=token
        )


@blp.route("/v1/rooms/<code>")
class RoomByCode(MethodView):
    @blp.response(200, Room)
    @blp.doc(operationId="getRoom", security=TOKEN_OPTIONAL)
    def get(self, code: str) -> Response:
        """Preview a room's host and settings"""
        return uncached(room_document(lobby.find_room(services(), viewer(), code)))


@blp.route("/v1/rooms/<code>/join")
class RoomJoin(MethodView):
    @blp.arguments(JoinRequestSchema, required=False)
    @blp.response(200, MatchWithToken)
    @blp.doc(operationId="joinRoom", security=TOKEN_OPTIONAL, errors=["not_allowed_now"])
    def post(self, code: str, body: JoinRequest) -> Response:
        """Take a room's empty seat

        Repeating it with the same token gives the same match.
        """
        caller, token = player_and_token()
        return match_response(lobby.join_room(services(), caller, code, body.name), caller, token=token)


@blp.route("/v1/seeks")
class Seeks(MethodView):
    @blp.arguments(SeekRequestSchema, required=False)
    @blp.response(201, MatchWithToken)
    @blp.doc(operationId="createSeek", security=TOKEN_OPTIONAL)
    def post(self, body: MatchOptions) -> Response:
        """Seek an opponent

        The match is active if someone else was waiting with the same rule set, `first_to`, clock,
        `forfeit_after`, `ballot`, `hints`, `takebacks` and `rated`, and in a rated seek with a rating near enough.
        Otherwise it waits, until `open_seconds` after it was last
        read or watched. Without `open_seconds`, a seek is passed over, until it is next read or watched, from 10
        seconds after it was made or its stream or long poll closed.
        """
        caller, token = player_and_token()
        return match_response(seeks.seek(services(), caller, body), caller, 201, token=token)
