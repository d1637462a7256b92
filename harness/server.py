"""A real node of the service."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping
from contextlib import suppress
from http.client import HTTPConnection
from pathlib import Path
from typing import Any, Self

from harness.client import HOST, NETWORK_ERRORS, Reply, call, free_port
from harness.processes import megabytes_of, ps


class Server:
    """`checkers serve`, in a process group of its own. It can be killed and started again on the same port."""

    def __init__(
        self, database_url: str, data_dir: Path, workers: int = 1, environment: Mapping[str, str] | None = None
    ) -> None:
        self.port = free_port()
        self.url = f"http://{HOST}:{self.port}"
        self.database_url = database_url
        self.workers = workers
        self.command = [str(Path(sys.executable).with_name("checkers")), "serve"]
        self.command += ["--port", str(self.port), "--workers", str(workers)]
        # All of the load comes from one address.
        ours = {"DATABASE_URL": database_url, "CHECKERS_DATA_DIR": str(data_dir), "CHECKERS_RATE_LIMIT": "off"}
        self._scratch = tempfile.TemporaryDirectory()  # for what a killed server leaves behind
        ours |= {"TMPDIR": self._scratch.name, "CHECKERS_TABLE_PIECES": "4"}  # so that no table is built meanwhile
        self.environment = {**os.environ, **ours, **(environment or {})}
        self._log = tempfile.TemporaryFile("a+")  # noqa: SIM115
        self.process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.kill()

    def start(self, ready: str = "/readyz") -> Self:
        self.process = subprocess.Popen(
            self.command, env=self.environment, stdout=self._log, stderr=self._log, process_group=0
        )
        return self.wait_until(ready)

    def wait_until(self, path: str = "/readyz") -> Self:
        give_up = time.monotonic() + 90
        while self.process and self.process.poll() is None and time.monotonic() < give_up:
            with suppress(*NETWORK_ERRORS):
                if self.call("GET", path).status == 200:
                    return self
            time.sleep(0.05)
        raise RuntimeError(f"The server did not become ready:\n{self.log}")

    def kill(self) -> None:
        if self.process:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
            self.process = None

    @property
    def log(self) -> str:
        self._log.seek(0)
        return self._log.read()

    def worker_ids(self) -> list[int]:
        """They are forks of the server. The process that builds the endgame tables is not."""
        assert self.process
        own = ps("args", "pid", self.process.pid)
        return [pid for pid in map(int, ps("pid", "ppid", self.process.pid)) if ps("args", "pid", pid) == own]

    def worker_megabytes(self) -> float:
        """The resident memory of the largest worker."""
        assert self.process
        return max(map(int, ps("rss", "ppid", self.process.pid))) / 1024

    def megabytes(self, field: str) -> float:
        return megabytes_of(self.worker_ids(), field)

    def connect(self, timeout: float = 70) -> HTTPConnection:
        return HTTPConnection(HOST, self.port, timeout=timeout)

    def call(self, method: str, path: str, body: Any = None, token: str = "", key: str = "") -> Reply:
        connection = self.connect()
        try:
            return call(connection, method, path, body, token, key)
        finally:
            connection.close()
