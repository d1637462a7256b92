"""Turns every refusal and every fault into a response with a problem document."""

import json
import logging
from typing import Any

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound, RequestEntityTooLarge

from service.api.documents.positions import move_documents
from service.api.schemas.notation import notation_in
from service.notation.typed import quoted
from service.problems import MEDIA_TYPE, problem_document
from service.quotas import RateLimited
from service.rules.errors import AmbiguousMove, InvalidRequest, MoveRefusal, Refusal

log = logging.getLogger(__name__)

LOGGED = "checkers.refusal"  # in the WSGI environment: what the request's log line says of its error
_HEADERS_OF = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "1"}}


class MalformedBody(Refusal):
    code = "malformed_body"


class TokenRequired(Refusal):
    code = "token_required"


class TooLarge(Refusal):
    code = "too_large"


class InvalidFields(Refusal):
    code = "invalid_request"

    def __init__(self, errors: dict[str, list[str]]) -> None:
        super().__init__(" ".join(f"`{field}`: {messages[0]}" for field, messages in list(errors.items())[:5]))
        self.errors = errors


def problem(code: str, detail: str, status: int | None = None, **members: Any) -> Response:
    document = problem_document(code, detail, status, **members)
    request.environ[LOGGED] = {"code": code}
    headers = {"Cache-Control": "no-store", **_HEADERS_OF.get(document["status"], {})}
    # The standard encoder escapes a lone surrogate that a message quotes from the request, where orjson would fail.
    return Response(json.dumps(document), document["status"], headers, content_type=MEDIA_TYPE)


def refused(refusal: Refusal, **members: Any) -> Response:
    if isinstance(refusal, MoveRefusal):
        notation = notation_in(request.json if request.method == "POST" else request.args).of(refusal.variant)
        members.setdefault("legal_moves", move_documents(refusal.legal_moves, notation))
        if isinstance(refusal, AmbiguousMove):
            members["candidates"] = move_documents(refusal.candidates, notation)
    if isinstance(refusal, InvalidRequest):
        members["errors"] = {refusal.field: [str(refusal)]}
    if isinstance(refusal, InvalidFields):
        members["errors"] = refusal.errors
    status = 412 if refusal.code == "stale_version" and "HTTP_IF_MATCH" in request.environ else None
    response = problem(refusal.code, str(refusal), status, **members)
    if isinstance(refusal, RateLimited):
        response.headers["Retry-After"] = str(refusal.retry_after)
    if cause := getattr(refusal, "cause", None):  # the service's own trouble, which the operator should hear of
        request.environ[LOGGED]["cause"] = cause
    return response


def _http_error(error: HTTPException) -> Response:
    if isinstance(error, NotFound):
        return problem("not_found", f"There is nothing at {quoted(request.path, 100)}: /docs lists the routes.")
    if isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        response = problem("method_not_allowed", f"This route does not take {request.method}: use one of {allowed}.")
        response.headers["Allow"] = allowed
        return response
    if isinstance(error, RequestEntityTooLarge):
        return problem("too_large", "The request is too large: /docs gives the limits.")
    return problem("malformed_body", error.description or "The request could not be read.", error.code)


def _fault(error: Exception) -> Response:
    log.error("%s %s failed", request.method, request.url_rule, exc_info=error)
    return problem("internal_error", "The service failed. Try again, with the same Idempotency-Key if any.")


def install(app: Flask) -> None:
    app.register_error_handler(Refusal, refused)
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(Exception, _fault)
