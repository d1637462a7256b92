"""One decorator declares an operation: its route, how its input is read, and its entry in the spec."""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum, auto
from functools import wraps
from http import HTTPStatus
from typing import Any

from flask import Response
from flask_smorest import Blueprint

from service.api import errors as error_table
from service.api.context import MAX_KEY_LENGTH
from service.api.incoming import load, read_json, read_query
from service.api.schemas.base import Input, Output

View = Callable[..., Response]
Spec = dict[str, Any]


class Token(Enum):
    """What a route does with the caller's token. Any but UNUSED means a stored route."""

    UNUSED = auto()
    OPTIONAL = auto()
    REQUIRED = auto()


_SECURITY: dict[Token, list[Spec]] = {
    Token.UNUSED: [],
    Token.OPTIONAL: [{}, {"token": []}],
    Token.REQUIRED: [{"token": []}],
}


def _header(name: str, description: str, **schema: Any) -> Spec:
    return {"name": name, "in": "header", "description": description, "schema": {"type": "string", **schema}}


IF_MATCH = _header("If-Match", "An `ETag` from this match. The change is refused with 412 if that view is stale.")
IF_NONE_MATCH = _header("If-None-Match", "An `ETag` from this route. The answer is 304 if nothing has changed.")
LAST_EVENT_ID = _header("Last-Event-ID", "The `id` of the last event received.", pattern="^[0-9]{1,16}$")
_IDEMPOTENCY_KEY = _header(
    "Idempotency-Key",
    "With a token, makes a retry safe: for 24 hours a repeat answers with the current document and does not act again.",
    minLength=1,
    maxLength=MAX_KEY_LENGTH,
)
_PATH_PARAMETERS = {
    "game_id": ("A game's `id`.", "9f2c4e7a1b3d5f60718293a4b5c6d7e8-1"),
    "match_id": ("A match's `id`.", "9f2c4e7a1b3d5f60718293a4b5c6d7e8"),
    "code": ("A room code, in any letter case, with or without spaces and hyphens.", "K7MQ2X"),
}
MOVE_ERRORS = ("invalid_move", "illegal_move", "capture_required", "incomplete_capture", "ambiguous_move", "game_over")
POSITION_ERRORS = ("invalid_fen", *MOVE_ERRORS)


class Resource(Blueprint):  # type: ignore[misc]
    def __init__(self, name: str, description: str) -> None:
        super().__init__(name, __name__, description=description)

    def operation(
        self,
        method: str,
        path: str,
        *,
        query: type[Input] | None = None,
        body: type[Input] | None = None,
        answer: type[Output] | Mapping[str, Spec] | None = None,
        status: int = 200,
        token: Token = Token.UNUSED,
        errors: Iterable[str] = (),
        headers: Iterable[Spec] = (),
        **more: Any,
    ) -> Callable[[View], View]:
        """The view gets `query` and `body` as checked dicts, and its name in camel case is the operationId.

        `answer` is a schema, or OpenAPI's `content` for another media type. `errors` lists the codes that the other
        arguments do not imply. `more` goes into the spec as it is.
        """
        query_schema, body_schema = (query or Input)(), body() if body else None
        stored = token is not Token.UNUSED
        parameters = [*headers, *([_IDEMPOTENCY_KEY] if method == "POST" and stored else [])]
        codes = {"invalid_request", "too_large", "rate_limited", "internal_error", *errors}
        codes |= {"malformed_body"} if method == "POST" else set()
        codes |= {"not_found"} if "<" in path else set()
        codes |= {"token_required", "database_unavailable", "busy"} if stored else set()
        codes |= {"idempotency_conflict"} if _IDEMPOTENCY_KEY in parameters else set()
        codes |= {"stale_version"} if IF_MATCH in parameters else set()
        spec: Spec = {
            "security": _SECURITY[token],
            "parameters": [
                *_path_parameters(path),
                *([{"in": "query", "schema": query}] if query else []),
                *parameters,
            ],
            "responses": _successes(status, answer, parameters) | _failures(codes),
        }
        if body_schema:
            required = any(field.required for field in body_schema.fields.values())
            spec["requestBody"] = {"required": required, "content": {"application/json": {"schema": body}}}

        def declare(view: View) -> View:
            @wraps(view)
            def checked(**arguments: Any) -> Response:
                given = read_query(query_schema)
                if query:
                    arguments["query"] = given
                if body_schema:
                    arguments["body"] = load(body_schema, read_json())
                return view(**arguments)

            first, *rest = view.__name__.split("_")
            documented = self.doc(operationId=first + "".join(map(str.title, rest)), **(spec | more))(checked)
            self.route(path, methods=[method])(documented)
            return view

        return declare


def _path_parameters(path: str) -> list[Spec]:
    return [
        {"name": name, "in": "path", "description": description, "example": example}
        for name, (description, example) in _PATH_PARAMETERS.items()
        if f"<{name}>" in path
    ]


def _successes(status: int, answer: type[Output] | Mapping[str, Spec] | None, parameters: list[Spec]) -> Spec:
    success: Spec = {"description": HTTPStatus(status).phrase}
    if isinstance(answer, type):
        success["content"] = {"application/json": {"schema": answer}}
    elif answer:
        success["content"] = dict(answer)
    if answer and (IF_NONE_MATCH in parameters or IF_MATCH in parameters or status == 201):
        success["headers"] = {"ETag": {"description": "For If-Match and If-None-Match.", "schema": {"type": "string"}}}
    if status == 201:
        success["headers"]["Location"] = {"description": "Where to read it again.", "schema": {"type": "string"}}
    return {str(status): success} | ({"304": {"description": "Not Modified"}} if IF_NONE_MATCH in parameters else {})


def _failures(codes: set[str]) -> Spec:
    by_status: dict[int, list[str]] = {412: ["stale_version"]} if "stale_version" in codes else {}
    for code in sorted(codes):
        by_status.setdefault(error_table.STATUS_OF[code], []).append(code)
    failures: Spec = {}
    for status, listed in sorted(by_status.items()):
        failures[str(status)] = {
            "description": ", ".join(f"`{code}`" for code in listed),
            "content": {error_table.MEDIA_TYPE: {"schema": "Problem", "examples": {"typical": f"Problem{status}"}}},
        }
        if status in (429, 503):
            wait = {"description": "Seconds to wait before trying again.", "schema": {"type": "integer"}}
            failures[str(status)]["headers"] = {"Retry-After": wait}
    return failures
