"""The `notation` of a request, the fields that are read in it, and the ways to give a position."""

from collections.abc import Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from marshmallow import fields, post_load

from service.api.schemas.base import Choice, OptionalChoice, about
from service.api.schemas.language import LanguageSchema
from service.notation.board import MAX_BOARD_LENGTH
from service.notation.position import WrittenPosition
from service.notation.squares import NOTATIONS, Notation
from service.rules import ENGLISH, RULE_SETS, Color, Variant, variant_of
from service.rules.errors import InvalidRequest
from service.sharing import sliced

T = TypeVar("T")

_NOTATIONS = {notation.value: notation for notation in NOTATIONS}


class NotationQuery(NamedTuple):
    notation: Notation


class NotationSchema(LanguageSchema):
    notation = OptionalChoice(
        NOTATIONS,
        "How squares such as c3 are meant, and how moves are written: in `algebraic` White's side is rank 1, and in "
        "`algebraic_red` Red's is. `fen`, `path`, `captures` and `squares` stay numeric. By default it is the rule "
        "set's own, which is `algebraic` for Russian and Brazilian, and otherwise `numeric`.",
        load_default=lambda: Notation.USUAL,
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
    return _NOTATIONS.get(str(given.get("notation")).strip().lower(), Notation.USUAL)


class Square(fields.Raw):
    """In a query: 1-32, or a name such as c3. It stays text until the rule set's board is known."""

    def __init__(self, description: str) -> None:
        super().__init__(metadata=about(description, type="integer", minimum=1, maximum=32))


class RuleSet(OptionalChoice):
    def __init__(self, description: str = "The rule set; by default `english`.", **options: Any) -> None:
        super().__init__(RULE_SETS, description, **options)
        self.validators = []  # they would be given the `Variant`, and not its name
        self.metadata = {**self.metadata, "enum": list(RULE_SETS)}

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        return RULE_SETS[super()._deserialize(value)]


def variant_in(data: Mapping[str, Any]) -> Variant:
    """From a request's `variant` and `flying_kings`."""
    variant = variant_of((data.get("variant") or ENGLISH).name, data.get("flying_kings", False))
    if data.get("flying_kings") and not variant.flying_kings:
        raise InvalidRequest("flying_kings", f"Kings do not fly in `{variant.name}`: it is an option of `english`.")
    return variant


def board_field(**options: Any) -> fields.String:
    description = (
        "Instead of `fen`, with `turn`: the 32 dark squares, or all 64 from a8 to h1 with White's side last. `r` and "
        "`w` are men, `R` and `W` kings, and `.` is empty. Any `/` or space is ignored."
    )
    return fields.String(metadata=about(description, maxLength=MAX_BOARD_LENGTH), **options)


def turn_field(**options: Any) -> Choice:
    return Choice(Color, "With `board`: the side to move.", **options)


def written_position(data: dict[str, Any]) -> WrittenPosition:
    """From the `fen` or `board` and `turn`, the `moves`, the rule set and the `notation` of a query or a body."""
    fen, board, turn = data.get("fen"), data.get("board"), data.get("turn")
    if board is not None and fen is not None:
        raise InvalidRequest("board", "Both `board` and `fen` give the position: leave out one of them.")
    if board is not None and turn is None:
        raise InvalidRequest("turn", "A `board` does not say whose move it is: add `turn`, red or white.")
    if board is None and turn is not None:
        raise InvalidRequest("turn", "`turn` goes with `board`. A `fen` gives the turn in its first letter.")
    moves, notation = data.get("moves") or (), data.get("notation", Notation.USUAL)
    return WrittenPosition(fen, board, turn, variant_in(data), moves, notation, sliced)
