"""The `notation` of a request, the fields that are read in it, and the ways to give a position."""

from collections.abc import Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from marshmallow import ValidationError, fields, post_load, validate

from service.api.schemas.base import Choice, Input, about
from service.notation.board import MAX_BOARD_LENGTH
from service.notation.moves import has_names
from service.notation.position import WrittenPosition
from service.notation.squares import Notation
from service.rules import Color, english
from service.rules.errors import InvalidMove, InvalidRequest
from service.sharing import sliced

T = TypeVar("T")

_NOTATIONS = {notation.value: notation for notation in Notation}


class NotationQuery(NamedTuple):
    notation: Notation


class NotationSchema(Input):
    notation = Choice(
        Notation,
        "How squares such as c3 are meant, and how moves are written: in `algebraic` White's side is rank 1, and in "
        "`algebraic_red` Red's is. `fen`, `path`, `captures` and `squares` stay numeric.",
        load_default=Notation.NUMERIC,
    )


class NotationQuerySchema(NotationSchema):
    request_type = NotationQuery


class InNotation(NamedTuple, Generic[T]):
    """A use case's request, and the notation in which to write the answer."""

    request: T
    notation: Notation


class InNotationSchema(NotationSchema):
    @post_load
    def _loaded(self, data: dict[str, Any], **_: Any) -> InNotation[Any]:
        return InNotation(self.to_request(data), data["notation"])


def notation_in(given: Mapping[str, Any]) -> Notation:
    """From a query or a body as it was sent, for reading its other fields and for refusing it."""
    return _NOTATIONS.get(str(given.get("notation")).strip().lower(), Notation.NUMERIC)


class NamedSquare(int):
    """A square that was given as a name, so that a refusal can use names too."""


def as_typed(notation: Notation, square: int | None) -> Notation:
    """The notation in which to read and refuse what a request asks about: its `square`, if it gives one."""
    return notation if square is None else notation.as_typed(isinstance(square, NamedSquare))


class Square(fields.Integer):
    """In a query: 1-32, or a name such as c3."""

    def __init__(self, description: str) -> None:
        super().__init__(validate=validate.Range(1, 32), metadata=about(description))

    def _deserialize(self, value: Any, attr: str | None, data: Any, **_: Any) -> int:
        try:
            square = notation_in(data).read_square(value)
        except InvalidMove as error:
            raise ValidationError(str(error)) from None
        return NamedSquare(square) if has_names(value) else square


def board_field(**options: Any) -> fields.String:
    description = (
        "Instead of `fen`, with `turn`: the 32 dark squares, or all 64 from a8 to h1 with White's side last. `r` and "
        "`w` are men, `R` and `W` kings, and `.` is empty. Any `/` or space is ignored."
    )
    return fields.String(metadata=about(description, maxLength=MAX_BOARD_LENGTH), **options)


def turn_field(**options: Any) -> Choice:
    return Choice(Color, "With `board`: the side to move.", **options)


def written_position(data: dict[str, Any]) -> WrittenPosition:
    """From the `fen` or `board` and `turn`, the `moves`, the `flying_kings` and the `notation` of a query or a body."""
    fen, board, turn = data.get("fen"), data.get("board"), data.get("turn")
    if board is not None and fen is not None:
        raise InvalidRequest("board", "Both `board` and `fen` give the position: leave out one of them.")
    if board is not None and turn is None:
        raise InvalidRequest("turn", "A `board` does not say whose move it is: add `turn`, red or white.")
    if board is None and turn is not None:
        raise InvalidRequest("turn", "`turn` goes with `board`. A `fen` gives the turn in its first letter.")
    moves, notation = data.get("moves") or (), data.get("notation", Notation.NUMERIC)
    return WrittenPosition(fen, board, turn, english(data["flying_kings"]), moves, notation, sliced)
