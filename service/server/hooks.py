"""Gunicorn's server hooks. They make a worker fair to every connection, and able to end its streams."""

import gc
import resource
import socket
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any
from wsgiref.types import WSGIEnvironment

import gevent
from gevent.server import StreamServer
from gunicorn.http.errors import ParseException

from service.server import metrics_folder
from service.server.worker import LINGER_SECONDS, PIECE_BYTES, REST_SECONDS, services_of
from service.sharing import timeslices

_OTHER_FILES = 200
# A request's head is read before it can queue, so gevent's 100 at once would let a burst of connections jump the queue.
_ACCEPTS_AT_ONCE = 4
# How long a search thread may run Python while requests wait. Each system call of a request can cost it that again.
_GIL_SECONDS = 0.0002


def on_starting(_: Any) -> None:
    metrics_folder.use()


def post_fork(_server: Any, _worker: Any) -> None:
    Path(metrics_folder.use()).mkdir(mode=0o700, exist_ok=True)  # systemd may have cleared it


def post_worker_init(worker: Any) -> None:
    wanted = worker.cfg.worker_connections
    sockets = _raise_file_limit(wanted + _OTHER_FILES) - _OTHER_FILES
    if services := services_of(worker):
        # A worker at its limit accepts nothing, not even a probe, so waiting clients must leave some sockets free.
        services.limits.most_open_connections = min(services.limits.most_open_connections, sockets * 5 // 6)
        gevent.spawn(_wind_down_when_told, worker, services)
    timeslices.install()
    StreamServer.max_accept = _ACCEPTS_AT_ONCE
    sys.setswitchinterval(_GIL_SECONDS)
    gc.freeze()  # or each full collection would walk all that was imported, and stall every connection


def post_request(_worker: Any, _request: Any, environ: WSGIEnvironment, _response: Any) -> None:
    has_body = "CONTENT_LENGTH" in environ or "HTTP_TRANSFER_ENCODING" in environ
    if has_body and not _discard(environ["wsgi.input"]):
        with suppress(OSError):
            environ["gunicorn.socket"].shutdown(socket.SHUT_RDWR)
    # A keep-alive client whose next request is always ready would never let the other connections run.
    if timeslices.is_slice_over():
        gevent.sleep(0)


def child_exit(_: Any, worker: Any) -> None:
    """What a worker counted stays in the totals, and what it held open does not."""
    # This is prometheus_client's `mark_process_dead`. Importing that here would import `ssl` before gevent patches it.
    Path(metrics_folder.use(), f"gauge_livesum_{worker.pid}.db").unlink(missing_ok=True)


def _wind_down_when_told(worker: Any, services: Any) -> None:
    """Otherwise long polls and streams would run on until the graceful timeout cut them."""
    while worker.alive:
        gevent.sleep(0.1)
    services.wind_down()
    worker.close_idle_connections()


def _discard(body: Any) -> bool:
    """Whether the end of a refused body came soon. Gunicorn would read on without a pause, and starve the rest."""
    with suppress(OSError, ParseException), gevent.Timeout(LINGER_SECONDS, False):
        while body.read(PIECE_BYTES):
            gevent.sleep(REST_SECONDS)
        return True
    return False


def _raise_file_limit(wanted: int) -> int:
    """Gives how many of the files wanted may now be open."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < allowed:
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
    return allowed
