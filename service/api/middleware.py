"""What every request passes through: it is given an id, made a job of its client's, timed and logged."""

import logging
import random
import re
import socket
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from time import perf_counter
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask
from prometheus_client import Histogram
from werkzeug.middleware.proxy_fix import ProxyFix

from service import logs, metrics
from service.api import admission, cors
from service.api.admission import HELD, JOB, KEY_REFUSAL, ROUTE
from service.api.context import QUOTAS, UNTIL_SENT
from service.api.errors import LOGGED
from service.api.keys import Keys, is_guarded
from service.api.parsing import LANGUAGE
from service.api.polls_and_streams import LongPoll
from service.languages import DEFAULT_LANGUAGE
from service.play.runtime.services import Services
from service.quotas import Held, InFlight, client_of
from service.rules.errors import Refusal
from service.sharing import Job, pause, wait_for_turn

log = logging.getLogger("service.requests")

_LENGTH = "checkers.length"
_STALLED_SECONDS = 120  # for one read or write; a waiting client causes neither
_LARGE_PIECE_BYTES = 65_536
_LONG_RUN_SECONDS = 0.1
_REQUEST_ID = re.compile(r"[A-Za-z0-9=;._-]{1,100}")


class Middleware:
    """WSGI middleware, so that it covers every route, and a streamed body to its end."""

    def __init__(self, app: Flask, services: Services) -> None:
        self._inner = app.wsgi_app
        self._limits, self._settings = services.limits, services.settings
        self._in_flight = InFlight(services.settings)
        self._keys, self._origins = Keys(services.settings), cors.allowed_origins(services.settings)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterator[bytes]:
        started, request_id = perf_counter(), self._request_id(environ)
        client = self._client(environ)
        quotas = environ[QUOTAS] = self._limits.of(client)

        if connection := environ.get("gunicorn.socket"):
            connection.settimeout(_STALLED_SECONDS)
        is_long_poll = False

        def start(status: str, headers: list[tuple[str, str]], *failure: Any) -> Any:
            environ[_LENGTH] = int(dict(headers).get("Content-Length", 0))
            headers += (("X-Request-ID", request_id), *cors.headers(environ, self._origins))
            if environ.get("PATH_INFO", "").startswith("/v1/"):
                headers.append(("Content-Language", _language(environ, status)))
            outcome = environ, request_id, status[:3], perf_counter() - started, job.longest_run()
            if is_long_poll:
                environ[UNTIL_SENT].callback(_record, *outcome)
            else:
                _record(*outcome)
            return start_response(status, headers, *failure)

        with Job(client) as job, self._in_flight.of(quotas) as held:
            environ[JOB], environ[HELD] = job, held
            named = logs.request_id.set(request_id)
            try:
                try:
                    if isinstance(body := self._inner(environ, start), LongPoll):
                        is_long_poll = True
                        body = body.wait()(environ, start)
                finally:
                    logs.request_id.reset(named)
                yield from _sent(body, held, environ[_LENGTH], connection)
            finally:
                if kept := environ.get(UNTIL_SENT):
                    # One move can end thousands of long polls. Going to the back of the queue lets the others send
                    # their answers before this one writes its log line and gives up what it holds.
                    with kept:
                        wait_for_turn()

    def _client(self, environ: WSGIEnvironment) -> str:
        # ProxyFix would honour quotes in this header, by which a client could swallow what the proxy has appended.
        if (hops := self._settings.proxy_hops) and (forwarded := environ.get("HTTP_X_FORWARDED_FOR")):
            addresses = forwarded.rsplit(",", hops)
            if len(addresses) >= hops:
                environ["REMOTE_ADDR"] = addresses[-hops].strip()
        key = None
        if is_guarded(environ.get("PATH_INFO", "")):
            try:
                key = self._keys.of(environ)
            except Refusal as refusal:
                environ[KEY_REFUSAL] = refusal
        return client_of(environ.get("REMOTE_ADDR", ""), key)

    def _request_id(self, environ: WSGIEnvironment) -> str:
        given: str = environ.get("HTTP_X_REQUEST_ID", "")
        return given if self._settings.proxy_hops and _REQUEST_ID.fullmatch(given) else random.randbytes(8).hex()


def install(app: Flask, services: Services) -> None:
    app.wsgi_app = Middleware(app, services)  # type: ignore[method-assign]
    if services.settings.proxy_hops:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=0, x_proto=0, x_prefix=1)  # type: ignore[method-assign]
    admission.install(app)


def _language(environ: WSGIEnvironment, status: str) -> str:
    """A refusal is in English. The header is added for each request, because long polls share a response."""
    asked = environ.get(LANGUAGE) if status < "400" else None
    return asked or DEFAULT_LANGUAGE


def _sent(body: Iterable[bytes], held: Held, length: int, connection: socket.socket | None) -> Iterator[bytes]:
    """The server asks for the next piece once the client has taken the last, so until then it counts as unread."""
    corked = connection if length else None  # so that the head and a whole body leave together. A stream must not wait.
    _cork(corked, True)
    try:
        for piece in body:
            held.unread_bytes += length or len(piece)
            try:
                yield piece
            finally:
                held.unread_bytes -= length or len(piece)
            if len(piece) > _LARGE_PIECE_BYTES:
                pause()
    finally:
        _cork(corked, False)
        if hasattr(body, "close"):
            body.close()


def _cork(connection: socket.socket | None, on: bool) -> None:
    if connection and hasattr(socket, "TCP_CORK"):
        with suppress(OSError):  # it is closed, or is not TCP
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_CORK, on)


def _record(environ: WSGIEnvironment, request_id: str, status: str, seconds: float, longest_run: float) -> None:
    """The route stands for the path, since an id or a room code lets whoever reads the log into the match."""
    method, route = environ.get(ROUTE, ("other", "unknown"))
    _timer(method, route, status).observe(seconds)
    fields = {"method": method, "route": route, "status": int(status), "ms": round(1000 * seconds, 1)}
    fields |= {"address": environ.get("REMOTE_ADDR"), "request_id": request_id}
    if key_name := environ[QUOTAS].key_name:
        metrics.KEY_REQUESTS.labels(key_name, status).inc()
        fields["key"] = key_name
    if refusal := environ.get(LOGGED):
        metrics.REFUSALS.labels(refusal["code"]).inc()
        fields |= refusal
    if longest_run > _LONG_RUN_SECONDS:  # a loop that needs `sliced`, or a slow disk
        fields["held_worker_ms"] = round(1000 * longest_run)
    if log.isEnabledFor(level := logging.WARNING if "cause" in fields else logging.INFO):
        log.handle(log.makeRecord(log.name, level, __file__, 0, "request", (), None, extra={"fields": fields}))


@cache
def _timer(method: str, route: str, status: str) -> Histogram:
    return metrics.REQUESTS.labels(method, route, status)
