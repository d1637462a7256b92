"""What every request passes through: it is given an id, counted against its address, timed and logged."""

import logging
import random
import re
from collections.abc import Iterable
from functools import cache
from time import perf_counter
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, Request, request
from prometheus_client import Histogram
from werkzeug.middleware.proxy_fix import ProxyFix

from service import logs, metrics
from service.api import cors
from service.api.context import QUOTAS
from service.api.errors import LOGGED
from service.play.services import Services
from service.quotas import Quota, client_of

log = logging.getLogger("service.requests")

# A node that is busy with one address must not look dead to a probe from the same one.
_PROBES = ("/healthz", "/readyz")
_REQUEST_ID = re.compile(r"[A-Za-z0-9=;._-]{1,100}")


class Middleware:
    """WSGI middleware, because Flask's hooks cost more than the work that is done here."""

    def __init__(self, app: Flask, services: Services) -> None:
        self._inner = app.wsgi_app
        self._limits = services.limits
        self._settings = services.settings

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started, request_id = perf_counter(), self._request_id(environ)

        def start(status: str, headers: list[tuple[str, str]], *failure: Any) -> Any:
            headers += (("X-Request-ID", request_id), *cors.headers(environ, self._settings.cors_origins))
            _record(environ, status[:3], perf_counter() - started)
            return start_response(status, headers, *failure)

        named = logs.request_id.set(request_id)
        environ[QUOTAS] = self._limits.of(client_of(environ.get("REMOTE_ADDR", "")))
        try:
            return self._inner(environ, start)
        finally:
            logs.request_id.reset(named)

    def _request_id(self, environ: WSGIEnvironment) -> str:
        given: str = environ.get("HTTP_X_REQUEST_ID", "")
        return given if self._settings.proxy_hops and _REQUEST_ID.fullmatch(given) else random.randbytes(8).hex()


def install(app: Flask, services: Services) -> None:
    wrapped, hops = Middleware(app, services), services.settings.proxy_hops
    app.wsgi_app = ProxyFix(wrapped, x_for=hops, x_proto=0) if hops else wrapped  # type: ignore[method-assign]
    app.before_request(_count_request)


def _count_request() -> None:
    # A page could not read the refusal of a preflight, so that is left to the request that follows it.
    environ = request.environ
    if environ["PATH_INFO"] not in _PROBES and environ["REQUEST_METHOD"] != "OPTIONS":
        environ[QUOTAS].take(Quota.REQUESTS)


def _record(environ: WSGIEnvironment, status: str, seconds: float) -> None:
    """The route stands for the path, since an id or a room code lets whoever reads the log into the match."""
    handled: Request = environ["werkzeug.request"]
    method, route = (handled.method, handled.url_rule.rule) if handled.url_rule else ("other", "unknown")
    _timer(method, route, status).observe(seconds)
    fields = {"method": method, "route": route, "status": int(status), "ms": round(1000 * seconds, 1)}
    fields["address"] = environ.get("REMOTE_ADDR")
    if refusal := environ.get(LOGGED):
        metrics.REFUSALS.labels(refusal["code"]).inc()
        fields |= refusal
    log.log(logging.WARNING if "cause" in fields else logging.INFO, "request", extra={"fields": fields})


@cache
def _timer(method: str, route: str, status: str) -> Histogram:
    return metrics.REQUESTS.labels(method, route, status)
