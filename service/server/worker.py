"""Gunicorn's gevent worker, made fair to every connection and able to end its streams."""

import gc
import json
import resource
import socket
import sys
from contextlib import suppress
from functools import partial
from typing import Any

import gevent
from gevent.server import StreamServer
from gunicorn.http.errors import LimitRequestHeaders, LimitRequestLine, ParseException
from gunicorn.workers.ggevent import GeventWorker

from service.problems import MEDIA_TYPE, problem_document
from service.sharing import timeslices

_STALLED_SECONDS = 120  # for one read or write; a waiting client causes neither
_LINGER_SECONDS = 2
_PIECE_BYTES = 65_536
_REST_SECONDS = 0.001
_OTHER_FILES = 200
# A request's head is read before it can queue, so gevent's 100 at once would let a burst of connections jump the queue.
_ACCEPTS_AT_ONCE = 4
# How long a search thread may run Python while requests wait. Each system call of a request can cost it that again.
_GIL_SECONDS = 0.0002


class Worker(GeventWorker):  # type: ignore[misc]
    def run(self) -> None:
        sockets = min(self.worker_connections, _raise_file_limit(self.worker_connections + _OTHER_FILES) - _OTHER_FILES)
        if self._services:
            # A worker at its limit accepts nothing, not even a probe, so waiting clients must leave some sockets free.
            limits = self._services.limits
            limits.most_open_connections = min(limits.most_open_connections, sockets * 5 // 6)
        timeslices.install()
        StreamServer.max_accept = _ACCEPTS_AT_ONCE
        sys.setswitchinterval(_GIL_SECONDS)
        gc.freeze()  # or each full collection would walk all that was imported, and stall every connection
        gevent.spawn(self._wind_down_when_told)
        super().run()

    def _wind_down_when_told(self) -> None:
        """Otherwise long polls and streams would run on until the graceful timeout cut them."""
        while self.alive:
            gevent.sleep(0.1)
        if self._services:
            self._services.wind_down()

    @property
    def _services(self) -> Any:
        return getattr(self.wsgi, "extensions", {}).get("checkers")

    def handle_request(self, listener: Any, request: Any, client: socket.socket, address: Any) -> None:
        client.settimeout(_STALLED_SECONDS)
        try:
            super().handle_request(listener, request, client, address)
        except StopIteration:  # how gunicorn closes a connection
            _discard_body(request)
            raise
        if not _discard_body(request):
            raise StopIteration
        # A keep-alive client whose next request is always ready would never let the other connections run.
        if timeslices.is_slice_over():
            gevent.sleep(0)

    def handle_error(self, request: Any, client: socket.socket, address: Any, error: BaseException) -> None:
        """What gunicorn refuses by itself is a problem document too."""
        # The Origin header has not been read, so a list of origins cannot be consulted.
        refuse = partial(_refuse, client, bool(self._services and "*" in self._services.settings.cors_origins))
        if isinstance(error, LimitRequestLine):
            limit = f"{self.cfg.limit_request_line:,} bytes"
            refuse("too_large", f"The request line is over the limit of {limit}: use `resume`, or POST.")
        elif isinstance(error, LimitRequestHeaders):
            limit = f"{self.cfg.limit_request_fields} headers of {self.cfg.limit_request_field_size:,} bytes"
            refuse("too_large", f"The headers are over the limit of {limit}: send less.")
        elif isinstance(error, ParseException):
            refuse("malformed_body", "The request is not well-formed HTTP: percent-encode any spaces.")
        else:
            super().handle_error(request, client, address, error)


def _discard_body(request: Any) -> bool:
    """Whether the end of a refused body came soon. Gunicorn would read on without a pause, and starve the rest."""
    if getattr(request.body.reader, "length", None) == 0:  # there was none, or all of it has been read
        return True
    with suppress(OSError, ParseException), gevent.Timeout(_LINGER_SECONDS, False):
        while request.body.read(_PIECE_BYTES):
            gevent.sleep(_REST_SECONDS)
        return True
    return False


def _refuse(client: socket.socket, any_origin: bool, code: str, detail: str) -> None:
    problem = problem_document(code, detail)
    body = json.dumps(problem)
    head = f"HTTP/1.1 {problem['status']} {problem['title']}\r\nConnection: close\r\n"
    head += "Access-Control-Allow-Origin: *\r\n" * any_origin
    head += f"Content-Type: {MEDIA_TYPE}\r\nContent-Length: {len(body)}\r\n\r\n"
    with suppress(OSError), gevent.Timeout(_LINGER_SECONDS, False):
        client.sendall((head + body).encode())
        # Closing with input unread would reset the connection, and the client might never see the answer.
        client.shutdown(socket.SHUT_WR)
        while client.recv(65536):
            gevent.sleep(_REST_SECONDS)


def _raise_file_limit(wanted: int) -> int:
    """Gives how many of the files wanted may now be open."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < allowed:
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
    return allowed
