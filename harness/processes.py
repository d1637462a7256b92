"""Finding, measuring and freezing processes."""

import os
import re
import signal
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path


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


def ps(wanted: str, column: str, value: int) -> list[str]:
    table = subprocess.check_output(["ps", "-A", "-o", f"{wanted}=", "-o", f"{column}="], text=True)
    return [line.split()[0] for line in table.splitlines() if line.split()[1] == str(value)]
