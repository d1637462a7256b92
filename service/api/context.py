"""What a route needs besides its arguments: the services, who is calling, and what they last saw."""

import json
import re
import socket
from typing import Any, cast

from flask import current_app, request

from service.api.errors import InvalidFields, TokenRequired
from service.match.errors import StaleVersion
from service.play.caller import Caller, digest, new_token, owner_of
from service.play.services import Services
from service.play.watching import Connected

MAX_KEY_LENGTH = 255

_BEARER = re.compile(r"bearer +([A-Za-z0-9._~-]{32,128})", re.IGNORECASE | re.ASCII)
_KEY = re.compile(rf"[^\x00-\x1f\x7f]{{1,{MAX_KEY_LENGTH}}}")
_VERSION = re.compile(r"[0-9]{1,16}")


def services() -> Services:
    return cast(Services, current_app.extensions["checkers"])


def given_token() -> str | None:
    header = request.environ.get("HTTP_AUTHORIZATION")
    if header is None:
        return None
    if bearer := _BEARER.fullmatch(header.strip()):
        return bearer[1]
    raise TokenRequired("The Authorization header must be `Bearer` and a token of 32-128 URL-safe characters.")


def viewer() -> str | None:
    """The owner of the request's token, if it has one."""
    token = given_token()
    return token and owner_of(token)


def caller(content: Any = None) -> Caller:
    """For a route that needs a token. `content` is what, with the path, tells this request from another."""
    token = given_token()
    if token is None:
        raise TokenRequired("This needs a token: send `Authorization: Bearer` and the `token` that came with the seat.")
    return _caller(token, content)


def newcomer(content: Any = None) -> tuple[Caller, str]:
    """For a route that takes a seat: the caller and their token, which is a new one if they sent none."""
    token = given_token() or new_token()
    return _caller(token, content), token


def _caller(token: str, content: Any) -> Caller:
    environ = request.environ
    key = environ.get("HTTP_IDEMPOTENCY_KEY")
    if key is None or environ["REQUEST_METHOD"] != "POST":
        return Caller(owner_of(token))
    if not _KEY.fullmatch(key):
        raise InvalidFields({"Idempotency-Key": [f"Must be 1-{MAX_KEY_LENGTH} printable characters, such as a UUID."]})
    return Caller(owner_of(token), key, digest(json.dumps([request.path, content], sort_keys=True).encode()))


def seen_version(body: dict[str, Any]) -> int | None:
    """The version that a change was decided on, from the body or If-Match."""
    version: int | None = body.get("version")
    if "HTTP_IF_MATCH" not in request.environ or request.if_match.star_tag:
        return version
    tagged = [int(tag) for tag in request.if_match.as_set(include_weak=True) if _VERSION.fullmatch(tag or "")]
    if not tagged:
        raise StaleVersion('If-Match names no version of this match: send the ETag as it came, like "7".')
    if version not in (None, max(tagged)):
        raise InvalidFields({"version": ["Differs from If-Match: send one or the other."]})
    return max(tagged)


def last_event_id() -> int:
    given = request.headers.get("Last-Event-ID", "").strip() or "0"
    if not _VERSION.fullmatch(given):
        raise InvalidFields({"Last-Event-ID": ["Must be the `id` of an event, which is a version."]})
    return int(given)


def still_connected() -> Connected:
    """A check that outlives the request's context. Only gunicorn lends its socket; elsewhere the answer is yes."""
    connection: socket.socket | None = request.environ.get("gunicorn.socket")

    def connected() -> bool:
        if connection is None:
            return True
        timeout = connection.gettimeout()
        try:
            connection.settimeout(0)
            return bool(connection.recv(1, socket.MSG_PEEK))
        except (BlockingIOError, ValueError):  # nothing to read; or TLS, which cannot peek
            return True
        except OSError:
            return False
        finally:
            connection.settimeout(timeout)

    return connected
