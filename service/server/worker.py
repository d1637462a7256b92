"""Gunicorn's gevent worker, with what it has no hook for: a deadline for headers, and problems for its refusals."""

import json
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import gevent
import h11
from gunicorn.http.errors import LimitRequestHeaders, LimitRequestLine, ParseException
from gunicorn.workers.ggevent import GeventWorker

from service.problems import MEDIA_TYPE, problem_document

# What is left of a refused request is read and dropped at this pace, and for this long.
PIECE_BYTES, REST_SECONDS, LINGER_SECONDS = 65_536, 0.001, 2
HEAD_SECONDS = 5


class _Connection:
    """A client's socket, on which the first byte of a request starts the deadline for its headers."""

    def __init__(self, client: socket.socket) -> None:
        self._client = client
        self.head: gevent.Timeout | None = None  # while a request is awaited
        self.is_new = True
        self._unrested = 0

    def recv(self, size: int, flags: int = 0) -> bytes:
        data = self._client.recv(size, flags)
        if self.head and not self.head.pending:
            self.head.start()
        # Between requests gunicorn drops any unread body. Without a rest, a fast sender would hold the worker.
        self._unrested += len(data) if self.head else 0
        if self._unrested > PIECE_BYTES:
            self._unrested = 0
            gevent.sleep(REST_SECONDS)
        return data

    def __getattr__(self, name: str) -> Any:
        return getattr(self._client, name)


class Worker(GeventWorker):  # type: ignore[misc]
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._connections: dict[object, _Connection] = {}  # by greenlet

    def handle(self, listener: socket.socket, client: socket.socket, address: Any) -> None:
        connection = self._connections[gevent.getcurrent()] = _Connection(client)
        try:
            super().handle(listener, connection, address)
        finally:
            del self._connections[gevent.getcurrent()]

    @contextmanager
    def timeout_ctx(self) -> Iterator[None]:
        """Gunicorn waits for each request in this. By itself it would allow the whole keep-alive for the headers."""
        connection = self._connections[gevent.getcurrent()]
        head = connection.head = gevent.Timeout(HEAD_SECONDS)
        try:
            with super().timeout_ctx():
                if connection.is_new:
                    head.start()
                yield
        except gevent.Timeout as timeout:
            if timeout is not head:
                raise
        finally:
            head.close()
            connection.head, connection.is_new = None, False

    def close_idle_connections(self) -> None:
        for connection in list(self._connections.values()):
            if connection.head and not connection.head.pending:
                with suppress(OSError):
                    connection.shutdown(socket.SHUT_RD)

    def handle_error(self, request: Any, client: socket.socket, address: Any, error: BaseException) -> None:
        if isinstance(error, LimitRequestLine):
            limit = f"{self.cfg.limit_request_line:,} bytes"
            self._refuse(client, "too_large", f"The request line is over the limit of {limit}: use `resume`, or POST.")
        elif isinstance(error, LimitRequestHeaders):
            limit = f"{self.cfg.limit_request_fields} headers of {self.cfg.limit_request_field_size:,} bytes"
            self._refuse(client, "too_large", f"The headers are over the limit of {limit}: send less.")
        elif isinstance(error, ParseException):
            self._refuse(client, "malformed_body", "The request is not well-formed HTTP: percent-encode any spaces.")
        else:
            super().handle_error(request, client, address, error)

    def _refuse(self, client: socket.socket, code: str, detail: str) -> None:
        problem = problem_document(code, detail)
        body = json.dumps(problem).encode()
        headers = [("Connection", "close"), ("Content-Type", MEDIA_TYPE), ("Content-Length", str(len(body)))]
        # The Origin header has not been read, so a list of origins cannot be consulted.
        if (services := services_of(self)) and "*" in services.settings.cors_origins:
            headers.append(("Access-Control-Allow-Origin", "*"))
        head = h11.Response(status_code=problem["status"], reason=problem["title"], headers=headers)
        with suppress(OSError), gevent.Timeout(LINGER_SECONDS, False):
            client.sendall(h11.Connection(h11.SERVER).send(head) + body)
            # Closing with input unread would reset the connection, and the client might never see the answer.
            client.shutdown(socket.SHUT_WR)
            while client.recv(PIECE_BYTES):
                gevent.sleep(REST_SECONDS)


def services_of(worker: Any) -> Any:
    """None where the app is not this service, as in the benchmark of bare Flask."""
    return worker.wsgi.extensions.get("checkers")
