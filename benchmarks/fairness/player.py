"""The ordinary player: a game on a one-second clock and, meanwhile, moves against the computer, hints and reviews."""

import itertools
import random
import threading
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from benchmarks.fairness.client import Client, Refused
from service.notation.fen import read_fen, write_fen
from service.notation.moves import write_move
from service.rules import Move, Position, after, legal_moves

KINDS = ("move", "reply", "hint", "review")
_MIDDLE_GAME = "B:W18,19,21,22,24,28,29,30,31,32:B1,2,3,4,5,6,7,9,11,12"
_REPLIES = 3  # for each hint and review, which are slower, so that there are enough for a 95th percentile
_nodes = itertools.count(400_000)


class Player:
    def __init__(self, port: int) -> None:
        self._client = Client(port, "192.0.2.1", "player" * 6)
        self._chance = random.Random(next(_nodes))
        self.times = defaultdict[str, list[float]](list)  # in milliseconds, by kind
        self.faults = Counter[str]()

    def play(self, seconds: float, and_until: Callable[[], object] = lambda: None) -> "Player":
        stop = threading.Event()
        with ThreadPoolExecutor(2) as threads:
            running = [threads.submit(part, self._client.another(), stop) for part in (self._on_clock, self._study)]
            time.sleep(seconds)
            and_until()
            stop.set()
            for part in running:
                part.result()
        return self

    def _timed(self, kind: str, ask: Callable[..., Any], path: str, **body: Any) -> Any:
        started = time.perf_counter()
        try:
            return ask(path, **body)
        except Refused as refusal:
            self.faults[f"{kind} refused as {refusal.code}"] += 1
            return None
        finally:
            self.times[kind].append(1000 * (time.perf_counter() - started))

    def _on_clock(self, client: Client, stop: threading.Event) -> None:
        game = None
        while not stop.wait(self._chance.uniform(0.02, 0.06)):
            if game is None or game["result"]:
                game = client.post("/v1/games", move_seconds=1)
            move, plies = self._chance.choice(game["legal_moves"])["path"], len(game["moves"])
            game = self._timed("move", client.post, f"/v1/games/{game['id']}/moves", move=move, version=game["version"])
            self.faults["turns lost"] += game is None or len(game["moves"]) != plies + 1
        if game and not game["result"]:
            client.post(f"/v1/games/{game['id']}/resign", color="red")

    def _study(self, client: Client, stop: threading.Event) -> None:
        """The reply is the same work each time. No hint or review is asked twice, since its answer would be kept."""
        while not stop.wait(0.02):
            game = client.post("/v1/games", fen=_MIDDLE_GAME, white={"computer": "hard"}, seed=1)
            for _ in range(_REPLIES):
                replied = self._timed("reply", client.post, f"/v1/games/{game['id']}/moves", move="4-8")
                self.faults["replies late"] += bool(replied and replied["turn"] == "white")
                client.post(f"/v1/games/{game['id']}/undo")
            self._timed("hint", client.get, f"/v1/position/hint?fen={_MIDDLE_GAME}&nodes={next(_nodes)}")
            self._timed("review", client.get, f"/v1/position/review?{self._two_plies()}")

    def _two_plies(self) -> str:
        """From a position a few quiet moves into the middle game."""
        position, steps = read_fen(_MIDDLE_GAME), list[tuple[Position, Move]]()
        while len(steps) < 6:
            moves = legal_moves(position)
            quiet = [move for move in moves if not any(each.captures for each in legal_moves(after(position, move)))]
            steps.append((position, move := self._chance.choice(quiet or moves)))
            position = after(position, move)
        (start, first), (_, second) = steps[-2:]
        return f"fen={write_fen(start)}&moves={write_move(first)},{write_move(second)}"
