"""Records this version's interface, migrations, puzzles and databases under releases/: `make snapshot`."""

import json
import random
import secrets
import sys
import tempfile
import tomllib
from pathlib import Path
from unittest.mock import patch

from harness import Postgres
from service.app import create_app
from service.play.runtime.services import Services
from service.rules import RULE_SETS
from service.settings import Settings
from tests.contract.every_match import write_every_kind
from tests.contract.interface import interface, migrations, puzzles
from tests.contract.snapshots import DIGESTS, Release, dump, exchange, recorded_digests
from tests.contract.tools import ROOT
from tests.support import ADA, BEN, Client, Clock, ok

VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]


def reads(client):
    """Every list, and everything that can be read of every match."""
    matches = {}
    for token in (ADA, BEN):
        page = ok(client.get("/v1/matches?limit=100", token=token))
        assert not page["next_cursor"]
        matches |= {match["id"]: match for match in page["items"]}
        yield from ({"request": f"GET /v1/{kind}?limit=100", "token": token} for kind in ("matches", "games"))
    for match in matches.values():
        yield {"request": f"GET /v1/matches/{match['id']}/pdn"}
        yield from ({"request": f"GET /v1/games/{game['id']}/moves"} for game in match["games"])


def write_database(url, data_dir):
    """Ids and seeds are made repeatable, so that both databases hold the same matches."""
    chance = random.Random(1)
    repeatable = {"choice": chance.choice, "randbits": chance.getrandbits, "token_bytes": chance.randbytes}
    services = Services(Settings(DATABASE_URL=url, data_dir=data_dir, rate_limit=False), Clock())
    try:
        client = Client(create_app(services))
        with patch.multiple(secrets, **repeatable):
            next_steps = write_every_kind(client, services)
        script, now = dump(url), services.now()
        steps = [step | {"answer": exchange(client, services, step)} for step in [*reads(client), *next_steps]]
        return script, {"now": now, "steps": steps}, interface(client.application)
    finally:
        services.close()


def main():
    if VERSION in recorded_digests():
        sys.exit(f"{VERSION} has been recorded, and a record never changes: raise the version in pyproject.toml.")
    with tempfile.TemporaryDirectory() as folder, Postgres() as cluster:
        sqlite, answers, described = write_database(f"sqlite:///{folder}/release.sqlite3", Path(folder))
        postgresql, its_answers, _ = write_database(cluster.new_database(), Path(folder))
    assert answers == its_answers, "SQLite and PostgreSQL answered differently"
    others = {name: puzzles(None, name) for name in RULE_SETS if name != "english"}
    documents = {"interface": described, "migrations": migrations(), "answers": answers, "puzzles": puzzles() | others}
    files = {f"{name}.json": json.dumps(value, separators=(",", ":")) + "\n" for name, value in documents.items()}
    for name, text in (files | {"sqlite.sql": sqlite, "postgresql.sql": postgresql}).items():
        path = Release(VERSION).file(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    DIGESTS.write_text(json.dumps(recorded_digests() | {VERSION: Release(VERSION).digests()}, indent=2) + "\n")
    print(f"Recorded {VERSION} in {path.parent.relative_to(ROOT)}: commit it, then tag v{VERSION}.")


if __name__ == "__main__":
    main()
