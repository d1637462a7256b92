"""Builds the larger tables beside a running service, in a process that takes only idle time."""

import logging
import os
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

from service import logs
from service.tablebase.build import build_every_table

log = logging.getLogger("service.tablebase")

_LOWEST_PRIORITY = 19


def start_building(data_dir: Path, pieces: int, log_level: str) -> subprocess.Popen[bytes]:
    """The builder ends by itself when the other end of its input closes, so it never outlives the service.

    That end is left open across an exec. A stopped build goes on from its last table at the next start.
    """
    command = [sys.executable, "-P", "-m", __name__, str(data_dir), str(pieces), log_level]
    # In a process group of its own, Ctrl-C reaches the service alone.
    builder = subprocess.Popen(command, stdin=subprocess.PIPE, process_group=0)
    assert builder.stdin
    os.set_inheritable(builder.stdin.fileno(), True)
    with suppress(OSError):  # a sandbox may refuse it
        os.setpriority(os.PRIO_PROCESS, builder.pid, _LOWEST_PRIORITY)
    return builder


def _exit_with_the_service() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)


def main(data_dir: str, pieces: str, log_level: str) -> None:
    if sys.platform == "linux":
        # Unlike a low priority alone, this gives the core up the moment that a request wants it.
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    threading.Thread(target=_exit_with_the_service, daemon=True).start()
    logs.configure(log_level)
    log.info("Building the %s-piece endgame tables in the background.", pieces)
    try:
        build_every_table(Path(data_dir), int(pieces), jobs=1)
    except OSError as error:
        log.warning("The %s-piece endgame tables could not be built, so the smaller ones serve: %s", pieces, error)


if __name__ == "__main__":
    main(*sys.argv[1:])
