"""A real Redis, for limits that nodes share."""

import socket
import subprocess
import tempfile
import time
from contextlib import suppress
from typing import Self

from harness.client import HOST, free_port


class Redis:
    """A throwaway server that keeps nothing on disk."""

    def __init__(self) -> None:
        self.port = free_port()
        self.url = f"redis://{HOST}:{self.port}/0"

    def __enter__(self) -> Self:
        command = ["redis-server", "--bind", HOST, "--port", str(self.port), "--save", ""]
        self._process = subprocess.Popen(command, stdout=subprocess.DEVNULL, cwd=tempfile.gettempdir())
        while self._process.poll() is None:
            with suppress(OSError), socket.create_connection((HOST, self.port)):
                return self
            time.sleep(0.02)
        raise RuntimeError("Redis did not start")

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.wait()
