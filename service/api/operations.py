"""Completes each operation in the spec with what follows from its declaration: common errors, headers and ids."""

from typing import Any

from apispec import BasePlugin

from service.api.blueprint import IF_MATCH, IF_NONE_MATCH, header
from service.api.context import MAX_KEY_LENGTH
from service.api.keys import is_guarded
from service.api.schemas import examples
from service.problems import MEDIA_TYPE, STATUS_OF

Spec = dict[str, Any]

_IDEMPOTENCY_KEY = header(
    "Idempotency-Key",
    "With a token, makes a retry safe: for 24 hours a repeat answers with the current document and does not act again.",
    minLength=1,
    maxLength=MAX_KEY_LENGTH,
)
_PATH_PARAMETERS = {
    "game_id": {"description": "A game's `id`.", "example": "9f2c4e7a1b3d5f60718293a4b5c6d7e8-1"},
    "match_id": {"description": "A match's `id`.", "example": "9f2c4e7a1b3d5f60718293a4b5c6d7e8"},
    "puzzle_id": {"description": "A puzzle's `id`.", "example": examples.PUZZLE["id"]},
    "code": {
        "description": "A room code, in any letter case, with or without spaces and hyphens.",
        "example": "K7MQ2X",
    },
}
_ETAG = {"description": "For If-Match and If-None-Match.", "schema": {"type": "string"}}
_LOCATION = {"description": "Where to read it again.", "schema": {"type": "string"}}
_CONTENT_LANGUAGE = {"description": "That of `lang`, or else `en`.", "schema": {"type": "string"}}
_RETRY_AFTER = {"description": "Seconds to wait before trying again.", "schema": {"type": "integer"}}


class OperationsPlugin(BasePlugin):
    def path_helper(self, path: Any = None, operations: Any = None, parameters: Any = None, **_: Any) -> None:
        """Moves a path's own parameters into each of its operations, where client generators look for them."""
        described = [parameter | _PATH_PARAMETERS.get(parameter["name"], {}) for parameter in parameters]
        parameters.clear()
        for method, operation in operations.items():
            _complete(method, operation, described, is_guarded(path))
            if path.startswith("/v1/"):
                _add_language(operation)


def _complete(method: str, operation: Spec, in_path: list[Spec], takes_api_key: bool) -> None:
    stored = bool(operation.setdefault("security", []))
    takes_key = [_IDEMPOTENCY_KEY] if method == "post" and stored else []
    parameters = operation["parameters"] = [
        *in_path,
        *operation.get("parameters", ()),
        *operation.pop("headers", ()),
        *takes_key,
    ]
    codes = {"invalid_request", "too_large", "rate_limited", "internal_error", *operation.pop("errors", ())}
    codes |= {"malformed_body"} if method == "post" else set()
    codes |= {"not_found"} if in_path else set()
    codes |= {"token_required", "database_unavailable", "busy"} if stored else set()
    codes |= {"idempotency_conflict", "token_replaced", "not_allowed_now"} if takes_key else set()
    codes |= {"stale_version"} if IF_MATCH in parameters else set()
    if takes_api_key:
        codes |= {"invalid_key", "key_required"}
        ways = operation["security"] or [{}]
        operation["security"] = [*ways, *(way | {"apiKey": []} for way in ways)]
    successes = {status: response for status, response in operation["responses"].items() if status < 300}
    for status, response in successes.items():
        if status == 201:
            response["headers"] = {"ETag": _ETAG, "Location": _LOCATION}
        elif status == 200 and (IF_MATCH in parameters or IF_NONE_MATCH in parameters):
            response["headers"] = {"ETag": _ETAG}
    unchanged = {304: {"description": "Not Modified"}} if IF_NONE_MATCH in parameters else {}
    operation["responses"] = successes | unchanged | _failures(codes)


def _add_language(operation: Spec) -> None:
    for status, response in operation["responses"].items():
        if status < 300:
            response["headers"] = response.get("headers", {}) | {"Content-Language": _CONTENT_LANGUAGE}


def _failures(codes: set[str]) -> dict[int, Spec]:
    by_status: dict[int, list[str]] = {412: ["stale_version"]} if "stale_version" in codes else {}
    for code in sorted(codes):
        by_status.setdefault(STATUS_OF[code], []).append(code)
    return {
        status: {
            "description": ", ".join(f"`{code}`" for code in listed),
            "content": {MEDIA_TYPE: {"schema": "Problem", "examples": {"typical": f"Problem{status}"}}},
            **({"headers": {"Retry-After": _RETRY_AFTER}} if status in (429, 503) else {}),
        }
        for status, listed in sorted(by_status.items())
    }
