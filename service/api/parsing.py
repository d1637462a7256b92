"""Reads a request's query and body, refusing by name whatever webargs would let through or guess at."""

import json
import re
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from typing import IO, Any, NoReturn
from urllib.parse import parse_qsl

import gevent
from flask import Request, request
from gunicorn.http.errors import ParseException
from marshmallow import Schema, ValidationError, fields
from webargs.flaskparser import FlaskParser
from werkzeug.exceptions import ClientDisconnected

from service.api.errors import InvalidFields, MalformedBody, TooLarge
from service.api.misplaced import where_it_belongs
from service.api.schemas.base import Input
from service.languages import language_of
from service.notation.typed import quoted
from service.sharing import pause

LANGUAGE = "checkers.language"  # in the WSGI environment, where the parser puts it
MAX_JSON_BYTES = 64 * 1024
JSON_SECONDS = 30
_PIECE_BYTES = 8192
_MAX_NAMED_FIELDS = 20
_MAX_DIGITS = 100
# What social sites add to a shared link, and scripts to get past a cache.
_TRACKING = re.compile(r"utm_.*|fbclid|gclid|_")


class StrictRequest(Request):
    @cached_property
    def json(self) -> dict[str, Any]:
        """The body, whatever the Content-Type says, so that a bare `curl -d` works. No body is an empty object."""
        body = bytearray()
        receive(body.extend, MAX_JSON_BYTES, "64 KB", JSON_SECONDS)
        try:
            text = body if body.strip() else "{}"
            value = json.loads(text, object_pairs_hook=_object, parse_constant=_constant, parse_int=_integer)
        except RecursionError:
            raise MalformedBody("The body is nested too deeply: send a flat JSON object.") from None
        except ValueError as error:
            raise MalformedBody(f'The body is not JSON ({error}): send an object, like {{"move": "11-15"}}.') from None
        if not isinstance(value, dict):
            raise MalformedBody('The body is JSON, but not an object: send one, like {"move": "11-15"}.')
        return value


class StrictParser(FlaskParser):
    """Gives a view its arguments by the names `query` and `body`."""

    USE_ARGS_POSITIONAL = False
    DEFAULT_UNKNOWN_BY_LOCATION = {}  # so each schema's own rule holds, which is to refuse

    def get_default_arg_name(self, location: str, schema: Any) -> str:
        return "body" if location == "json" else location

    def use_args(self, argmap: Any, *arguments: Any, **options: Any) -> Any:
        """Given a schema's class, webargs would make a new instance for every request. A view lists its `schemas`."""
        schema, part = argmap(), self.get_default_arg_name(options["location"], argmap)
        decorate = super().use_args(schema, *arguments, **options)

        def listing_its_schemas(view: Any) -> Any:
            view.schemas = {**getattr(view, "schemas", {}), part: schema}
            return decorate(view)

        return listing_its_schemas

    def load_querystring(self, req: Request, schema: Schema) -> dict[str, Any]:
        given: dict[str, Any] = {}
        for name, value in query_of(req):
            if isinstance(schema.fields.get(name), fields.List):
                given[name] = (*given.get(name, ()), value)
            elif name in given:
                raise InvalidFields({name[:100]: ["Given more than once: give it once."]})
            else:
                given[name] = value
        return given

    def load_json(self, req: Request, schema: Schema) -> Any:
        return req.json

    def pre_load(self, location_data: Any, *, schema: Schema, req: Request, location: str) -> Any:
        """Notes the answer's language. The schema then refuses a `lang` that is unknown, or that it does not take."""
        if isinstance(tag := location_data.get("lang"), str):
            req.environ[LANGUAGE] = language_of(tag)
        return location_data

    def handle_error(self, error: ValidationError, *_: Any, **__: Any) -> NoReturn:
        (messages,) = error.messages_dict.values()  # webargs files them under their location
        errors = dict(sorted(_flattened(messages, ""))[:_MAX_NAMED_FIELDS])
        for path, causes in errors.items():
            if causes == [Input.error_messages["unknown"]] and (advice := where_it_belongs(path)):
                errors[path] = [advice]
        raise InvalidFields(errors) from None


def query_of(req: Request) -> Iterator[tuple[str, str]]:
    """The parameters that are meant for the route."""
    for name, value in parse_qsl(req.query_string.decode(errors="replace"), keep_blank_values=True):
        if name != "key" and (req.method == "POST" or not _TRACKING.fullmatch(name)):
            yield name, value


def receive(keep: Callable[[bytes], object], limit: int, limit_name: str, seconds: float) -> None:
    """Hands over the body in pieces. Its size is checked first, and again for a chunked one, which declares none."""
    declared, size, stream = request.content_length or 0, 0, request.stream
    if declared <= limit:
        with gevent.Timeout(seconds, MalformedBody(f"The body did not arrive within the limit of {seconds} seconds.")):
            for piece in iter(partial(_next_piece, stream), b""):
                keep(piece)
                if (size := size + len(piece)) > limit:
                    break
                if size != declared:
                    pause()
    if max(declared, size) > limit:
        raise TooLarge(f"The body is over the limit of {limit_name}: send less.")
    if size < declared:
        raise MalformedBody("The body is shorter than its Content-Length: send it again.")


def _next_piece(stream: IO[bytes]) -> bytes:
    try:
        return stream.read(_PIECE_BYTES)
    except (OSError, ClientDisconnected, ParseException):
        raise MalformedBody("The body broke off, or its chunks are malformed: send it again.") from None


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


def _flattened(messages: Any, path: str) -> Iterator[tuple[str, list[str]]]:
    """Marshmallow's nested messages, under names like `red.name`."""
    if not isinstance(messages, dict):
        yield path[:100] or "body", messages
        return
    for name, inner in messages.items():
        yield from _flattened(inner, path if name == "_schema" else f"{path}.{name}" if path else str(name))
