"""Gunicorn's gevent worker, made fair to every connection and able to end its streams."""

import gc
import json
import resource
import socket
from contextlib import suppress
from http import HTTPStatus
from typing import Any

import gevent
from gunicorn.http.errors import LimitRequestHeaders, LimitRequestLine, ParseException
from gunicorn.workers.ggevent import GeventWorker

_STALLED_SECONDS = 120  # for one read or write; a waiting client causes neither
_LINGER_SECONDS = 2


class Worker(GeventWorker):  # type: ignore[misc]
    def run(self) -> None:
        _raise_file_limit(self.worker_connections + 1000)
        gc.freeze()  # or each full collection would walk all that was imported, and stall every connection
        gevent.spawn(self._wind_down_when_told)
        super().run()

    def _wind_down_when_told(self) -> None:
        """Otherwise long polls and streams would run on until the graceful timeout cut them."""
        while self.alive:
            gevent.sleep(0.1)
        if services := getattr(self.wsgi, "extensions", {}).get("checkers"):
            services.wind_down()

    def handle_request(self, listener: Any, request: Any, client: socket.socket, address: Any) -> None:
        client.settimeout(_STALLED_SECONDS)
        super().handle_request(listener, request, client, address)
        # A keep-alive client whose next request is always ready would never let the other connections run.
        gevent.sleep(0)

    def handle_error(self, request: Any, client: socket.socket, address: Any, error: BaseException) -> None:
        """What gunicorn refuses by itself is a problem document too."""
        if isinstance(error, LimitRequestLine):
            limit = f"{self.cfg.limit_request_line:,} bytes"
            _refuse(client, 413, "too_large", f"The request line is over the limit of {limit}: use `resume`, or POST.")
        elif isinstance(error, LimitRequestHeaders):
            limit = f"{self.cfg.limit_request_fields} headers of {self.cfg.limit_request_field_size:,} bytes"
            _refuse(client, 413, "too_large", f"The headers are over the limit of {limit}: send less.")
        elif isinstance(error, ParseException):
            _refuse(client, 400, "malformed_body", "The request is not well-formed HTTP: percent-encode any spaces.")
        else:
            super().handle_error(request, client, address, error)


def _refuse(client: socket.socket, status: int, code: str, detail: str) -> None:
    title = HTTPStatus(status).phrase
    body = json.dumps({"type": "about:blank", "title": title, "status": status, "code": code, "detail": detail})
    # The Origin header has not been read, and this fixed text tells no page anything.
    head = f"HTTP/1.1 {status} {title}\r\nConnection: close\r\nAccess-Control-Allow-Origin: *\r\n"
    head += f"Content-Type: application/problem+json\r\nContent-Length: {len(body)}\r\n\r\n"
    with suppress(OSError), gevent.Timeout(_LINGER_SECONDS, False):
        client.sendall((head + body).encode())
        # Closing with input unread would reset the connection, and the client might never see the answer.
        client.shutdown(socket.SHUT_WR)
        while client.recv(65536):
            gevent.sleep(0)


def _raise_file_limit(wanted: int) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < allowed:
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
