"""What a player reads. Code gives a `Message`, and a language's catalogue, in Fluent, holds its sentences."""

import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, NamedTuple

from service.notation.squares import Notation
from service.rules import Move

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

_FOLDER = files(__name__)
_TAG = re.compile(r"([a-z]+)(?:[-_][a-z0-9]{1,8})*")

DEFAULT_LANGUAGE = "en"
LANGUAGES = tuple(sorted(file.name.removesuffix(".ftl") for file in _FOLDER.iterdir() if file.name.endswith(".ftl")))


class Square(int):
    """A square, where a plain number is a count."""


# A tuple is a series, such as a line of play, and a list is joined by "and". A string is a name, or a key such as a
# colour by which the catalogue chooses its words.
Value = int | str | Move | tuple[Move, ...] | tuple[Square, ...] | list[Move] | list[Square]


class Message(NamedTuple):
    id: str
    values: Mapping[str, Value] = {}


def language_of(tag: str) -> str | None:
    """The shipped language that a tag such as `de` or `pt-BR` asks for, if there is one."""
    found = _TAG.fullmatch(tag.strip().lower())
    return found[1] if found and found[1] in LANGUAGES else None


def in_words(*messages: Message, notation: Notation = Notation.NUMERIC, language: str = DEFAULT_LANGUAGE) -> str:
    """The messages' sentences, one after another. One that the language lacks is in English."""
    return " ".join(_sentence(message, notation, language) for message in messages)


def _sentence(message: Message, notation: Notation, language: str) -> str:
    if not _catalogue(language).has_message(message.id):
        language = DEFAULT_LANGUAGE
    catalogue = _catalogue(language)
    pattern = catalogue.get_message(message.id).value
    assert pattern
    values = {name: _written(value, notation, language) for name, value in message.values.items()}
    text, errors = catalogue.format_pattern(pattern, values)
    if errors:
        raise ExceptionGroup(f"{language}.ftl cannot word {message}.", errors)
    return str(text)


def _written(value: Value, notation: Notation, language: str) -> int | str:
    if isinstance(value, Square):
        return notation.square(value)
    if isinstance(value, Move):
        return notation.move(value)
    if isinstance(value, int | str):
        return value
    items = [str(_written(item, notation, language)) for item in value]
    if isinstance(value, list) and len(items) > 1:
        joined = Message("list-with-and", {"first": ", ".join(items[:-1]), "last": items[-1]})
        return _sentence(joined, notation, language)
    return ", ".join(items)


@cache
def _catalogue(language: str) -> "FluentBundle":
    # Fluent is imported here so that a program that words nothing does not wait for it.
    from fluent.runtime import FluentBundle, FluentResource

    catalogue = FluentBundle([language], use_isolating=False)
    catalogue.add_resource(FluentResource((_FOLDER / f"{language}.ftl").read_text(encoding="utf-8")))
    return catalogue
