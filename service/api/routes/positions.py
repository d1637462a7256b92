"""/v1/position: questions about a position. Nothing here touches the database."""

from typing import Any

from flask import Response

from service.api.context import services
from service.api.documents import hint_document, legal_moves_document, position_document
from service.api.replies import cacheable, reply
from service.api.resource import IF_NONE_MATCH, POSITION_ERRORS, Resource
from service.api.schemas.positions import (
    Hint,
    LegalMoves,
    Position,
    PositionHintQuery,
    PositionMoveRequest,
    PositionQuery,
    PositionSquareQuery,
    hint_request,
    played,
)
from service.notation.moves import read_move
from service.play import hints

blueprint = Resource("positions", "Ask about any position. Nothing is stored, and no token is needed.")
_READ: dict[str, Any] = {"errors": POSITION_ERRORS, "headers": [IF_NONE_MATCH]}


@blueprint.operation("GET", "/v1/position", query=PositionQuery, answer=Position, **_READ)
def get_position(query: dict[str, Any]) -> Response:
    """Read a position

    Gives the legal moves and any result, after playing `moves` from `fen`.
    """
    state, _ = played(query)
    return cacheable(position_document(state))


@blueprint.operation("GET", "/v1/position/legal-moves", query=PositionSquareQuery, answer=LegalMoves, **_READ)
def get_position_legal_moves(query: dict[str, Any]) -> Response:
    """List a position's legal moves"""
    state, _ = played(query)
    return cacheable(legal_moves_document(state.legal_moves, query.get("square")))


@blueprint.operation("POST", "/v1/position/moves", body=PositionMoveRequest, answer=Position, errors=POSITION_ERRORS)
def play_position_move(body: dict[str, Any]) -> Response:
    """Play a move in a position

    To play on, send the answer's `resume` back with the next `move`.
    """
    state, _ = played(body)
    return reply(position_document(state.play(read_move(state, body["move"]))))


@blueprint.operation(
    "GET",
    "/v1/position/hint",
    query=PositionHintQuery,
    answer=Hint,
    errors=[*POSITION_ERRORS, "busy"],
    headers=[IF_NONE_MATCH],
)
def get_position_hint(query: dict[str, Any]) -> Response:
    """Get a hint for a position"""
    state, _ = played(query)
    document = hint_document(hints.hint(services(), state, hint_request(query)))
    by_chance = "level" in query and "seed" not in query
    return reply(document) if by_chance else cacheable(document)
