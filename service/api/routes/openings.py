"""/v1/openings: the three-move ballots and the named openings."""

from collections.abc import Sequence

from flask import Response
from flask.views import MethodView
from marshmallow import fields

from service.api.blueprint import IF_NONE_MATCH, Blueprint
from service.api.documents import Document
from service.api.responses import cacheable
from service.api.schemas.base import Output, many, text
from service.notation.fen import write_fen
from service.notation.moves import write_move
from service.notation.openings import BALLOTS, OPENINGS, opening_of, position_after
from service.rules import Move, starting_position

blp = Blueprint("openings", __name__, "Ballots, and the names of openings.")


def _line(moves: Sequence[Move]) -> Document:
    name = opening_of(starting_position(), moves)
    return {"name": name, "moves": list(map(write_move, moves)), "fen": write_fen(position_after(moves))}


_OPENINGS = {"ballots": list(map(_line, BALLOTS)), "openings": [_line(opening.moves) for opening in OPENINGS]}


class Opening(Output):
    name = text("What a game's `opening` is after these moves. Some names have two lines.")
    moves = many(fields.String(), "From the usual start, Red first.")
    fen = text("The position that they reach.")


class Openings(Output):
    example = {kind: lines[:1] for kind, lines in _OPENINGS.items()}
    ballots = many(Opening, "The 156 three-move ballots that `ballot` draws from.")
    openings = many(Opening, "The named openings.")


@blp.route("/v1/openings")
class OpeningList(MethodView):
    @blp.response(200, Openings)
    @blp.doc(operationId="listOpenings", headers=[IF_NONE_MATCH])
    def get(self) -> Response:
        """List the ballots and the named openings"""
        return cacheable(_OPENINGS)
