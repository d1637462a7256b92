"""Both ends of the line protocol that an engine speaks on its standard input and output.

    new                      ->  ready       forget the last game; not timed
    go MS FEN [MOVE ...]     ->  MOVE        think for about MS milliseconds

FEN is the position after the last capture or crowning, and the moves are those played since, so that the engine can
see both draws coming. An answer is written as the API reads moves: `11-15` or `9x18x27`. End of input means quit.
"""

import os
import shlex
import subprocess
import sys
import time
from collections.abc import Callable
from multiprocessing.connection import wait

from service.notation.fen import read_fen, write_fen
from service.notation.moves import replay, write_move
from service.rules import ENGLISH, GameState, Variant

# How much longer than it was given an engine may take, start-up included, before it counts as hung.
PATIENCE_SECONDS = 30.0


class EngineFault(Exception):
    """An engine crashed, hung or gave an answer that the referee cannot use."""


def speak(think: Callable[[GameState, float], str], new_game: Callable[[], object], variant: Variant = ENGLISH) -> None:
    """The engine's end: answers the referee until the input ends."""
    for line in sys.stdin:
        match line.split():
            case ["new"]:
                new_game()
                print("ready", flush=True)
            case ["go", time_ms, fen, *moves]:
                state, _ = replay(GameState(read_fen(fen, variant)), moves)
                print(think(state, float(time_ms)), flush=True)
            case _:
                sys.exit(f"Expected 'new' or 'go MS FEN [MOVE ...]', not {line!r}.")


class Player:
    """The referee's end: one engine's process, started when first needed and again after `close`."""

    def __init__(self, command: str, time_ms: float) -> None:
        self.command = command
        self.time_ms = time_ms
        self._process: subprocess.Popen[bytes] | None = None

    def new_game(self) -> None:
        if (answer := self._ask("new")) != "ready":
            raise EngineFault(f"answered {answer!r} to 'new'")

    def think(self, state: GameState) -> str:
        moves = map(write_move, state.quiet_moves)
        return self._ask(" ".join(["go", f"{self.time_ms:g}", write_fen(state.history[0]), *moves]))

    def close(self) -> None:
        if self._process:
            with self._process:
                self._process.kill()
            self._process = None

    def _ask(self, line: str) -> str:
        if not self._process:
            pipe = subprocess.PIPE
            self._process = subprocess.Popen(shlex.split(self.command), stdin=pipe, stdout=pipe, bufsize=0)
        requests, answers = self._process.stdin, self._process.stdout
        assert requests and answers
        try:
            requests.write(f"{line}\n".encode())
        except BrokenPipeError:
            raise EngineFault(f"crashed before {line!r}") from None
        deadline = time.monotonic() + self.time_ms / 1000 + PATIENCE_SECONDS
        answer = b""
        while not answer.endswith(b"\n"):
            if not wait([answers.fileno()], max(0, deadline - time.monotonic())):
                raise EngineFault(f"hung on {line!r}")
            if not (more := os.read(answers.fileno(), 4096)):
                raise EngineFault(f"crashed on {line!r}")
            answer += more
        return answer.decode(errors="replace").strip()
