"""The account run: play, imports, changes of token and erasures race through two nodes, which are killed in turn.

    python -m benchmarks.accounts --bursts 3000 --kills 12

A player sends a few requests at once, loses some of the answers, and repeats each request until it is answered. In the
end exactly one token must lead to each player, nothing of an erased player may be stored, each record must equal a
recount, and every match that was acknowledged must be there.
"""

import argparse
import random
import secrets
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from harness import NETWORK_ERRORS, Postgres, Reply, Server, free_port
from harness.receiver import SECRET
from harness.records import listed, recount
from service.play.caller import token_hash
from service.store import Database
from service.store.tables import matches, metadata

LOSS_RATE = 0.15
PATIENCE_SECONDS = 120
ACTIONS = ("play", "play", "play", "computer", "room", "import", "erase match", "choose token", "ask token", "erase")


@dataclass
class Player:
    tokens: list[str]  # the last is the one that they go by
    name: str
    id: str = ""
    is_erased: bool = False
    matches: set[str] = field(default_factory=set)  # those that were acknowledged


def everything_stored(database: Database) -> str:
    with database.read() as connection:
        return str([list(connection.execute(table.select())) for table in metadata.sorted_tables])


def audit(players: Sequence[Player], database: Database, get: Callable[[str, str], Any]) -> Counter[str]:
    """Counts faults. `get` takes a token and a path."""
    stored, faults = everything_stored(database), Counter[str]()
    for player in players:
        if player.is_erased:
            traces = (player.name, player.id, *map(token_hash, player.tokens))
            faults["erased players who left a trace"] += any(trace in stored for trace in traces)
            continue
        own = partial(get, player.tokens[-1])
        leading = [token for token in player.tokens if get(token, "/v1/me")["player_id"] == player.id]
        faults["players without exactly one token"] += leading != player.tokens[-1:]
        faults["records unlike a recount"] += not own("/v1/me").items() >= recount(own).items()
        faults["matches lost"] += len(player.matches - {match["id"] for match in listed(own, "matches")})
    return faults


class Pair:
    """Two players at a time. One who is erased is followed by a new one."""

    def __init__(self, nodes: Sequence[Server], database: Database, seed: str) -> None:
        self.nodes, self.database, self.random = nodes, database, random.Random(seed)
        self.players: list[Player] = []
        self.counts, self.faults = Counter[str](), Counter[str]()

    def request(self, token: str, method: str, path: str, body: Any = None) -> Reply:
        key, give_up = secrets.token_hex(12), time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < give_up:
            with suppress(*NETWORK_ERRORS):
                reply = self.random.choice(self.nodes).call(method, path, body, token, key)
                self.faults["status 500"] += reply.status == 500
                if method != "GET" and self.random.random() < LOSS_RATE:
                    self.counts["answers lost"] += 1
                elif reply.status < 500:
                    if reply.status == 409:
                        self.counts[f"refused as {reply.body['code']}"] += 1
                    return reply
            time.sleep(0.02)
        raise RuntimeError(f"{method} {path} was never answered")

    def sign_up(self) -> Player:
        """The change of token tells this player from one whom a request starts after their erasure."""
        player = Player([secrets.token_hex(16), secrets.token_hex(16)], f"n{secrets.token_hex(8)}")
        self.request(player.tokens[0], "POST", "/v1/me/token", {"token": player.tokens[1]})
        player.id = self.request(player.tokens[1], "GET", "/v1/me").body["player_id"]
        self.players.append(player)
        return player

    def play(self, stop: threading.Event) -> None:
        player, other = self.sign_up(), self.sign_up()
        with ThreadPoolExecutor(3) as threads:
            while not stop.is_set():
                actions, held = self.random.choices(ACTIONS, k=self.random.randint(1, 3)), len(player.tokens)
                list(threads.map(partial(self._do, player, player.tokens[-1], other), actions))
                self.counts.update(bursts=1, **{"changes of token": len(player.tokens) - held})
                if "erase" in actions:
                    self._finish_erasure(player)
                    player = self.sign_up()
                else:
                    self.faults["tokens changed twice"] += len(set(player.tokens[held:])) > 1
                    player.tokens[:] = dict.fromkeys(player.tokens)
                player, other = other, player

    def _do(self, player: Player, token: str, other: Player, action: str) -> None:
        post = partial(self.request, token, "POST")
        time.sleep(self.random.uniform(0, 0.03))
        if action == "erase":
            if self.request(token, "DELETE", "/v1/me").status == 204:
                self.faults["erasures answered too soon"] += self._is_seated(player)
        elif action.endswith("token"):
            reply = post("/v1/me/token", {"token": secrets.token_hex(16)} if action == "choose token" else None)
            player.tokens += [reply.body["token"]] if reply.status == 200 else []
        elif action == "import":
            self._import(player, token)
        elif action in ("computer", "erase match"):
            game = post("/v1/games", {"red": {"name": player.name}, "white": {"computer": "easy"}})
            if game.status == 201:
                player.matches.add(match_id := game.body["match_id"])
                post(f"/v1/games/{game.body['id']}/resign")
                if action == "erase match":
                    self.request(token, "DELETE", f"/v1/matches/{match_id}?erase=true")
                    player.matches.discard(match_id)
        else:
            room = post("/v1/rooms", {"name": player.name, "color": "red", "move_seconds": 3600})
            if room.status == 201:
                player.matches.add(room.body["id"])
                if action == "play":
                    self._meet(token, other, room.body)

    def _import(self, player: Player, token: str) -> None:
        archive = f'[Black "{player.name}"] 1. 11-15 23-19 1-0\n' * self.random.choice([1, 60, 160])
        reply = self.request(token, "POST", "/v1/games/import", archive.encode())
        if reply.status == 200:
            player.matches |= {game["id"].removesuffix("-1") for game in reply.body["games"]}
            self.counts["games imported"] += reply.body["accepted"]

    def _meet(self, token: str, other: Player, room: Any) -> None:
        joined = self.request(other.tokens[-1], "POST", f"/v1/rooms/{room['room_code']}/join", {"name": other.name})
        if joined.status == 200:
            other.matches.add(room["id"])
            path = f"/v1/games/{joined.body['game']['id']}"
            self.request(token, "POST", f"{path}/moves", {"move": "11-15"})
            self.request(self.random.choice([token, other.tokens[-1]]), "POST", f"{path}/resign")
            self.counts["games between people"] += 1

    def _is_seated(self, player: Player) -> bool:
        owner = token_hash(player.tokens[0])
        query = matches.select().where((matches.c.red_owner == owner) | (matches.c.white_owner == owner))
        with self.database.read() as connection:
            return connection.execute(query.limit(1)).first() is not None

    def _finish_erasure(self, player: Player) -> None:
        """The token may have changed before the erasure. A request that came after it has started a new player."""
        for token in player.tokens[1:]:
            self.request(token, "DELETE", "/v1/me")
        player.is_erased = True
        self.counts["players erased"] += 1


