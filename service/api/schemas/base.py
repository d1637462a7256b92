"""The two kinds of schema, and the fields that they are made of."""

import re
from collections.abc import Iterable
from typing import Any, ClassVar, TypeVar

from marshmallow import Schema, ValidationError, fields, missing, post_load, validate

from service.match.names import MAX_NAME_LENGTH, name_fault
from service.notation.moves import WrittenMove

MAX_INTEGER = 2**53 - 1

T = TypeVar("T")

_WHOLE_NUMBER = re.compile(r"\s*[+-]?[0-9]{1,100}\s*")


class Input(Schema):
    """Loads a `request_type`, a named tuple of the fields that it needs, or else what `to_request` makes of them."""

    example: ClassVar[Any] = None
    request_type: ClassVar[type[Any] | None] = None
    error_messages = {
        "unknown": "Not known here: check the spelling against /docs.",
        "type": "Must be a JSON object.",
    }

    def on_bind_field(self, field_name: str, field_obj: fields.Field[Any]) -> None:
        """A value that is missing, null or of the wrong type is told what is wanted, in the field's description."""
        causes = {"required": "Missing, but required.", "null": "Must not be null."}
        if isinstance(field_obj, fields.Nested):
            names = ", ".join(f"`{name}`" for name in field_obj.schema.fields)
            field_obj.schema.error_messages["type"] = f"Must be a JSON object, with any of {names}."
            field_obj.schema.error_messages["unknown"] = f"Not known here: `{field_name}` takes {names}."
        elif isinstance(field_obj, fields.String | fields.List):
            causes["invalid"] = "Must be one string." if isinstance(field_obj, fields.String) else "Must be a list."
        wanted = field_obj.metadata.get("description", "").replace("{", "{{").replace("}", "}}")
        messages = {key: f"{cause} {wanted}".strip() for key, cause in causes.items()}
        field_obj.error_messages = field_obj.error_messages | messages

    @post_load
    def _loaded(self, data: dict[str, Any], **_: Any) -> Any:
        return self.to_request(data)

    def to_request(self, data: dict[str, Any]) -> Any:
        return pick(self.request_type, data) if self.request_type else data


def pick(named_tuple: type[T], data: dict[str, Any]) -> T:
    """Builds one part of a request from the fields that belong to it."""
    return named_tuple(**{name: data[name] for name in named_tuple._fields if name in data})  # type: ignore[attr-defined]


class Output(Schema):
    example: ClassVar[Any] = None


def about(description: str, **more: Any) -> dict[str, Any]:
    """A field's `metadata`."""
    return {"description": description, **more}


class Whole(fields.Integer):
    """A whole number in a range. `text=True` reads it from a query; JSON must give a number, and 9.7 is not 9."""

    def __init__(self, low: int, high: int, description: str, text: bool = False, **options: Any) -> None:
        self._text, self._refusal = text, f"Must be a whole number from {low:,} to {high:,}."
        metadata = about(description, format="int64") if high >= 2**31 else about(description)
        super().__init__(validate=validate.Range(low, high, error=self._refusal), metadata=metadata, **options)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> int:
        if type(value) is int or (type(value) is float and value.is_integer()):
            return int(value)
        if isinstance(value, str) and _WHOLE_NUMBER.fullmatch(value):
            if not self._text:
                raise ValidationError(f"{self._refusal} Send it without quotes.")
            return int(value)
        raise ValidationError(self._refusal)


class Flag(fields.Boolean):
    """True or false. `text=True` reads it from a query, in any letter case or as 1 or 0."""

    def __init__(self, description: str, text: bool = False, **options: Any) -> None:
        self._words = {"true": True, "1": True, "false": False, "0": False} if text else {}
        super().__init__(metadata=about(description), **options)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> bool:
        flag = self._words.get(value.strip().lower()) if isinstance(value, str) else value
        if isinstance(flag, bool):
            return flag
        raise ValidationError("Must be true or false, without quotes.")


class Choice(fields.String):
    """One of some lower-case words, read in any letter case, with `black` for `red`. An enum gives its members."""

    def __init__(self, choices: Iterable[str], description: str, **options: Any) -> None:
        self._choices = {str(choice): choice for choice in choices}
        super().__init__(validate=validate.OneOf(list(self._choices)), metadata=about(description), **options)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        word = value.strip().lower() if isinstance(value, str) else ""
        word = "red" if word == "black" and word not in self._choices else word
        if word not in self._choices:
            raise ValidationError(f"Must be one of: {', '.join(self._choices)}.")
        return self._choices[word]


class OptionalChoice(Choice):
    """Null is as good as leaving it out. A generated Dart client sends null for a field that has no default."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, allow_none=True, **options)

    def deserialize(self, value: Any, *arguments: Any, **options: Any) -> Any:
        return super().deserialize(missing if value is None else value, *arguments, **options)


class Name(fields.String):
    def __init__(self, description: str = "Shown to anyone who reads the match.") -> None:
        metadata = about(
            f"{description} It may hold no control character or lone surrogate.", maxLength=MAX_NAME_LENGTH
        )
        super().__init__(load_default=None, metadata=metadata)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        if not isinstance(value, str):
            raise ValidationError("Must be a string.")
        if fault := name_fault(value):
            raise ValidationError(fault)
        return value


class MoveInput(fields.Raw):
    """Typed as a string, because generated clients cannot send a field that has two types."""

    _WANTED = 'Must be a move like "11-15", or a path like [11, 15].'
    default_error_messages = {"null": _WANTED}

    def __init__(self, **options: Any) -> None:
        description = "A move as `11-15`, `9x18x27` or `c3-d4`. Its path as an array, `[9, 18, 27]`, is read too."
        super().__init__(metadata=about(description, type="string"), **options)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> WrittenMove:
        if isinstance(value, str) or (isinstance(value, list) and all(type(square) is int for square in value)):
            return value
        raise ValidationError(self._WANTED)


def text(description: str, nullable: bool = False, **more: Any) -> fields.String:
    return fields.String(required=True, allow_none=nullable, metadata=about(description, **more))


def time(description: str, nullable: bool = False) -> fields.String:
    return text(description, nullable, format="date-time")


def number(description: str, nullable: bool = False, **more: Any) -> fields.Integer:
    return fields.Integer(required=True, allow_none=nullable, metadata=about(description, **more))


def flag(description: str) -> fields.Boolean:
    return fields.Boolean(required=True, metadata=about(description))


def word(values: Iterable[str], description: str, nullable: bool = False) -> fields.String:
    """An enumerated value that is sent. It is not an `enum`, since a generated client would refuse a later addition."""
    known = [str(value) for value in values]
    listed = f"{description} One of {', '.join(f'`{value}`' for value in known)}; later releases may add more."
    return text(listed, nullable, **{"x-extensible-enum": known})


def color(description: str, nullable: bool = False) -> fields.String:
    """There will never be a third, so this is a closed `enum`."""
    either = validate.OneOf(["red", "white"])
    return fields.String(required=True, allow_none=nullable, validate=either, metadata=about(description))


def one(schema: type[Output], description: str | None = None, nullable: bool = False) -> fields.Nested:
    metadata = about(description) if description else {}
    return fields.Nested(schema, required=True, allow_none=nullable, metadata=metadata)


def many(item: type[Output] | fields.Field[Any], description: str) -> fields.List[Any]:
    inner = fields.Nested(item) if isinstance(item, type) else item
    return fields.List(inner, required=True, metadata=about(description))
