"""The fault run: clocked matches through two nodes, while nodes and PostgreSQL die or freeze, and replies are lost.

    python -m benchmarks.faults --moves 20000 --kills 20 --restarts 3 --freezes 6

It then checks every acknowledged move against the stored history, every score against its games, every clock
move against the turns that a player chose to sit out, and the webhooks that arrived against what was stored. Their
receiver fails, hangs and refuses in turn. A quarter of the tables play rated games with a total time.
"""

import argparse
import itertools
import math
import random
import re
import subprocess
import tempfile
import threading
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, nullcontext
from pathlib import Path
from typing import Any

from sqlalchemy import select

from harness import NETWORK_ERRORS, Postgres, Reply, Server, frozen, receive, send
from harness.next_release import build_next_release
from harness.receiver import Receiver
from service.match.glicko import Rating
from service.store import Database, Outbox
from service.store.tables import ledger, ratings
from service.webhooks import WEBHOOK_EVENTS

DROP_RATE = 0.03
TIMEOUT_RATE = 0.002  # how often a player lets the clock move for them
PATIENCE_SECONDS = 120
MOVE_SECONDS = 4
ANSWER_SECONDS = 1  # after which a player gives up on a node, and tries the other
FREEZES = ("database freezes", "node freezes", "freezes of both nodes")
BEHAVIOURS = ("healthy", "failing", "hanging", "healthy", "refusing", "dripping", "redirecting")


