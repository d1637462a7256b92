"""Times `checkers copy` from SQLite to PostgreSQL and back, for some games and for a tenth as many."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import click

from benchmarks.load.scale import BASE, fill
from harness import Postgres


def copy(source: str, target: str, kill_after: float | None = None) -> str:
    command, started = [str(Path(sys.executable).with_name("checkers")), "copy", target], time.monotonic()
    process = subprocess.Popen(command, env=os.environ | {"DATABASE_URL": source}, stdout=subprocess.DEVNULL)
    if kill_after:
        time.sleep(kill_after)
        process.kill()
    _, status, usage = os.wait4(process.pid, 0)
    assert bool(status) == bool(kill_after)
    return f"{time.monotonic() - started:.1f} s, {usage.ru_maxrss / 1024:.0f} MB"


@click.command(help=__doc__)
@click.option("--games", default=100_000, show_default=True)
def main(games: int) -> None:
    with Postgres() as postgres, tempfile.TemporaryDirectory() as folder:
        for count in (games // 10, games):
            first, back = (f"sqlite:///{folder}/{name}-{count}" for name in ("first", "back"))
            fill(first, count // BASE - 1)
            for source, target in ((first, url := postgres.new_database()), (url, back)):
                if count == games:
                    copy(source, target, kill_after=4)
                click.echo(f"{count:,} games into {target.partition(':')[0]}: {copy(source, target)}")


if __name__ == "__main__":
    main()
