"""The error codes, and the problem document (RFC 9457) that reports one."""

from http import HTTPStatus
from typing import Any

MEDIA_TYPE = "application/problem+json"
STATUS_OF = {
    "malformed_body": 400,
    "token_required": 401,
    "key_required": 401,
    "invalid_key": 401,
    "not_your_seat": 403,
    "hints_disabled": 403,
    "not_found": 404,
    "method_not_allowed": 405,
    "not_your_turn": 409,
    "game_over": 409,
    "stale_version": 409,
    "not_allowed_now": 409,
    "token_replaced": 409,
    "too_large": 413,
    "invalid_request": 422,
    "invalid_fen": 422,
    "invalid_move": 422,
    "illegal_move": 422,
    "capture_required": 422,
    "incomplete_capture": 422,
    "ambiguous_move": 422,
    "invalid_pdn": 422,
    "idempotency_conflict": 422,
    "rate_limited": 429,
    "internal_error": 500,
    "busy": 503,
    "database_unavailable": 503,
}
# RFC 9110's names. Python has used them only since 3.13, and a title must not depend on the interpreter.
_TITLES = {413: "Content Too Large", 422: "Unprocessable Content"}


def problem_document(code: str, detail: str, status: int | None = None, **members: Any) -> dict[str, Any]:
    status = status or STATUS_OF[code]
    title = _TITLES.get(status) or HTTPStatus(status).phrase
    return {"type": "about:blank", "title": title, "status": status, "code": code, "detail": detail, **members}
