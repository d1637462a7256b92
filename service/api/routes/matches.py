"""/v1/matches: series of games, and their live updates."""

from collections.abc import Iterator
from contextlib import ExitStack
from typing import Any

import orjson
from flask import Response

from service.api.context import caller, last_event_id, newcomer, seen_version, services, still_connected, viewer
from service.api.documents import match_document
from service.api.limits import holding
from service.api.replies import match_reply, page_reply
from service.api.resource import IF_MATCH, IF_NONE_MATCH, LAST_EVENT_ID, Resource, Token
from service.api.schemas.matches import Match, MatchPage, MatchWithToken
from service.api.schemas.requests import (
    DEFAULT_WAIT_SECONDS,
    DeleteQuery,
    MatchListQuery,
    MatchRequest,
    OfferRequest,
    ResignRequest,
    WaitQuery,
)
from service.match.offers import Action
from service.play import actions, lobby, reading, watching
from service.rules import Color

blueprint = Resource("matches", "Series of games. Players keep their colours, and the first move alternates.")
_CHANGE: dict[str, Any] = {"token": Token.REQUIRED, "headers": [IF_MATCH]}
_ERRORS = ("not_your_seat", "not_allowed_now")
_EVENTS = {"text/event-stream": {"schema": {"type": "string"}, "example": 'id: 3\ndata: {"id":"9f2c...",...}\n\n'}}


@blueprint.operation("POST", "/v1/matches", body=MatchRequest, answer=MatchWithToken, status=201, token=Token.OPTIONAL)
def create_match(body: dict[str, Any]) -> Response:
    """Start a match

    Play its `game` through the game routes. The next game opens as soon as one ends.
    """
    who, token = newcomer(body)
    return match_reply(lobby.start(services(), who, body), who.owner, 201, token=token)


@blueprint.operation("GET", "/v1/matches", query=MatchListQuery, answer=MatchPage, token=Token.REQUIRED)
def list_matches(query: dict[str, Any]) -> Response:
    """List the caller's matches"""
    owner, now = caller().owner, services().now()
    matches, last = reading.list_matches(services(), owner, query.get("status"), query.get("cursor"), query["limit"])
    return page_reply([match_document(match, owner, now) for match in matches], last)


@blueprint.operation(
    "GET", "/v1/matches/<match_id>", query=WaitQuery, answer=Match, token=Token.OPTIONAL, headers=[IF_NONE_MATCH]
)
def get_match(match_id: str, query: dict[str, Any]) -> Response:
    """Read a match, or wait for it to change

    Reading a waiting seek keeps it on offer for another 60 seconds.
    """
    owner = viewer()
    if "after" not in query:
        return match_reply(reading.read_match(services(), match_id), owner)
    seconds = query.get("wait", DEFAULT_WAIT_SECONDS)
    with holding():
        match = watching.wait_for_change(services(), match_id, query["after"], seconds, still_connected())
    return match_reply(reading.with_previous(services(), match), owner)


@blueprint.operation(
    "GET", "/v1/matches/<match_id>/events", answer=_EVENTS, token=Token.OPTIONAL, headers=[LAST_EVENT_ID]
)
def stream_match_events(match_id: str) -> Response:
    """Follow a match by server-sent events

    Each event's `data` is a Match and its `id` is the version: one now, unless `Last-Event-ID` shows that you have
    it, and one at each change. A comment is sent every 15 seconds. After an hour the stream ends: reconnect.
    """
    owner, running = viewer(), services()
    snapshots = watching.snapshots(running, match_id, last_event_id(), still_connected())
    running.matches.current(match_id)  # so that a wrong id is a 404, not an empty stream
    held = ExitStack()
    renew = held.enter_context(holding())

    def events() -> Iterator[bytes]:
        opening = b"retry: 1000\n"
        for match in snapshots:
            renew()
            if match:
                data = orjson.dumps(match_document(match, owner, running.now()))
                yield b"%sid: %d\ndata: %s\n\n" % (opening, match.version, data)
            else:
                yield opening + b": waiting\n\n"
            opening = b""

    # nginx would otherwise hold events back until its buffer filled.
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    response = Response(events(), headers=headers, mimetype="text/event-stream")
    response.call_on_close(held.close)
    return response


@blueprint.operation(
    "POST", "/v1/matches/<match_id>/resign", body=ResignRequest, answer=Match, errors=[*_ERRORS, "game_over"], **_CHANGE
)
def resign_match(match_id: str, body: dict[str, Any]) -> Response:
    """Concede the whole series"""
    who, color = caller(body), body["color"] and Color(body["color"])
    return match_reply(actions.resign_match(services(), who, match_id, color, seen_version(body)), who.owner)


@blueprint.operation(
    "POST", "/v1/matches/<match_id>/rematch", body=OfferRequest, answer=Match, errors=_ERRORS, **_CHANGE
)
def offer_rematch(match_id: str, body: dict[str, Any]) -> Response:
    """Offer, accept or decline a rematch

    The answer is the finished match: once agreed, its `rematch.match_id` names the new one. That has the same
    players, tokens and settings, and the other side moves first. The computer accepts at once.
    """
    who = caller(body)
    match = actions.rematch(services(), who, match_id, Action(body["action"]), seen_version(body))
    return match_reply(match, who.owner)


@blueprint.operation("DELETE", "/v1/matches/<match_id>", query=DeleteQuery, status=204, errors=_ERRORS, **_CHANGE)
def delete_match(match_id: str, query: dict[str, Any]) -> Response:
    """Cancel a waiting match, or erase your own

    Cancelling can be repeated. Only a match in which no other token holds a seat can be erased.
    """
    (actions.erase if query["erase"] else actions.cancel)(services(), caller(), match_id, seen_version({}))
    response = Response(status=204)
    del response.headers["Content-Type"]
    return response
