"""/v1/rooms and /v1/seeks: how two people meet."""

from typing import Any

from flask import Response

from service.api.context import newcomer, services, viewer
from service.api.documents import room_document
from service.api.replies import match_reply, reply
from service.api.resource import Resource, Token
from service.api.schemas.matches import MatchWithToken, Room
from service.api.schemas.requests import JoinRequest, RoomRequest, SeekRequest
from service.play import lobby

blueprint = Resource(
    "lobby", "Meet a friend by room code, or anyone by seek. Then wait on the match for play to start."
)
_SEATS: dict[str, Any] = {"answer": MatchWithToken, "token": Token.OPTIONAL}


@blueprint.operation("POST", "/v1/rooms", body=RoomRequest, status=201, errors=["invalid_fen"], **_SEATS)
def create_room(body: dict[str, Any]) -> Response:
    """Open a room

    Give its `room_code` to a friend. It waits for 24 hours.
    """
    who, token = newcomer(body)
    return match_reply(lobby.open_room(services(), who, body), who.owner, 201, token=token)


@blueprint.operation("GET", "/v1/rooms/<code>", answer=Room, token=Token.OPTIONAL)
def get_room(code: str) -> Response:
    """Preview a room's host and settings"""
    return reply(room_document(lobby.find_room(services(), viewer(), code)))


@blueprint.operation("POST", "/v1/rooms/<code>/join", body=JoinRequest, errors=["not_allowed_now"], **_SEATS)
def join_room(code: str, body: dict[str, Any]) -> Response:
    """Take a room's empty seat

    Repeating it with the same token gives the same match.
    """
    who, token = newcomer(body)
    return match_reply(lobby.join_room(services(), who, code, body["name"]), who.owner, token=token)


@blueprint.operation("POST", "/v1/seeks", body=SeekRequest, status=201, **_SEATS)
def create_seek(body: dict[str, Any]) -> Response:
    """Seek an opponent

    The match is active if someone else was waiting with the same `flying_kings`, `first_to`, `move_seconds` and
    `hints`. Otherwise it waits, until 60 seconds after it was last read or watched.
    """
    who, token = newcomer(body)
    return match_reply(lobby.seek(services(), who, body), who.owner, 201, token=token)