class Table:
    """Two players, who play one match after another and retry each request until it is answered."""

    def __init__(self, nodes: list[Server], seed: str, rated_pool: int | None = None) -> None:
        """With a `rated_pool` of its own, it plays rated games with a total time of 15 s and that many more."""
        self.rated_pool = rated_pool
        self.nodes, self.random = nodes, random.Random(seed)
        self.tokens = {color: self.random.randbytes(20).hex() for color in ("red", "white")}
        self.matches: list[str] = []
        self.acknowledged: list[tuple[str, int, str]] = []  # game, ply, move
        self.sat_out: set[tuple[str, int]] = set()  # game, ply
        self.left: dict[str, tuple[int, int]] = {}  # by match: the game number and ply at which the players left
        self.counts: Counter[str] = Counter()
        self.longest_wait = 0.0  # for an answer, over all of a request's tries
        self.most_gained_ms = 0.0  # on a total time, from one of a player's moves to the next
        self._times_left: dict[tuple[str, str], int] = {}  # by game and colour
        self.events_owed: Counter[tuple[str, str]] = Counter()  # by game and type

    def request(self, method: str, path: str, body: Any = None, color: str = "red") -> Reply:
        key, started = self.random.randbytes(12).hex(), time.monotonic()
        nodes, failures = itertools.cycle(self.random.sample(self.nodes, len(self.nodes))), Counter[str]()
        while (waited := time.monotonic() - started) < PATIENCE_SECONDS:
            try:
                # Once both nodes have been tried it waits longer each time, or a slow machine might answer none.
                with closing(next(nodes).connect(max(ANSWER_SECONDS, waited / 2))) as connection:
                    send(connection, method, path, body, self.tokens[color], key)
                    if method == "POST" and self.random.random() < DROP_RATE:
                        self.counts["dropped replies"] += 1
                        continue
                    reply = receive(connection)
                if reply.status < 500:
                    self.longest_wait = max(self.longest_wait, time.monotonic() - started)
                    return reply
                self.counts[f"status {reply.status}"] += 1
                failures[reply.body["code"]] += 1
            except NETWORK_ERRORS as error:
                failures[type(error).__name__] += 1
            self.counts["retries"] += 1
            time.sleep(0.02)
        raise RuntimeError(f"{method} {path} was never answered: {dict(failures)}")

    def play(self, stop: threading.Event) -> None:
        while not stop.is_set():
            match = self._meet()
            self.matches.append(match["id"])
            game = match["game"]
            while game:
                if game["status"] == "finished":
                    game = self.request("GET", f"/v1/matches/{match['id']}").body["game"]
                    game = game if game["status"] == "active" else None
                elif stop.is_set():
                    self.left[match["id"]] = game["number"], len(game["moves"])
                    return  # for the clock to finish
                else:
                    game = self._turn(game)

    def _meet(self) -> Any:
        if self.rated_pool is not None:
            seek = {"rated": True, "first_to": 1, "open_seconds": 60, "clock_seconds": 15 + self.rated_pool}
            first, second = (self.request("POST", "/v1/seeks", seek, color).body for color in list(self.tokens))
            while second["status"] == "waiting":  # until their windows are wide enough
                second = self.request("GET", f"/v1/matches/{first['id']}?after={first['version']}&wait=0.5").body
            if self.request("GET", f"/v1/matches/{second['id']}").body["you"] != ["red"]:
                self.tokens = {"red": self.tokens["white"], "white": self.tokens["red"]}
            return second
        settings = {"first_to": 2, "max_games": 3, "move_seconds": MOVE_SECONDS, "forfeit_after": 2}
        if self.random.random() < 0.2:
            return self.request("POST", "/v1/matches", settings | {"white": {"computer": "easy"}}).body
        room = self.request("POST", "/v1/rooms", settings | {"color": "red"}).body
        return self.request("POST", f"/v1/rooms/{room['room_code']}/join", {}, "white").body

    def _turn(self, game: Any) -> Any:
        path = f"/v1/games/{game['id']}"
        if game["players"][game["turn"]]["computer"] or (
            self.rated_pool is None and self.random.random() < TIMEOUT_RATE
        ):
            self.sat_out.add((game["id"], len(game["moves"])))
            return self._next_ply(game)
        move = self.random.choice(game["legal_moves"])["notation"]
        reply = self.request("POST", f"{path}/moves", {"move": move, "version": game["version"]}, game["turn"])
        if reply.status == 200:
            self.acknowledged.append((game["id"], len(game["moves"]), move))
            if self.rated_pool is not None and reply.body["clock"]:
                seat, left = (game["id"], game["turn"]), reply.body["clock"][f"{game['turn']}_ms"]
                self.most_gained_ms = max(self.most_gained_ms, left - self._times_left.get(seat, left))
                self._times_left[seat] = left
            return reply.body
        self.counts["moves refused as late"] += 1
        return reply.body["game"]

    def _next_ply(self, game: Any) -> Any:
        plies = len(game["moves"])
        while len(game["moves"]) == plies and game["status"] == "active":
            game = self.request("GET", f"/v1/games/{game['id']}?after={game['version']}&wait=0.5").body
        return game

    def audit(self) -> Counter[str]:
        """Counts faults."""
        faults: Counter[str] = Counter()
        stored, finished = set(), list[str]()
        for match_id in self.matches:
            match = self.request("GET", f"/v1/matches/{match_id}").body
            games = [self.request("GET", f"/v1/games/{game['id']}").body for game in match["games"] or [match["game"]]]
            winners = Counter(game["result"]["winner"] or "draws" for game in games if _counts(game))
            faults["wrong scores"] += winners != +Counter(match["score"])
            self.events_owed.update([(games[0]["id"], "match.started"), (games[-1]["id"], "match.finished")])
            for game in games:
                history = self.request("GET", f"/v1/games/{game['id']}/moves").body["items"]
                turns = [move["color"] for move in history] + [game["turn"]] * _is_forfeited(game)
                self.events_owed[game["id"], "game.your_turn"] = sum(not game["players"][c]["computer"] for c in turns)
                self.events_owed[game["id"], "game.finished"] = match["status"] != "cancelled"
                if self.rated_pool is not None:
                    finished += [game["id"]] * _counts(game)
                    is_left = (game["number"], len(history)) >= self.left.get(match_id, (math.inf, 0))
                    faults["losses on time while trying"] += _is_forfeited(game) and not is_left
                timeouts = sum(move["source"] == "clock" for move in history) + _is_forfeited(game)
                timeouts *= self.rated_pool is None
                self.events_owed[game["id"], "game.timed_out"] = timeouts
                for ply, move in enumerate(history):
                    self.counts[f"{move['source']} moves stored"] += 1
                    if move["source"] == "player":
                        stored.add((game["id"], ply, move["notation"]))
                    elif move["source"] == "clock":
                        had_left = (game["number"], ply) >= self.left.get(match_id, (math.inf, 0))
                        faults["turns lost while trying"] += not (had_left or (game["id"], ply) in self.sat_out)
        for color in self.tokens:
            entries = self.request("GET", "/v1/me/ratings?limit=100", color=color).body["items"]
            faults["games not rated once"] += sorted(entry["game_id"] for entry in entries) != sorted(finished[-100:])
        faults["moves lost"] = len(set(self.acknowledged) - stored)
        faults["moves doubled or unacknowledged"] = len(stored - set(self.acknowledged))
        faults["matches doubled"] = len(self.listed()) - len(self.matches)
        faults["status 500"] = self.counts["status 500"]
        return faults

    def listed(self, status: str = "") -> list[str]:
        """A list shows matches as they are stored, and settles nothing."""
        ids, query = [], f"limit=100&status={status}" if status else "limit=100"
        page = self.request("GET", f"/v1/matches?{query}").body
        while True:
            ids += [match["id"] for match in page["items"]]
            if not page["next_cursor"]:
                return ids
            page = self.request("GET", f"/v1/matches?{query}&cursor={page['next_cursor']}").body


