"""What a player reads. Code gives a `Message`, and a language's catalogue, in Fluent, holds its sentences."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, NamedTuple

from service.notation.squares import Notation
from service.rules import Move

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle


class Square(int):
    """A square, where a plain number is a count."""


# A tuple is a series, such as a line of play, and a list is joined by "and". A string is a name, or a key such as a
# colour by which the catalogue chooses its words.
Value = int | str | Move | tuple[Move, ...] | tuple[Square, ...] | list[Move] | list[Square]


class Message(NamedTuple):
    id: str
    values: Mapping[str, Value] = {}


def in_words(*messages: Message, notation: Notation = Notation.NUMERIC) -> str:
    """The messages' sentences, one after another."""
    catalogue, sentences = _catalogue(), []
    for message in messages:
        pattern = catalogue.get_message(message.id).value
        assert pattern
        values = {name: _written(value, notation) for name, value in message.values.items()}
        text, errors = catalogue.format_pattern(pattern, values)
        if errors:
            raise ExceptionGroup(f"The catalogue cannot word {message}.", errors)
        sentences.append(str(text))
    return " ".join(sentences)


def _written(value: Value, notation: Notation) -> int | str:
    if isinstance(value, Square):
        return notation.square(value)
    if isinstance(value, Move):
        return notation.move(value)
    if isinstance(value, int | str):
        return value
    items = [str(_written(item, notation)) for item in value]
    if isinstance(value, list) and len(items) > 1:
        return in_words(Message("list-with-and", {"first": ", ".join(items[:-1]), "last": items[-1]}))
    return ", ".join(items)


@cache
def _catalogue() -> "FluentBundle":
    # Fluent is imported here so that a program that words nothing does not wait for it.
    from fluent.runtime import FluentBundle, FluentResource

    catalogue = FluentBundle(["en"], use_isolating=False)
    catalogue.add_resource(FluentResource((files(__name__) / "en.ftl").read_text(encoding="utf-8")))
    return catalogue
