"""/v1/board and /v1/levels: facts that a client would otherwise have to write in."""

from flask import Response
from flask.views import MethodView

from service.api.blueprint import IF_NONE_MATCH, Blueprint
from service.api.documents import Document
from service.api.responses import cacheable
from service.api.schemas.base import Output, color, many, number, text, word
from service.engine import LEVELS, Level
from service.notation.fen import write_fen
from service.notation.squares import Notation
from service.rules import CROWNING_ROW, SQUARES, Color, coordinates, starting_position

blp = Blueprint("reference", __name__, "The board's geometry and the computer's levels.")


def _square(square: int) -> Document:
    row, column = coordinates(square)
    crowns = next((side for side in Color if square in CROWNING_ROW[side]), None)
    return {"square": square, "name": Notation.ALGEBRAIC.square(square), "row": row, "column": column, "crowns": crowns}


_BOARD = {"size": 8, "start_fen": write_fen(starting_position()), "squares": [_square(square) for square in SQUARES]}
_LEVELS = {
    "items": [
        {"name": level.value, "nodes": LEVELS[level].nodes, "description": LEVELS[level].description} for level in Level
    ]
}


class BoardSquare(Output):
    square = number("Its number, 1-32.")
    name = text("Its algebraic name.")
    row = number("0-7 from the top, with White at the bottom.")
    column = number("0-7 from the left.")
    crowns = color("Whose men are crowned here.", nullable=True)


class Board(Output):
    example = _BOARD | {"squares": [_square(1), _square(29)]}
    size = number("Squares along a side.")
    start_fen = text("The usual start.")
    squares = many(BoardSquare, "The 32 dark squares, in order.")


class ComputerLevel(Output):
    name = word(Level, "What to give as `computer` or `level`.")
    nodes = number("Positions searched for a move.")
    description = text("How it plays.")


class ComputerLevels(Output):
    example = {"items": [{"name": "easy", "nodes": 100, "description": "Looks only a move or two ahead."}]}
    items = many(ComputerLevel, "From the weakest to the strongest.")


@blp.route("/v1/board")
class BoardGeometry(MethodView):
    @blp.response(200, Board)
    @blp.doc(operationId="getBoard", headers=[IF_NONE_MATCH])
    def get(self) -> Response:
        """Where each square is"""
        return cacheable(_BOARD)


@blp.route("/v1/levels")
class LevelList(MethodView):
    @blp.response(200, ComputerLevels)
    @blp.doc(operationId="listLevels", headers=[IF_NONE_MATCH])
    def get(self) -> Response:
        """List the computer's levels"""
        return cacheable(_LEVELS)
