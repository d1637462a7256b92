"""What every request passes through: it is given an id, counted against its address, queued, timed and logged."""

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

from flask import Flask, request
from prometheus_client import Histogram
from werkzeug.middleware.proxy_fix import ProxyFix

from service import logs, metrics
from service.api import cors
from service.api.audiences import LongPoll
from service.api.context import QUOTAS, UNTIL_SENT
from service.api.errors import LOGGED
from service.play.runtime.services import Services
from service.quotas import Held, InFlight, Quota, client_of
from service.timeslices import Job, pause, wait_for_turn

log = logging.getLogger("service.requests")

# A node that is busy with one address must not look dead to a probe from the same one.
_PROBES = ("/healthz", "/readyz")
_HELD, _LENGTH, _ROUTE = "checkers.held", "checkers.length", "checkers.route"
_LARGE_PIECE_BYTES = 65_536
_LONG_RUN_SECONDS = 0.1
_REQUEST_ID = re.compile(r"[A-Za-z0-9=;._-]{1,100}")


class Middleware:
    """WSGI middleware, so that it covers every route, and a streamed body to its end."""

    def __init__(self, app: Flask, services: Services) -> None:
        self._inner = app.wsgi_app
        self._limits, self._settings = services.limits, services.settings
        self._in_flight = InFlight(services.settings)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterator[bytes]:
        started, request_id = perf_counter(), self._request_id(environ)
        client = client_of(environ.get("REMOTE_ADDR", ""))
        environ[QUOTAS] = self._limits.of(client)

        is_long_poll = False

        def start(status: str, headers: list[tuple[str, str]], *failure: Any) -> Any:
            environ[_LENGTH] = int(dict(headers).get("Content-Length", 0))
            headers += (("X-Request-ID", request_id), *cors.headers(environ, self._settings.cors_origins))
            outcome = environ, request_id, status[:3], perf_counter() - started, job.longest_run()
            if is_long_poll:
                environ[UNTIL_SENT].callback(_record, *outcome)
            else:
                _record(*outcome)
            return start_response(status, headers, *failure)

        # A probe queues apart from its address's other requests, so it waits for one of them at most.
        job = Job(f"probe {client}" if environ["PATH_INFO"] in _PROBES else client)
        with job, self._in_flight.of(client) as held:
            environ[_HELD] = held
            if not (held.too_many or _is_a_move(environ)):
                wait_for_turn()
            named = logs.request_id.set(request_id)
            try:
                try:
                    if isinstance(body := self._inner(environ, start), LongPoll):
                        is_long_poll = True
                        body = body.wait()(environ, start)
                finally:
                    logs.request_id.reset(named)
                yield from _sent(body, held, environ[_LENGTH], environ.get("gunicorn.socket"))
            finally:
                if kept := environ.get(UNTIL_SENT):
                    with kept:
                        wait_for_turn()  # of many who were woken together, each is answered before any tidies up

    def _request_id(self, environ: WSGIEnvironment) -> str:
        given: str = environ.get("HTTP_X_REQUEST_ID", "")
        return given if self._settings.proxy_hops and _REQUEST_ID.fullmatch(given) else random.randbytes(8).hex()


def install(app: Flask, services: Services) -> None:
    wrapped, hops = Middleware(app, services), services.settings.proxy_hops
    app.wsgi_app = ProxyFix(wrapped, x_for=hops, x_proto=0) if hops else wrapped  # type: ignore[method-assign]
    app.before_request(_count_request)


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


def _is_a_move(environ: WSGIEnvironment) -> bool:
    """A move waits for its turn later, in `actions.move`, once the time of its arrival has been noted."""
    path: str = environ["PATH_INFO"]
    return environ["REQUEST_METHOD"] == "POST" and path.startswith("/v1/games/") and path.endswith("/moves")


def _count_request() -> None:
    environ = request.environ
    if rule := request.url_rule:
        environ[_ROUTE] = environ["REQUEST_METHOD"], rule.rule
    # A page could not read the refusal of a preflight, so that is left to the request that follows it.
    if environ["PATH_INFO"] not in _PROBES and environ["REQUEST_METHOD"] != "OPTIONS":
        environ[_HELD].check()
        environ[QUOTAS].take(Quota.REQUESTS)


def _record(environ: WSGIEnvironment, request_id: str, status: str, seconds: float, longest_run: float) -> None:
    """The route stands for the path, since an id or a room code lets whoever reads the log into the match."""
    method, route = environ.get(_ROUTE, ("other", "unknown"))
    _timer(method, route, status).observe(seconds)
    fields = {"method": method, "route": route, "status": int(status), "ms": round(1000 * seconds, 1)}
    fields |= {"address": environ.get("REMOTE_ADDR"), "request_id": request_id}
    if refusal := environ.get(LOGGED):
        metrics.REFUSALS.labels(refusal["code"]).inc()
        fields |= refusal
    if longest_run > _LONG_RUN_SECONDS:  # a loop that needs `sliced`, or a slow disk
        fields["held_worker_ms"] = round(1000 * longest_run)
    if log.isEnabledFor(level := logging.WARNING if "cause" in fields else logging.INFO):
        log.handle(logs.RequestRecord(level, fields))


@cache
def _timer(method: str, route: str, status: str) -> Histogram:
    return metrics.REQUESTS.labels(method, route, status)
