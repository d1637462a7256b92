"""A release's folder under releases/, and how a database goes into it and comes out again."""

import json
import sqlite3
import subprocess
from contextlib import closing
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import psycopg
from packaging.version import Version

from harness import Postgres

FOLDER = Path(__file__).with_name("releases")
DIGESTS = FOLDER / "digests.json"
_SQLITE = "sqlite:///"


class Release(NamedTuple):
    version: str

    def file(self, name):
        return FOLDER / self.version / name

    def read(self, name):
        return json.loads(self.file(name).read_text(encoding="utf-8"))

    def digests(self):
        files = sorted((FOLDER / self.version).iterdir())
        return {file.name: sha256(file.read_text(encoding="utf-8").encode()).hexdigest() for file in files}

    def restore(self, url):
        """Into an empty database, with none of today's code."""
        if url.startswith(_SQLITE):
            with closing(sqlite3.connect(url.removeprefix(_SQLITE))) as connection:
                connection.executescript(self.file("sqlite.sql").read_text(encoding="utf-8"))
        else:
            with psycopg.connect(url) as connection:
                connection.execute(self.file("postgresql.sql").read_bytes())


_RECORDED = (Release(path.parent.name) for path in FOLDER.glob("*/interface.json"))
RELEASES = sorted(_RECORDED, key=lambda release: Version(release.version))


def recorded_digests():
    """The SHA-256 of each release's files, as they were when it was recorded."""
    return json.loads(DIGESTS.read_text())


def dump(url):
    if url.startswith(_SQLITE):
        with closing(sqlite3.connect(url.removeprefix(_SQLITE))) as connection:
            return "\n".join(connection.iterdump()) + "\n"
    command = [Postgres.programs() / "pg_dump", "--inserts", "--no-owner", url]
    lines = subprocess.check_output(command, encoding="utf-8").split("\n")
    # Comments and psql's own commands differ from run to run, and the settings from one PostgreSQL to the next.
    return "".join(f"{line}\n" for line in lines if line and not line.startswith(("--", "\\", "SET ")))


def exchange(client, services, step):
    """Takes one recorded step, and gives the status and the body. A step may first let `seconds` pass."""
    if seconds := step.get("seconds"):
        services.now.advance(seconds)
    method, path = step["request"].split()
    options = {name: step[name] for name in ("json", "data", "token", "key") if name in step}
    response = client.open(path, method=method, **options)
    if response.status_code >= 400:
        return [response.status_code, {"code": response.json["code"]}]  # the wording may change
    return [response.status_code, response.json if response.is_json else response.text]
