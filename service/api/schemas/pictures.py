"""What a picture can be asked to show."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from marshmallow import fields

from service.api.schemas.base import Choice, Flag, about, pick
from service.api.schemas.notation import NotationSchema, Square
from service.api.schemas.positions import PlyQuerySchema, PositionQuery, PositionQuerySchema, read_position
from service.diagram import Theme
from service.notation.moves import read_path, split_moves
from service.notation.squares import Notation
from service.notation.typed import quoted
from service.rules import Color
from service.rules.errors import InvalidMove, InvalidRequest

MAX_ARROWS = 16
MAX_ARROW_SQUARES = 13  # the path of a move that takes all twelve pieces


def read_arrows(values: Sequence[str], notation: Notation) -> tuple[tuple[int, ...], ...]:
    """The parameter may be repeated, and each value may be a list."""
    try:
        written = [arrow for item in values for arrow in split_moves(item)]
        if len(written) > MAX_ARROWS:
            raise InvalidMove(f"There are too many arrows: the limit is {MAX_ARROWS}.")
        return tuple(_path(arrow, notation) for arrow in written)
    except InvalidMove as error:
        raise InvalidRequest("arrow", str(error)) from None


def _path(arrow: str, notation: Notation) -> tuple[int, ...]:
    path = read_path(arrow, notation)
    if len(path) > MAX_ARROW_SQUARES:
        raise InvalidMove(f"{quoted(arrow)} has {len(path):,} squares: the limit is {MAX_ARROW_SQUARES}.")
    if any(start == end for start, end in pairwise(path)):
        raise InvalidMove(f"{quoted(arrow)} goes from a square to itself: name two different squares.")
    return path


class PictureQuery(NamedTuple):
    orientation: Color
    hint: bool
    theme: Theme
    notation: Notation
    square: str | None = None
    arrow: Sequence[str] = ()
    ply: int | None = None  # of a stored game


class PositionPictureQuery(NamedTuple):
    position: PositionQuery
    picture: PictureQuery


class PictureQuerySchema(NotationSchema):
    request_type = PictureQuery
    orientation = Choice(Color, "The side at the bottom.", load_default=Color.WHITE)
    hint = Flag("Show the best move, or with `square` that piece's best.", text=True, load_default=False)
    square = Square("Show where the piece on this square can go.")
    arrow = fields.List(
        fields.String(),
        metadata=about("Arrows of your own, written like moves: `11-15`. They need not be legal.", maxItems=MAX_ARROWS),
    )
    theme = Choice(Theme, "The colours of an SVG board. A text board has none.", load_default=Theme.WOOD)


class GamePictureQuerySchema(PictureQuerySchema, PlyQuerySchema):
    pass


class PositionPictureQuerySchema(PictureQuerySchema, PositionQuerySchema):
    def to_request(self, data: dict[str, Any]) -> PositionPictureQuery:
        return PositionPictureQuery(read_position(data), pick(PictureQuery, data))
