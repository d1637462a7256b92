"""Gunicorn's settings. Its own flags and GUNICORN_CMD_ARGS override them."""

import os
import shutil
from pathlib import Path
from typing import Any

from service.server import metrics_folder

worker_class = "service.server.worker.Worker"
logger_class = "service.server.logger.Logger"
worker_connections = 12_000
keepalive = 5  # also the time in which a request's headers must arrive
graceful_timeout = 10
limit_request_line = 8190
preload_app = False
control_socket_disable = True

_METRICS = "PROMETHEUS_MULTIPROC_DIR"


def on_starting(_: Any) -> None:
    os.environ[_METRICS] = metrics_folder.create()


def child_exit(_: Any, worker: Any) -> None:
    """What a worker counted stays in the totals, and what it held open does not."""
    Path(os.environ[_METRICS], f"gauge_livesum_{worker.pid}.db").unlink(missing_ok=True)


def on_exit(_: Any) -> None:
    shutil.rmtree(os.environ[_METRICS], ignore_errors=True)
