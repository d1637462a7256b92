"""/board.svg and /board.txt: a position or a stored game as a picture."""

from collections.abc import Callable
from dataclasses import replace

from flask import Response
from flask.views import MethodView

from service.api.blueprint import (
    IF_NONE_MATCH,
    POSITION_ERRORS,
    TEXT,
    TOKEN_OPTIONAL,
    Blueprint,
)
from service.api.context import anyone, language, services
from service.api.responses import (
    cacheable,
)
from service.api.schemas.pictures import (
    GamePictureQuerySchema,
    PictureQuery,
    PositionPictureQuery,
    PositionPictureQuerySchema,
    read_arrows,
)
from service.diagram import Scene, draw_svg, draw_text
from service.notation.squares import asked_square
from service.play.advice.pictures import game_scene, with_hint

Draw = Callable[[Scene, PictureQuery], Response]

blp = Blueprint("pictures", __name__, "Boards for an `<img>` or a terminal.")
_SVG = {"content_type": "image/svg+xml", "example": '<svg xmlns="http://www.w3.org/2000/svg">...</svg>'}
_TEXT = {"content_type": "text/plain", "example": "Red (r man, R king)\n...\nRed to move.\n"}
_OF_POSITION = {"errors": [*POSITION_ERRORS, "busy"], "headers": [IF_NONE_MATCH]}
_OF_GAME = {"security": TOKEN_OPTIONAL, "errors": ["hints_disabled"], "headers": [IF_NONE_MATCH]}


@blp.route("/v1/position/board.svg")
class PositionSvg(MethodView):
    @blp.arguments(PositionPictureQuerySchema, location="query")
    @blp.response(200, TEXT, **_SVG)
    @blp.doc(operationId="getPositionSvg", **_OF_POSITION)
    def get(self, query: PositionPictureQuery) -> Response:
        """Draw a position as SVG"""
        return _position_picture(query, _svg)


@blp.route("/v1/position/board.txt")
class PositionText(MethodView):
    @blp.arguments(PositionPictureQuerySchema, location="query")
    @blp.response(200, TEXT, **_TEXT)
    @blp.doc(operationId="getPositionText", **_OF_POSITION)
    def get(self, query: PositionPictureQuery) -> Response:
        """Draw a position as text"""
        return _position_picture(query, _text)


@blp.route("/v1/games/<game_id>/board.svg")
class GameSvg(MethodView):
    @blp.arguments(GamePictureQuerySchema, location="query")
    @blp.response(200, TEXT, **_SVG)
    @blp.doc(operationId="getGameSvg", **_OF_GAME)
    def get(self, game_id: str, query: PictureQuery) -> Response:
        """Draw a game as SVG"""
        return _game_picture(game_id, query, _svg)


@blp.route("/v1/games/<game_id>/board.txt")
class GameText(MethodView):
    @blp.arguments(GamePictureQuerySchema, location="query")
    @blp.response(200, TEXT, **_TEXT)
    @blp.doc(operationId="getGameText", **_OF_GAME)
    def get(self, game_id: str, query: PictureQuery) -> Response:
        """Draw a game as text"""
        return _game_picture(game_id, query, _text)


def _position_picture(query: PositionPictureQuery, draw: Draw) -> Response:
    position, picture = query
    scene = Scene(position.state, earlier=position.moves, language=language())
    return draw(_as_asked(scene, picture), picture)


def _game_picture(game_id: str, query: PictureQuery, draw: Draw) -> Response:
    scene = game_scene(services(), game_id, query.ply, language(), for_advice=query.hint)
    response = draw(_as_asked(scene, query), query)
    # The game moves on under the same URL, so a stored copy must be checked each time.
    response.headers["Cache-Control"] = "private, no-cache"
    return response


def _as_asked(scene: Scene, query: PictureQuery) -> Scene:
    notation = query.notation.of(scene.state.position.variant)
    square, arrows = asked_square(query.square, notation), read_arrows(query.arrow, notation)
    scene = replace(scene, orientation=query.orientation, square=square, arrows=arrows, notation=notation)
    return with_hint(services(), anyone(), scene) if query.hint else scene


def _svg(scene: Scene, query: PictureQuery) -> Response:
    response = cacheable(draw_svg(scene, query.theme).encode(), "image/svg+xml; charset=utf-8")
    # Opened on its own, an SVG is a document of this origin, and it holds players' names.
    response.headers["Content-Security-Policy"] = "default-src 'none'"
    return response


def _text(scene: Scene, _: PictureQuery) -> Response:
    return cacheable(draw_text(scene).encode(), "text/plain; charset=utf-8")
