"""What a route passes to a use case: the worker's services, who is calling, and in which language."""

import json
import re
from contextlib import ExitStack
from typing import cast

from flask import current_app, request

from service.api.errors import InvalidFields, TokenRequired
from service.api.parsing import LANGUAGE, query_of
from service.languages import DEFAULT_LANGUAGE
from service.play.caller import Caller, digest, new_token
from service.play.runtime.services import Services
from service.store import Identity

MAX_KEY_LENGTH = 255
QUOTAS = "checkers.quotas"  # in the WSGI environment, where the middleware puts them
UNTIL_SENT = "checkers.until_sent"

TOKEN_PATTERN = "[A-Za-z0-9._~-]{32,128}"
_BEARER = re.compile(f"bearer +({TOKEN_PATTERN})", re.IGNORECASE | re.ASCII)
_KEY = re.compile(rf"[^\x00-\x1f\x7f]{{1,{MAX_KEY_LENGTH}}}")


def services() -> Services:
    return cast(Services, current_app.extensions["checkers"])


def until_sent() -> ExitStack:
    """Holds what a request must keep until the client has taken the whole answer. The middleware closes it."""
    return cast(ExitStack, request.environ.setdefault(UNTIL_SENT, ExitStack()))


def language() -> str:
    """The one that the request's `lang` asks for."""
    return request.environ.get(LANGUAGE) or DEFAULT_LANGUAGE


def anyone() -> Caller:
    """For a route that has no use for a token."""
    return Caller(request.environ[QUOTAS])


def viewer() -> Caller:
    """For a route that anyone may read, and that shows more to a player."""
    token = _token()
    return _caller(token) if token else anyone()


def player() -> Caller:
    """For a route that needs a token."""
    return _caller(required_token())


def required_token() -> str:
    if token := _token():
        return token
    raise TokenRequired("This needs a token: send `Authorization: Bearer` and the `token` that came with the seat.")


def enrolled() -> Identity | None:
    """For a route that takes a seat only after a long upload. Pass this on to `player_and_token`."""
    return services().accounts.enrol(_caller(token, upload=b"")) if (token := _token()) else None


def player_and_token(identity: Identity | None = None, upload: bytes | None = None) -> tuple[Caller, str]:
    """For a route that takes a seat. A caller who sent no token is given a new one."""
    token = _token() or new_token()
    return _caller(token, identity, upload), token


def _token() -> str | None:
    header = request.environ.get("HTTP_AUTHORIZATION")
    if header is None:
        return None
    if bearer := _BEARER.fullmatch(header.strip()):
        return bearer[1]
    raise TokenRequired("The Authorization header must be `Bearer` and a token of 32-128 URL-safe characters.")


def _caller(token: str, identity: Identity | None = None, upload: bytes | None = None) -> Caller:
    environ = request.environ
    identity, key = identity or services().accounts.identify(token), environ.get("HTTP_IDEMPOTENCY_KEY")
    if key is None or environ["REQUEST_METHOD"] != "POST":
        return Caller(environ[QUOTAS], identity)
    if not _KEY.fullmatch(key):
        raise InvalidFields({"Idempotency-Key": [f"Must be 1-{MAX_KEY_LENGTH} printable characters, such as a UUID."]})
    # The request as it was sent, apart from order and spacing, so that a later release's defaults cannot change it.
    sent = [request.path, dict(query_of(request)), request.json if upload is None else digest(upload)]
    fingerprint = digest(json.dumps(sent, sort_keys=True).encode())
    return Caller(environ[QUOTAS], identity, key, fingerprint)
