"""Gunicorn's gevent worker, with problem documents for what it refuses by itself. Gunicorn has no hook for that."""

import json
import socket
from contextlib import suppress
from typing import Any

import gevent
import h11
from gunicorn.http.errors import LimitRequestHeaders, LimitRequestLine, ParseException
from gunicorn.workers.ggevent import GeventWorker

from service.problems import MEDIA_TYPE, problem_document

# What is left of a refused request is read and dropped at this pace, and for this long.
PIECE_BYTES, REST_SECONDS, LINGER_SECONDS = 65_536, 0.001, 2


class Worker(GeventWorker):  # type: ignore[misc]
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
