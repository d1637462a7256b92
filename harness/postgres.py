"""A real PostgreSQL."""

import itertools
import os
import shutil
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Self

import psycopg

from harness.client import HOST, free_port
from harness.processes import ps


class Postgres:
    """A throwaway cluster. PostgreSQL refuses to run as root, so root runs it as `postgres`."""

    def __init__(self, fsync: bool = True, standby_of: "Postgres | None" = None) -> None:
        self._primary = standby_of
        self.port = free_port()
        self._fsync = fsync
        self.folder = Path(tempfile.mkdtemp(prefix="checkers-postgres-"))
        self._user = "postgres" if os.geteuid() == 0 else None
        self._names = (f"checkers_{number}" for number in itertools.count())

    @staticmethod
    def programs() -> Path | None:
        """Debian keeps them off the PATH."""
        found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
        return Path(found).resolve().parent if found else None

    def __enter__(self) -> Self:
        if self._user:
            shutil.chown(self.folder, self._user)
        if self._primary:
            self._run("pg_basebackup", "-d", self._primary._url("postgres"), "-R", "--checkpoint=fast", "--no-sync")
        else:
            self._run("initdb", "--auth=trust", "--username=checkers", "--encoding=UTF8", "--no-locale", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(subprocess.CalledProcessError):
            self.crash()
        shutil.rmtree(self.folder)

    def start(self) -> None:
        options = f"-p {self.port} -h {HOST} -k {self.folder} -c fsync={self._fsync}"
        self._run("pg_ctl", "start", "--wait", "--log", str(self.folder / "log"), "-o", options)

    def crash(self) -> None:
        """Stops with no checkpoint, so the next start has to recover."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def promote(self) -> None:
        self._run("pg_ctl", "promote", "--wait")

    def process_ids(self) -> list[int]:
        server = int((self.folder / "data/postmaster.pid").read_text().split()[0])
        return [server, *map(int, ps("pid", "ppid", server))]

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
        command = [str(programs / program), "-D", str(self.folder / "data"), *arguments]
        subprocess.run(command, user=self._user, cwd=self.folder, check=True, capture_output=True)
