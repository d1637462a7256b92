"""Reads a request's query and body, refusing by name whatever a framework's defaults would let through."""

import json
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache
from typing import Any, NoReturn
from urllib.parse import parse_qsl

import gevent
from flask import request
from marshmallow import Schema, ValidationError, fields
from werkzeug.exceptions import ClientDisconnected

from service.api.errors import InvalidFields, MalformedBody, TooLarge
from service.notation.typed import quoted
from service.play.pacing import Pacer

MAX_JSON_BYTES = 64 * 1024
JSON_SECONDS = 30
_PIECE_BYTES = 8192
_MAX_NAMED_FIELDS = 20
_MAX_DIGITS = 100


def read_query(schema: Schema) -> dict[str, Any]:
    lists, free_texts = _shape(schema)
    given: dict[str, Any] = {}
    query = request.query_string.decode(errors="replace")
    for name, value in parse_qsl(query, keep_blank_values=True) if query else ():
        if name in lists:
            given[name] = (*given.get(name, ()), value)
        elif name in given:
            raise InvalidFields({name[:100]: ["Given more than once: give it once."]})
        else:
            given[name] = value
    texts = {name: given.pop(name) for name in free_texts if name in given}
    return _options(schema, *given.items()) | texts


@cache
def _shape(schema: Schema) -> tuple[list[str], list[str]]:
    """The parameters that may be repeated, and those that the schema passes on unread, such as `fen`."""
    named = schema.fields.items()
    return (
        [name for name, field in named if isinstance(field, fields.List)],
        [name for name, field in named if type(field) is fields.String and not (field.validators or field.required)],
    )


@lru_cache(maxsize=256)
def _options(schema: Schema, *given: tuple[str, Any]) -> dict[str, Any]:
    """Without its free text, one query is much like the last, and checking it costs as much as answering it."""
    return load(schema, dict(given))


def receive(keep: Callable[[bytes], object], limit: int, limit_name: str, seconds: float) -> None:
    """Hands over the body in pieces. Its size is checked first, and again for a chunked one, which declares none."""
    declared, size, pacer = request.content_length or 0, 0, Pacer()
    if declared <= limit:
        with gevent.Timeout(seconds, MalformedBody(f"The body did not arrive within the limit of {seconds} seconds.")):
            while size <= limit and (piece := _next_piece()):
                size += len(piece)
                keep(piece)
                pacer.pause()
    if max(declared, size) > limit:
        raise TooLarge(f"The body is over the limit of {limit_name}: send less.")
    if size < declared:
        raise MalformedBody("The body is shorter than its Content-Length: send it again.")


def _next_piece() -> bytes:
    try:
        return request.stream.read(_PIECE_BYTES)
    except (OSError, ClientDisconnected):
        raise MalformedBody("The body broke off, or its chunks are malformed: send it again.") from None


def read_json() -> dict[str, Any]:
    """Whatever the Content-Type says, so that a bare `curl -d` works. No body is an empty object."""
    body = bytearray()
    receive(body.extend, MAX_JSON_BYTES, "64 KB", JSON_SECONDS)
    if not body.strip():
        return {}
    try:
        value = json.loads(body, object_pairs_hook=_object, parse_constant=_constant, parse_int=_integer)
    except RecursionError:
        raise MalformedBody("The body is nested too deeply: send a flat JSON object.") from None
    except ValueError as error:
        raise MalformedBody(f'The body is not JSON ({error}): send an object, like {{"move": "11-15"}}.') from None
    if not isinstance(value, dict):
        raise MalformedBody('The body is JSON, but not an object: send one, like {"move": "11-15"}.')
    return value


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members: dict[str, Any] = {}
    for name, value in pairs:
        if name in members:
            raise MalformedBody(f"The body gives {quoted(name)} twice: give it once.")
        members[name] = value
    return members


def _constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a JSON number")


def _integer(digits: str) -> int:
    if len(digits) > _MAX_DIGITS:
        raise MalformedBody(f"The body has a number of {len(digits):,} digits: no field takes more than 2^53 - 1.")
    return int(digits)


def load(schema: Schema, given: Mapping[str, Any]) -> dict[str, Any]:
    try:
        loaded: dict[str, Any] = schema.load(given)
    except ValidationError as error:
        named = sorted(_flattened(error.messages, ""))[:_MAX_NAMED_FIELDS]
        raise InvalidFields(dict(named)) from None
    return loaded


def _flattened(messages: Any, path: str) -> Iterator[tuple[str, list[str]]]:
    """Marshmallow's nested messages, under names like `red.name`."""
    if not isinstance(messages, dict):
        yield path[:100] or "body", messages
        return
    for name, inner in messages.items():
        yield from _flattened(inner, path if name == "_schema" else f"{path}.{name}" if path else str(name))
