"""/board.svg and /board.txt: a position or a stored game as a picture."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from flask import Response

from service.api.context import services
from service.api.replies import cacheable
from service.api.resource import IF_NONE_MATCH, POSITION_ERRORS, Resource, Token
from service.api.schemas.pictures import PictureQuery, PositionPictureQuery
from service.api.schemas.positions import played
from service.diagram import Scene, Theme, draw_svg, draw_text
from service.play.pictures import game_scene, with_hint
from service.rules import Color

Query = dict[str, Any]
Draw = Callable[[Scene, Query], Response]

blueprint = Resource("pictures", "Boards for an `<img>` or a terminal.")
_SVG = {"image/svg+xml": {"schema": {"type": "string"}, "example": '<svg xmlns="http://www.w3.org/2000/svg">...</svg>'}}
_TEXT = {"text/plain": {"schema": {"type": "string"}, "example": "Red (r man, R king)\n...\nRed to move.\n"}}
_OF_POSITION: dict[str, Any] = {
    "query": PositionPictureQuery,
    "errors": [*POSITION_ERRORS, "busy"],
    "headers": [IF_NONE_MATCH],
}
_OF_GAME: dict[str, Any] = {
    "query": PictureQuery,
    "token": Token.OPTIONAL,
    "errors": ["hints_disabled"],
    "headers": [IF_NONE_MATCH],
}


@blueprint.operation("GET", "/v1/position/board.svg", answer=_SVG, **_OF_POSITION)
def get_position_svg(query: Query) -> Response:
    """Draw a position as SVG"""
    return _position_picture(query, _svg)


@blueprint.operation("GET", "/v1/position/board.txt", answer=_TEXT, **_OF_POSITION)
def get_position_text(query: Query) -> Response:
    """Draw a position as text"""
    return _position_picture(query, _text)


@blueprint.operation("GET", "/v1/games/<game_id>/board.svg", answer=_SVG, **_OF_GAME)
def get_game_svg(game_id: str, query: Query) -> Response:
    """Draw a game as SVG"""
    return _game_picture(game_id, query, _svg)


@blueprint.operation("GET", "/v1/games/<game_id>/board.txt", answer=_TEXT, **_OF_GAME)
def get_game_text(game_id: str, query: Query) -> Response:
    """Draw a game as text"""
    return _game_picture(game_id, query, _text)


def _position_picture(query: Query, draw: Draw) -> Response:
    state, moves = played(query)
    return draw(_as_asked(Scene(state, last_move=moves[-1] if moves else None), query), query)


def _game_picture(game_id: str, query: Query, draw: Draw) -> Response:
    response = draw(_as_asked(game_scene(services(), game_id, for_advice=query["hint"]), query), query)
    # The game moves on under the same URL, so a stored copy must be checked each time.
    response.headers["Cache-Control"] = "private, no-cache"
    return response


def _as_asked(scene: Scene, query: Query) -> Scene:
    arrows = tuple(query.get("arrow", ()))
    scene = replace(scene, orientation=Color(query["orientation"]), square=query.get("square"), arrows=arrows)
    return with_hint(services(), scene) if query["hint"] else scene


def _svg(scene: Scene, query: Query) -> Response:
    response = cacheable(draw_svg(scene, Theme(query["theme"])).encode(), "image/svg+xml; charset=utf-8")
    # Opened on its own, an SVG is a document of this origin, and it holds players' names.
    response.headers["Content-Security-Policy"] = "default-src 'none'"
    return response


def _text(scene: Scene, _: Query) -> Response:
    return cacheable(draw_text(scene).encode(), "text/plain; charset=utf-8")
