"""Times PDN imports on a running server, beside pydraughts, while another client plays.

    python -m benchmarks.pdn_import [--games 1000 10000] [--postgresql] [--workers 1] [--beside CHECKERS]

`--beside` names the `checkers` command of another installation, such as the last release, to time in the same run.

Linux only: peak memory is read from /proc. Needs pydraughts.
"""

import argparse
import json
import random
import re
import tempfile
import threading
import time
from contextlib import ExitStack
from importlib import import_module
from itertools import product
from pathlib import Path

from harness import Postgres, Server, call
from service.engine import Tables
from service.notation.fen import read_fen
from service.notation.pdn import GameRecord, read_pdn, write_pdn
from service.rules import GameState, starting_position

PEER_GAMES = 20
TOKEN = "benchmark" * 4


def collection(count: int) -> list[str]:
    """Seeded random games, played to their end."""
    rng, records = random.Random(21), []
    for number in range(count):
        state, moves = GameState(starting_position()), []
        while choices := state.legal_moves:
            moves.append(rng.choice(choices))
            state = state.play(moves[-1])
        tags = {"Event": f"Game {number}", "Date": "2024.03.09", "Black": f"Zoë {number}", "White": f"René {number}"}
        records.append(write_pdn([GameRecord(tags, starting_position(), tuple(moves), state.result)]))
    return records


def play_until(server: Server, done: threading.Event, waits: list[float]) -> None:
    """Stored moves and undos, about 40 a second."""
    connection = server.connect()
    url = f"/v1/games/{call(connection, 'POST', '/v1/games', token=TOKEN).body['id']}"
    while not done.wait(0.025):
        action, body = ("undo", None) if len(waits) % 2 else ("moves", {"move": "11-15"})
        started = time.perf_counter()
        answer = call(connection, "POST", f"{url}/{action}", body, TOKEN)
        waits.append(1000 * (time.perf_counter() - started))
        assert answer.status == 200, answer


def measure(server: Server, records: list[str], dry_run: bool) -> str:
    data, connection = "\n".join(records).encode(), server.connect(timeout=300)
    done, waits = threading.Event(), list[float]()
    player = threading.Thread(target=play_until, args=(server, done, waits))
    player.start()
    time.sleep(0.5)
    before, idle = server.megabytes("VmRSS"), len(waits)
    headers = {"Authorization": f"Bearer {TOKEN}", "Idempotency-Key": "import"}
    started = time.perf_counter()
    connection.request("POST", f"/v1/games/import?dry_run={dry_run}", data, headers)
    answer = connection.getresponse().read()
    seconds = time.perf_counter() - started
    done.set()
    player.join()
    assert json.loads(answer)["accepted"] == len(records)
    calm, busy = sorted(waits[:idle]), sorted(waits[idle:])
    return (
        f"{len(records):>6,} games, {len(data) / 2**20:4.1f} MB, {'checked' if dry_run else 'stored '} in "
        f"{seconds:5.2f} s ({len(records) / seconds:,.0f}/s), +{server.megabytes('VmHWM') - before:.0f} MB; "
        f"another game's writes: median {busy[len(busy) // 2]:.0f} ms, worst {busy[-1]:.0f} ms "
        f"(idle median {calm[len(calm) // 2]:.0f} ms)"
    )


def beside_pydraughts(records: list[str]) -> str:
    """Both read each game and play it through to its last position, in this process."""
    draughts, pdn = import_module("draughts"), import_module("draughts.PDN")
    started, theirs = time.process_time(), []
    for game in pdn.PDNReader("\n".join(records[:PEER_GAMES])).games:
        board = draughts.Board("english")
        for written in game.moves:
            board.push(draughts.Move(board, steps_move=list(map(int, re.split("[-x]", written)))))
        theirs.append(read_fen(board.fen))
    their_rate = len(theirs) / (time.process_time() - started)
    started = time.process_time()
    parsed = list(read_pdn("\n".join(records).encode()))
    our_rate = len(parsed) / (time.process_time() - started)
    assert theirs == [record.state.position for record in parsed[:PEER_GAMES] if record.state]
    plies = sum(len(record.game.moves) for record in parsed if record.game) / len(parsed)
    return (
        f"Games of {plies:.0f} plies a CPU second: {our_rate:,.0f}; pydraughts {their_rate:.1f} "
        f"({our_rate / their_rate:,.0f} times)"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, nargs="+", default=[1000, 10_000])
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--postgresql", action="store_true")
    parser.add_argument("--beside", type=Path)
    options = parser.parse_args()
    records = collection(max(options.games))
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        cluster = stack.enter_context(Postgres()) if options.postgresql else None
        Tables.open(folder)  # so that building them does not count towards a worker's peak
        for count in options.games:
            for dry_run, other in product((True, False), [None, options.beside] if options.beside else [None]):
                url = cluster.new_database() if cluster else f"sqlite:///{tempfile.mkdtemp(dir=folder)}/games.sqlite3"
                server = Server(url, folder / "other" if other else folder, options.workers)
                if other:
                    server.command[0] = str(other)
                    with server:  # it builds its tables here, outside the worker that is measured
                        pass
                with server:
                    print("other:" if other else "ours: ", measure(server, records[:count], dry_run), flush=True)
    print(beside_pydraughts(records[:1000]))


if __name__ == "__main__":
    main()
