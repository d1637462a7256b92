"""Checks that the installed wheel serves a hint, a translation and the widget, with no compiler on the PATH.

Run it with the Python of an environment that holds only the wheel and its dependencies.
"""

import json
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from urllib.request import urlopen

THREE_FOR_ONE = "B:W17,18,22,25,29,31,32:B1,4,5,9,10,13,16"


def get(url: str) -> bytes:
    """Waits for the server to start."""
    give_up = time.monotonic() + 120
    while time.monotonic() < give_up:
        with suppress(OSError), urlopen(url) as answer:
            return bytes(answer.read())
        time.sleep(0.2)
    sys.exit(f"{url} was not answered.")


def main() -> None:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    environment = {"PATH": str(Path(sys.executable).parent), "CHECKERS_LOG_LEVEL": "warning"}
    command = ["checkers", "serve", "--port", str(port)]
    with tempfile.TemporaryDirectory() as folder, subprocess.Popen(command, cwd=folder, env=environment) as server:
        try:
            hint = json.loads(get(f"http://127.0.0.1:{port}/v1/position/hint?fen={THREE_FOR_ONE}"))
            levels = json.loads(get(f"http://127.0.0.1:{port}/v1/levels?lang=de"))
            widget = get(f"http://127.0.0.1:{port}/widget.js")
        finally:
            server.terminate()
    assert hint["move"]["notation"] == "9-14", hint
    assert levels["items"][0]["title"] == "Anfänger", levels
    assert b"checkers-board" in widget
    print("The wheel's hint:", hint["reasons"][0]["text"])


if __name__ == "__main__":
    main()