def run(
    url: str, data_dir: Path, bursts: int, kills: int, pairs: int = 6, seed: int = 1
) -> tuple[Counter[str], Counter[str]]:
    """What happened, and the faults found. Nothing listens for the webhooks, so all of them stay queued."""
    settings = {"CHECKERS_WEBHOOK_URL": f"http://127.0.0.1:{free_port()}/", "CHECKERS_WEBHOOK_SECRET": SECRET}
    nodes = first, second = Server(url, data_dir, 1, settings), Server(url, data_dir, 1, settings)
    chaos, stop, database = random.Random(seed), threading.Event(), Database(url)
    groups = [Pair(nodes, database, f"{seed} {number}") for number in range(pairs)]
    with first, second, ThreadPoolExecutor(pairs) as threads:
        playing = [threads.submit(pair.play, stop) for pair in groups]
        try:
            for step in range(1, kills + 2):
                while sum(pair.counts["bursts"] for pair in groups) < bursts * step // (kills + 1):
                    if any(future.done() for future in playing):
                        break
                    time.sleep(0.05)
                if step <= kills:
                    (node := chaos.choice(nodes)).kill()
                    node.start()
        finally:
            stop.set()
        for future in playing:
            future.result()
        players = [player for pair in groups for player in pair.players]
        faults = audit(players, database, lambda token, path: groups[0].request(token, "GET", path).body)
        faults["tracebacks logged"] = (first.log + second.log).count("Traceback")
    database.close()
    totals = Counter({"node kills": kills, "players": len(players)})
    for pair in groups:
        totals.update(pair.counts)
        faults.update(pair.faults)
    return totals, faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for name, default in {"bursts": 3000, "kills": 12, "pairs": 6, "seed": 1}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    parser.add_argument("--sqlite", action="store_true")
    options = vars(parser.parse_args())
    with nullcontext() if options.pop("sqlite") else Postgres() as postgres, tempfile.TemporaryDirectory() as folder:
        url = postgres.new_database() if postgres else f"sqlite:///{folder}/accounts.sqlite3"
        totals, faults = run(url, Path(folder), **options)
    for name, count in [*sorted(totals.items()), *faults.items()]:
        print(f"{count:8,}  {name}")
    raise SystemExit(any(faults.values()))


if __name__ == "__main__":
    main()