def _is_forfeited(game: Any) -> bool:
    """Then its last turn was announced, and no move was played in it."""
    return game["status"] == "aborted" or bool(game["result"] and game["result"]["reason"] in ("abandoned", "timeout"))


def _counts(game: Any) -> bool:
    return bool(game["result"] and (game["result"]["winner"] or not _is_forfeited(game)))


def misbehave(receiver: Receiver, stop: threading.Event) -> None:
    for behaviour in itertools.cycle(BEHAVIOURS):
        receiver.behave(behaviour)
        if stop.wait(0.7):
            break
    receiver.behave("healthy")


def upgrade_in_turn(nodes: list[Server], folder: Path) -> None:
    """As the manual says: migrate, and then restart each node on the new build."""
    newer = build_next_release(Path(tempfile.mkdtemp(dir=folder))) | {"CHECKERS_MIGRATE": "off"}
    subprocess.run([nodes[0].command[0], "migrate"], env=nodes[0].environment | newer, check=True)
    for node in nodes:
        time.sleep(MOVE_SECONDS)
        assert node.process
        node.process.terminate()
        node.process.wait()
        node.environment |= newer
        node.start()


def audit_webhooks(receiver: Receiver, url: str, players: list[Table]) -> Counter[str]:
    """Waits for the outbox to empty, and counts faults."""
    database, give_up = Database(url), time.monotonic() + 700
    while Outbox(database).backlog()[0] and time.monotonic() < give_up:
        time.sleep(0.1)
    database.close()
    owed = sum((table.events_owed for table in players), Counter[tuple[str, str]]())
    arrived = Counter((event["data"]["game_id"], event["type"]) for event in receiver.events)
    faults = Counter({"webhooks out of order": 0, "webhooks not verified": receiver.unverified})
    faults["webhooks lost"], faults["webhooks of no stored change"] = (owed - arrived).total(), (arrived - owed).total()
    latest: dict[str, tuple[int, int]] = {}
    for event in receiver.events:
        match_id = event["data"]["match_id"]
        place = event["data"]["version"], list(WEBHOOK_EVENTS).index(event["type"])
        faults["webhooks out of order"] += place <= latest.get(match_id, (0, 0))
        latest[match_id] = place
    return faults


def audit_ratings(url: str) -> int:
    """Counts the ratings that differ from a replay of their ledger."""
    with closing(Database(url)) as database:
        replayed = defaultdict[str, Rating](Rating)
        for entry in database.rows(select(ledger).order_by(ledger.c.games)):
            opponent = Rating(entry.opponent_rating, entry.opponent_deviation)
            replayed[entry.owner] = replayed[entry.owner].after([(opponent, entry.points)])
        rows = database.rows(select(ratings))
        return sum(replayed[row.owner] != (row.rating, row.deviation, row.volatility) for row in rows)


