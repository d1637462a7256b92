"""/v1/games: stored games."""

from typing import Any

from flask import Response

from service.api.context import caller, newcomer, seen_version, services, still_connected, viewer
from service.api.documents import game_document, hint_document, history_document, legal_moves_document
from service.api.errors import refused
from service.api.limits import holding
from service.api.replies import game_reply, page_reply, reply, versioned
from service.api.resource import IF_MATCH, IF_NONE_MATCH, MOVE_ERRORS, Resource, Token
from service.api.schemas.matches import Game, GamePage, GameWithToken, History
from service.api.schemas.positions import Hint, HintQuery, LegalMoves, SquareQuery, hint_request
from service.api.schemas.requests import (
    DEFAULT_WAIT_SECONDS,
    GameListQuery,
    GameRequest,
    MoveRequest,
    OfferRequest,
    ResignRequest,
    WaitQuery,
)
from service.match.errors import NotYourTurn, StaleVersion
from service.match.offers import Action
from service.play import actions, hints, lobby, reading, watching
from service.rules import Color
from service.rules.errors import GameOver

blueprint = Resource("games", "Stored games. Anyone with an id can read; a change needs the seat's token.")
_READ: dict[str, Any] = {"token": Token.OPTIONAL, "headers": [IF_NONE_MATCH]}
_CHANGE: dict[str, Any] = {"answer": Game, "token": Token.REQUIRED, "headers": [IF_MATCH]}
_OFFER_ERRORS = ("not_your_seat", "game_over", "not_allowed_now")


@blueprint.operation(
    "POST",
    "/v1/games",
    body=GameRequest,
    answer=GameWithToken,
    status=201,
    token=Token.OPTIONAL,
    errors=["invalid_fen"],
)
def create_game(body: dict[str, Any]) -> Response:
    """Start a game

    The caller holds every seat that is not the computer's. If the computer moves first, its move is in the answer.
    """
    who, token = newcomer(body)
    match = lobby.start(services(), who, body)
    return game_reply(reading.view_of(services(), match, 1), who.owner, 201, token=token)


@blueprint.operation("GET", "/v1/games", query=GameListQuery, answer=GamePage, token=Token.REQUIRED)
def list_games(query: dict[str, Any]) -> Response:
    """List the caller's games"""
    owner, now = caller().owner, services().now()
    views, last = reading.list_games(services(), owner, query.get("status"), query.get("cursor"), query["limit"])
    return page_reply([game_document(match, game, owner, now) for match, game in views], last)


@blueprint.operation("GET", "/v1/games/<game_id>", query=WaitQuery, answer=Game, **_READ)
def get_game(game_id: str, query: dict[str, Any]) -> Response:
    """Read a game, or wait for it to change"""
    owner, view = viewer(), reading.read_game(services(), game_id)
    if view.match.version <= query.get("after", -1):
        seconds = query.get("wait", DEFAULT_WAIT_SECONDS)
        with holding():
            match = watching.wait_for_change(services(), view.match.id, query["after"], seconds, still_connected())
        view = reading.view_of(services(), match, view.game.number)
    return game_reply(view, owner)


@blueprint.operation("GET", "/v1/games/<game_id>/legal-moves", query=SquareQuery, answer=LegalMoves, **_READ)
def get_game_legal_moves(game_id: str, query: dict[str, Any]) -> Response:
    """List a game's legal moves"""
    match, game = reading.read_game(services(), game_id)
    moves = () if game.result else game.state.available_moves
    return versioned(legal_moves_document(moves, query.get("square")), match.version)


@blueprint.operation("GET", "/v1/games/<game_id>/moves", answer=History, **_READ)
def get_game_moves(game_id: str) -> Response:
    """List the moves played, with the position after each"""
    match, game = reading.read_game(services(), game_id)
    return versioned(history_document(game), match.version)


@blueprint.operation(
    "POST",
    "/v1/games/<game_id>/moves",
    body=MoveRequest,
    errors=[*MOVE_ERRORS, "not_your_seat", "not_your_turn"],
    **_CHANGE,
)
def play_move(game_id: str, body: dict[str, Any]) -> Response:
    """Play a move

    The move is on disk before it is acknowledged, and the computer's reply is normally already played. If its search
    is delayed, the answer shows the computer to move: wait by long poll. `version` is stale only if this game's
    moves have changed since.
    """
    who = caller(body)
    try:
        return game_reply(actions.move(services(), who, game_id, body["move"], seen_version(body)), who.owner)
    except (NotYourTurn, StaleVersion, GameOver) as refusal:
        game = game_document(*reading.read_game(services(), game_id), who.owner, services().now())
        return refused(refusal, game=game, legal_moves=game["legal_moves"])


@blueprint.operation(
    "GET",
    "/v1/games/<game_id>/hint",
    query=HintQuery,
    answer=Hint,
    token=Token.OPTIONAL,
    errors=["hints_disabled", "game_over", "illegal_move"],
)
def get_game_hint(game_id: str, query: dict[str, Any]) -> Response:
    """Get a hint for a game"""
    return reply(hint_document(hints.hint_for_game(services(), game_id, hint_request(query))))


@blueprint.operation(
    "POST", "/v1/games/<game_id>/resign", body=ResignRequest, errors=["not_your_seat", "game_over"], **_CHANGE
)
def resign_game(game_id: str, body: dict[str, Any]) -> Response:
    """Resign a game

    A series goes on to its next game.
    """
    who, color = caller(body), body["color"] and Color(body["color"])
    return game_reply(actions.resign_game(services(), who, game_id, color, seen_version(body)), who.owner)


@blueprint.operation("POST", "/v1/games/<game_id>/draw", body=OfferRequest, errors=_OFFER_ERRORS, **_CHANGE)
def offer_draw(game_id: str, body: dict[str, Any]) -> Response:
    """Offer, accept or decline a draw

    A token that holds both seats draws at once. The computer answers at once, and accepts unless it stands better.
    Each player has one offer per move, and a move clears it.
    """
    who = caller(body)
    return game_reply(actions.draw(services(), who, game_id, Action(body["action"]), seen_version(body)), who.owner)


@blueprint.operation("POST", "/v1/games/<game_id>/undo", body=OfferRequest, errors=_OFFER_ERRORS, **_CHANGE)
def offer_undo(game_id: str, body: dict[str, Any]) -> Response:
    """Ask for, grant or decline an undo

    The game goes back to the asker's last turn; for a token that holds both seats, by one ply. The computer grants
    it at once. Each player has one request per move, and a move clears it.
    """
    who = caller(body)
    return game_reply(actions.undo(services(), who, game_id, Action(body["action"]), seen_version(body)), who.owner)
