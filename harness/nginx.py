"""A real nginx."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from harness.client import HOST, free_port

PROGRAM = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
_SPOOLS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@contextmanager
def nginx(locations: str, port: int | None = None) -> Iterator[int]:
    """Serves these `location` blocks on a loopback port, which it gives."""
    assert PROGRAM, "nginx is not installed"
    port = port or free_port()
    with tempfile.TemporaryDirectory() as folder:
        spools = "".join(f"{kind}_temp_path {folder};" for kind in _SPOOLS)
        http = f"http {{ access_log off; {spools} server {{ listen {HOST}:{port}; {locations} }} }}"
        config = f"daemon off; master_process off; pid {folder}/pid; events {{}} {http}"
        Path(folder, "nginx.conf").write_text(config)
        with subprocess.Popen([PROGRAM, "-p", folder, "-e", "log", "-c", "nginx.conf"]) as process:
            try:
                while process.poll() is None:
                    with suppress(OSError), socket.create_connection((HOST, port)):
                        break
                    time.sleep(0.02)
                yield port
            finally:
                process.terminate()