def run(
    postgres: Postgres | None,
    data_dir: Path,
    moves: int,
    kills: int,
    restarts: int,
    freezes: int,
    tables: int = 16,
    seed: int = 1,
    upgrade: bool = False,
) -> tuple[Counter[str], Counter[str]]:
    """What happened, and the faults found. Without `postgres` the nodes share SQLite, and only they meet faults."""
    url = postgres.new_database() if postgres else f"sqlite:///{data_dir}/faults.sqlite3"
    chaos, stop, receiver = random.Random(seed), threading.Event(), Receiver()
    settings = receiver.environment | {"CHECKERS_WEBHOOK_TIMEOUT_SECONDS": "1"}
    troubles = ["node kills"] * kills + ["database restarts"] * (restarts if postgres else 0)
    troubles += itertools.islice(itertools.cycle(FREEZES if postgres else FREEZES[1:]), freezes)
    chaos.shuffle(troubles)
    troubles += ["upgrades"] * upgrade
    first, second = (Server(url, data_dir, 1, settings) for _ in range(2))
    with receiver, first, second, ThreadPoolExecutor(tables + 1) as threads:
        threads.submit(misbehave, receiver, stop)
        players = [
            Table([first, second], f"{seed} {number}", None if number % 4 else number) for number in range(tables)
        ]
        playing = [threads.submit(table.play, stop) for table in players]
        try:
            for step, trouble in enumerate([*troubles, None], 1):
                target = moves * step // (len(troubles) + 1)
                while sum(len(table.acknowledged) for table in players) < target:
                    if any(future.done() for future in playing):
                        break
                    time.sleep(0.05)
                if trouble == "node kills":
                    node = chaos.choice([first, second])
                    node.kill()
                    node.start()
                elif trouble == "upgrades":
                    upgrade_in_turn([first, second], data_dir)
                elif trouble in FREEZES:
                    nodes = chaos.sample([first, second], 1 if trouble == "node freezes" else 2)
                    workers = [pid for node in nodes for pid in node.worker_ids()]
                    with frozen(postgres.process_ids() if postgres and trouble == "database freezes" else workers):
                        time.sleep(chaos.uniform(MOVE_SECONDS + 0.5, 2 * MOVE_SECONDS))
                elif trouble and postgres:
                    postgres.crash()
                    time.sleep(chaos.uniform(0.2, 2 * MOVE_SECONDS))
                    postgres.start()
        finally:
            stop.set()
        for future in playing:
            future.result()
        give_up = time.monotonic() + 60
        while (stuck := sum(len(table.listed("active")) for table in players)) and time.monotonic() < give_up:
            time.sleep(1)
        faults = Counter({"matches stuck": stuck})
        for found in threads.map(Table.audit, players):
            faults.update(found)
        faults.update(audit_webhooks(receiver, url, players))
        faults["ratings unlike their ledger"] = audit_ratings(url)
        log = first.log + second.log
        faults["tracebacks logged"] = log.count("Traceback")
        print(*re.findall("Traceback.*", log)[:2], sep="\n", end="")
    totals = Counter(troubles)
    totals["seconds of the longest wait for an answer"] = math.ceil(max(table.longest_wait for table in players))
    totals["most ms gained on a total time"] = round(max(table.most_gained_ms for table in players))
    totals["webhooks delivered"] = len(receiver.events)
    totals["webhooks delivered again"] = len(receiver.accepted) - len(receiver.events)
    totals["webhook attempts failed or left hanging"] = len(receiver.attempts) - len(receiver.accepted)
    for table in players:
        totals.update(table.counts, matches=len(table.matches))
        totals["moves acknowledged"] += len(table.acknowledged)
    return totals, faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for name, default in {"moves": 20_000, "kills": 20, "restarts": 3, "freezes": 6, "tables": 16, "seed": 1}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    parser.add_argument("--sqlite", action="store_true")
    parser.add_argument("--upgrade", action="store_true", help="upgrade the nodes in turn, at the end")
    options = vars(parser.parse_args())
    with nullcontext() if options.pop("sqlite") else Postgres() as postgres, tempfile.TemporaryDirectory() as folder:
        totals, faults = run(postgres, Path(folder), **options)
    for name, count in [*sorted(totals.items()), *faults.items()]:
        print(f"{count:8,}  {name}")
    raise SystemExit(any(faults.values()))


if __name__ == "__main__":
    main()
