"""/v1/matches: series of games, and their live updates."""

from functools import partial

from flask import Response
from flask.views import MethodView

from service.api.blueprint import IF_MATCH, IF_NONE_MATCH, TEXT, TOKEN_OPTIONAL, TOKEN_REQUIRED, Blueprint, header
from service.api.context import player, player_and_token, services, viewer
from service.api.documents.matches import match_document
from service.api.polls_and_streams import LongPoll, event_stream
from service.api.responses import match_response, no_content, page_response
from service.api.schemas.actions import (
    AbortRequest,
    AbortRequestSchema,
    DeleteQuery,
    DeleteQuerySchema,
    OfferRequest,
    OfferRequestSchema,
    ResignRequest,
    ResignRequestSchema,
)
from service.api.schemas.lobby import MatchRequestSchema
from service.api.schemas.matches import CheckersMatch, MatchPage, MatchWithToken
from service.api.schemas.notation import InNotation, NotationQuery, NotationQuerySchema
from service.api.schemas.reading import MatchListQuerySchema, MatchWaitQuerySchema, WaitQuery
from service.api.versions import last_event_id, seen_version
from service.play.matches import actions, listing, lobby, watching
from service.play.matches.listing import PageRequest
from service.play.matches.lobby import MatchOptions

blp = Blueprint("matches", __name__, "Series of games. Players keep their colours, and the first move alternates.")
_CHANGE = {"security": TOKEN_REQUIRED, "headers": [IF_MATCH]}
_ERRORS = ("not_your_seat", "not_allowed_now")
_LAST_EVENT_ID = header("Last-Event-ID", "The `id` of the last event received.", pattern="^[0-9]{1,16}$")


@blp.route("/v1/matches")
class Matches(MethodView):
    @blp.arguments(MatchRequestSchema, required=False)
    @blp.response(201, MatchWithToken)
    @blp.doc(operationId="createMatch", security=TOKEN_OPTIONAL)
    def post(self, body: MatchOptions) -> Response:
        """Start a match

        Play its `game` through the game routes. The next game opens as soon as one ends.
        """
        caller, token = player_and_token()
        return match_response(lobby.start(services(), caller, body), caller, 201, token=token)

    @blp.arguments(MatchListQuerySchema, location="query")
    @blp.response(200, MatchPage)
    @blp.doc(operationId="listMatches", security=TOKEN_REQUIRED)
    def get(self, query: InNotation[PageRequest]) -> Response:
        """List the caller's matches"""
        caller, now = player(), services().now()
        matches, last = listing.list_matches(services(), caller, query.request)
        return page_response((match_document(match, caller.owner, now, query.notation) for match in matches), last)


@blp.route("/v1/matches/<match_id>")
class MatchById(MethodView):
    @blp.arguments(MatchWaitQuerySchema, location="query")
    @blp.response(200, CheckersMatch)
    @blp.doc(operationId="getMatch", security=TOKEN_OPTIONAL, headers=[IF_NONE_MATCH])
    def get(self, match_id: str, query: WaitQuery) -> Response:
        """Read a match, or wait for it to change

        Reading a waiting seek puts off its expiry. If a seek that was passed over is paired on its player's return, the
        answer is that match, with another `id`. Both ids lead to it from then on.
        """
        caller = viewer()
        if query.after is None and query.until is None:
            return match_response(watching.look_at(services(), match_id), caller, notation=query.notation)
        return LongPoll(caller, match_id, query, partial(match_response, notation=query.notation))

    @blp.arguments(DeleteQuerySchema, location="query")
    @blp.response(204)
    @blp.doc(operationId="deleteMatch", errors=_ERRORS, **_CHANGE)
    def delete(self, match_id: str, query: DeleteQuery) -> Response:
        """Cancel a waiting match, or erase your own

        Cancelling can be repeated. Only a match in which no other token holds a seat can be erased.
        """
        (actions.erase if query.erase else actions.cancel)(services(), player(), match_id, seen_version())
        return no_content()


@blp.route("/v1/matches/<match_id>/events")
class MatchEvents(MethodView):
    @blp.arguments(NotationQuerySchema, location="query")
    @blp.response(200, TEXT, content_type="text/event-stream", example='id: 3\ndata: {"id":"9f2c...",...}\n\n')
    @blp.doc(operationId="streamMatchEvents", security=TOKEN_OPTIONAL, headers=[_LAST_EVENT_ID])
    def get(self, match_id: str, query: NotationQuery) -> Response:
        """Follow a match by server-sent events

        Each event's `data` is the match and its `id` is the version: one now, unless `Last-Event-ID` shows that you
        have it, and one at each change. A comment is sent every 15 seconds. After an hour the stream ends: reconnect.
        A generated client waits for the end of an answer, so use an event-source library, or a long poll.
        """
        return event_stream(viewer(), match_id, last_event_id(), query.notation)


@blp.route("/v1/matches/<match_id>/resign")
class MatchResignation(MethodView):
    @blp.arguments(ResignRequestSchema, required=False)
    @blp.response(200, CheckersMatch)
    @blp.doc(operationId="resignMatch", errors=[*_ERRORS, "game_over"], **_CHANGE)
    def post(self, match_id: str, body: ResignRequest) -> Response:
        """Concede the whole series"""
        caller, version = player(), seen_version(body.version)
        return match_response(actions.resign_match(services(), caller, match_id, body.color, version), caller)


@blp.route("/v1/matches/<match_id>/abort")
class MatchAbort(MethodView):
    @blp.arguments(AbortRequestSchema, required=False)
    @blp.response(200, CheckersMatch)
    @blp.doc(operationId="abortMatch", errors=_ERRORS, **_CHANGE)
    def post(self, match_id: str, body: AbortRequest) -> Response:
        """Call off a match between two people

        Either may do so until both have made a move of their own. The match is `cancelled` and counts for nobody, and
        its game ends as `abandoned` with no winner. Aborting can be repeated. If seeks made the match, the other player
        gets a new seek.
        """
        caller, version = player(), seen_version(body.version)
        return match_response(actions.abort(services(), caller, match_id, version), caller)


@blp.route("/v1/matches/<match_id>/rematch")
class MatchRematch(MethodView):
    @blp.arguments(OfferRequestSchema, required=False)
    @blp.response(200, CheckersMatch)
    @blp.doc(operationId="offerRematch", errors=_ERRORS, **_CHANGE)
    def post(self, match_id: str, body: OfferRequest) -> Response:
        """Offer, accept, decline or withdraw a rematch

        The answer is the finished match: once agreed, its `rematch.match_id` names the new one. That has the same
        players, tokens and settings, and the other side moves first. The computer accepts at once. An offer lapses
        after the match's time for a move: 60 seconds at least, and a day at most or with no clock.
        """
        caller, version = player(), seen_version(body.version)
        return match_response(actions.rematch(services(), caller, match_id, body.action, version), caller)
