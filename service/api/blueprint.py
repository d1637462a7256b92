"""The Blueprint that every resource uses, and the parts that its `doc` decorators share."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import flask_smorest
from flask import Response, request

from service.api.parsing import StrictParser
from service.api.schemas.base import Input


def header(name: str, description: str, **schema: Any) -> dict[str, Any]:
    return {"name": name, "in": "header", "description": description, "schema": {"type": "string", **schema}}


# For `security`. Either one marks a route that uses the database.
TOKEN_OPTIONAL: list[dict[str, list[str]]] = [{}, {"token": []}]
TOKEN_REQUIRED: list[dict[str, list[str]]] = [{"token": []}]
# For `headers`, which lists the request headers that a route reads.
IF_MATCH = header("If-Match", "An `ETag` from this match. The change is refused with 412 if that view is stale.")
IF_NONE_MATCH = header("If-None-Match", "An `ETag` from this route. The answer is 304 if nothing has changed.")
# For `errors`, which lists the codes that a route can answer with, besides those that spec.py can infer.
MOVE_ERRORS = ("invalid_move", "illegal_move", "capture_required", "incomplete_capture", "ambiguous_move", "game_over")
POSITION_ERRORS = ("invalid_fen", *MOVE_ERRORS)
# For `response`, where the answer is not JSON.
TEXT = {"type": "string"}


class Blueprint(flask_smorest.Blueprint):  # type: ignore[misc]
    ARGUMENTS_PARSER = StrictParser()

    def __init__(self, name: str, import_name: str, description: str) -> None:
        super().__init__(name, import_name, description=description)

    def add_url_rule(self, rule: str, endpoint: str | None = None, view_func: Any = None, **options: Any) -> None:
        """A method that declares no query takes none, so that a misplaced parameter is never silently ignored."""
        for name in map(str.lower, view_func.methods):
            if "query" not in getattr(method := getattr(view_func, name), "schemas", ()):
                setattr(view_func, name, self._without_query(method))
        super().add_url_rule(rule, endpoint, view_func, **options)

    def _without_query(self, method: Callable[..., Response]) -> Callable[..., Response]:
        @wraps(method)
        def checked(*arguments: Any, **named: Any) -> Response:
            if request.query_string:
                self.ARGUMENTS_PARSER.parse(Input, location="query")
            return method(*arguments, **named)

        return checked
