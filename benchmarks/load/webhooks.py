"""What webhooks cost a move, and how soon they arrive: `python -m benchmarks.load.webhooks`."""

import asyncio
import json
import random
import tempfile
import threading
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from statistics import median

import click

from benchmarks.load.material import COUNTED, percentile, random_game
from benchmarks.load.throughput import Request, wrk
from harness import HOST, Postgres, Server, call, free_port
from harness.receiver import SECRET, Receiver
from service.match import Change, MatchSettings, Seat, game_id, seating
from service.play.caller import new_id, token_hash
from service.play.runtime.services import wall_clock
from service.store import Database, Outbox, Store

TOKENS = ("red" * 11, "white" * 7)
_PLIES = 40


class Sink(asyncio.Protocol):
    """A receiver that does as little as it can, since it shares the machine. Each body ends in `]}}`."""

    received = 0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        self._transport = transport

    def data_received(self, data: bytes) -> None:
        if data.endswith(b"]}}"):
            Sink.received += 1
            self._transport.write(b"HTTP/1.1 204 No Content\r\n\r\n")


def start_sink() -> str:
    loop, port = asyncio.new_event_loop(), free_port()
    loop.run_until_complete(loop.create_server(Sink, HOST, port))
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return f"http://{HOST}:{port}/"


def moves_between_people(store: Store, lines: list[list[str]]) -> list[Request]:
    """Each ply of every game in turn. Every one of them tells the other player that it is their turn."""
    red, white = (Seat(token_hash(token)) for token in TOKENS)
    matches = [seating.create(new_id(), MatchSettings(), red, white, 0, wall_clock()) for _ in lines]
    store.save([Change(None, match) for match in matches])
    return [
        ("POST", f"/v1/games/{game_id(match.id, 1)}/moves", TOKENS[ply % 2], json.dumps({"move": line[ply]}))
        for ply in range(_PLIES)
        for match, line in zip(matches, lines, strict=True)
    ]


def compare_rates(urls: list[str], folder: Path, lines: list[list[str]], rounds: int, seconds: int) -> None:
    sending = {"CHECKERS_WEBHOOK_URL": start_sink(), "CHECKERS_WEBHOOK_SECRET": SECRET}
    stores, ratios, rates, in_time = [Store(Database(url)) for url in urls], [], [], []
    with Server(urls[0], folder, 1, COUNTED) as off, Server(urls[1], folder, 1, COUNTED | sending) as on:
        for _ in range(rounds):
            Sink.received = 0
            # wrk builds one request to check the script, and does not send it.
            plans = [[("GET", "/readyz", "", ""), *moves_between_people(store, lines)] for store in stores]
            without, with_them = (wrk(node, plan, seconds).rate for node, plan in zip((off, on), plans, strict=True))
            delivered = Sink.received
            while Outbox(stores[1].database).backlog()[0]:
                time.sleep(0.05)
            ratios.append(with_them / without)
            rates.append((without, with_them))
            in_time.append(delivered / Sink.received)
    without, with_them = map(median, zip(*rates, strict=True))
    print(f"moves a second: {without:,.0f} off, {with_them:,.0f} on")
    print(f"ratio {median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})")
    print(f"delivered before the round's last move: {median(in_time):.0%}")


def measure_delay(url: str, folder: Path, lines: list[list[str]]) -> None:
    """From sending a move until its webhook has been verified, at 100 moves a second."""
    sent = []
    with Receiver() as receiver, Server(url, folder, 1, receiver.environment) as node, closing(node.connect()) as http:
        for method, path, token, body in moves_between_people(Store(Database(url)), lines):
            started = time.time()
            game = call(http, method, path, json.loads(body), token).body
            sent.append((game["id"], game["version"], started))
            with suppress(ValueError):
                time.sleep(started + 0.01 - time.time())
        give_up = time.monotonic() + 30
        while len(receiver.accepted) < len(sent) and time.monotonic() < give_up:
            time.sleep(0.05)
    arrived = {(each.event["data"]["game_id"], each.event["data"]["version"]): each for each in receiver.accepted}
    delays = [1000 * (arrived[game, version].arrived_at - started) for game, version, started in sent]
    print(f"{len(delays):,} deliveries: p50 {median(delays):.0f} ms, p99 {percentile(delays, 99):.0f} ms")


@click.command()
@click.option("--rounds", default=7, show_default=True)
@click.option("--seconds", default=3, show_default=True)
@click.option("--postgresql", is_flag=True)
def main(rounds: int, seconds: int, postgresql: bool) -> None:
    chance = random.Random(1)
    lines = [random_game(chance, _PLIES)[0] for _ in range(max(200, 60 * seconds))]
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        cluster = stack.enter_context(Postgres()) if postgresql else None
        urls = [cluster.new_database() if cluster else f"sqlite:///{folder}/{number}.sqlite3" for number in range(3)]
        compare_rates(urls[:2], folder, lines, rounds, seconds)
        measure_delay(urls[2], folder, lines[:25])


if __name__ == "__main__":
    main()
