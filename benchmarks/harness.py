"""Real servers and a real PostgreSQL on loopback, and a small client, for tests and benchmarks."""

import itertools
import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Any, NamedTuple, Self

import psycopg

HOST = "127.0.0.1"
NETWORK_ERRORS = (OSError, HTTPException)


def free_port() -> int:
    with socket.create_server((HOST, 0)) as probe:
        return int(probe.getsockname()[1])


class Reply(NamedTuple):
    status: int
    body: Any


def call(connection: HTTPConnection, method: str, path: str, body: Any = None, token: str = "", key: str = "") -> Reply:
    send(connection, method, path, body, token, key)
    return receive(connection)


def send(connection: HTTPConnection, method: str, path: str, body: Any = None, token: str = "", key: str = "") -> None:
    headers = ({"Authorization": f"Bearer {token}"} if token else {}) | ({"Idempotency-Key": key} if key else {})
    connection.request(method, path, None if body is None else json.dumps(body).encode(), headers)


def receive(connection: HTTPConnection) -> Reply:
    response = connection.getresponse()
    return Reply(response.status, json.loads(response.read() or "null"))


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
        self._environment = {**os.environ, **ours, **(environment or {})}
        self._log = tempfile.TemporaryFile("a+")  # noqa: SIM115
        self.process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.kill()

    def start(self, ready: str = "/readyz") -> Self:
        self.process = subprocess.Popen(
            self.command, env=self._environment, stdout=self._log, stderr=self._log, process_group=0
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
        assert self.process
        return [int(pid) for pid in _ps("pid", "ppid", self.process.pid)]

    def worker_megabytes(self) -> float:
        """The resident memory of the largest worker."""
        assert self.process
        return max(map(int, _ps("rss", "ppid", self.process.pid))) / 1024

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


def megabytes_of(process_ids: Sequence[int], field: str) -> float:
    """A figure from Linux's /proc, such as VmHWM or RssAnon, over some processes."""
    statuses = "".join(Path(f"/proc/{pid}/status").read_text() for pid in process_ids)
    return sum(map(int, re.findall(rf"{field}:\s+(\d+)", statuses))) / 1024


@contextmanager
def frozen(process_ids: Sequence[int]) -> Iterator[None]:
    """Stops processes without ending them. Their sockets stay open, and nothing answers."""

    def tell(what: signal.Signals) -> None:
        for process_id in process_ids:
            with suppress(ProcessLookupError):
                os.kill(process_id, what)

    tell(signal.SIGSTOP)
    try:
        yield
    finally:
        tell(signal.SIGCONT)


def _ps(wanted: str, column: str, value: int) -> list[str]:
    table = subprocess.check_output(["ps", "-A", "-o", f"{wanted}=", "-o", f"{column}="], text=True)
    return [line.split()[0] for line in table.splitlines() if line.split()[1] == str(value)]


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


class Postgres:
    """A throwaway cluster. PostgreSQL refuses to run as root, so root runs it as `postgres`."""

    def __init__(self, fsync: bool = True) -> None:
        self.port = free_port()
        self._fsync = fsync
        self._folder = Path(tempfile.mkdtemp(prefix="checkers-postgres-"))
        self._user = "postgres" if os.geteuid() == 0 else None
        self._names = (f"checkers_{number}" for number in itertools.count())

    @staticmethod
    def programs() -> Path | None:
        """Debian keeps them off the PATH."""
        found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
        return Path(found).resolve().parent if found else None

    def __enter__(self) -> Self:
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--auth=trust", "--username=checkers", "--encoding=UTF8", "--no-locale", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(subprocess.CalledProcessError):
            self.crash()
        shutil.rmtree(self._folder)

    def start(self) -> None:
        options = f"-p {self.port} -c listen_addresses={HOST} -c unix_socket_directories='' -c fsync={self._fsync}"
        self._run("pg_ctl", "start", "--wait", "--log", str(self._folder / "log"), "-o", options)

    def crash(self) -> None:
        """Stops with no checkpoint, so the next start has to recover."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def process_ids(self) -> list[int]:
        server = int((self._folder / "data/postmaster.pid").read_text().split()[0])
        return [server, *map(int, _ps("pid", "ppid", server))]

    def new_database(self, options: str = "") -> str:
        name = next(self._names)
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {options}".encode())
        return self._url(name)

    def _url(self, name: str) -> str:
        return f"postgresql://checkers@{HOST}:{self.port}/{name}"

    def _run(self, program: str, *arguments: str) -> None:
        programs = self.programs()
        assert programs, "PostgreSQL is not installed"
        command = [str(programs / program), "-D", str(self._folder / "data"), *arguments]
        subprocess.run(command, user=self._user, cwd=self._folder, check=True, capture_output=True)
