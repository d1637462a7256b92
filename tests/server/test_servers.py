"""Promises that only real servers can show: races between workers, kills, outages and shutdown."""

import random
import shutil
import subprocess
import sys
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from benchmarks import faults
from harness import Server, call, receive, send
from tests.support import ADA

ROOT = Path(__file__).parents[2]


def at_once(node, requests):
    barrier = threading.Barrier(len(requests))

    def post(request):
        connection = node.connect()
        connection.connect()
        barrier.wait()
        return call(connection, "POST", *request)

    with ThreadPoolExecutor(len(requests)) as threads:
        return list(threads.map(post, requests))


@pytest.mark.storage
def test_races_across_two_workers_have_one_winner(server):
    node = server(workers=2)
    for round_number in range(5):
        game = node.call("POST", "/v1/games", token=ADA).body
        path = f"/v1/games/{game['id']}/moves"
        replies = at_once(node, [(path, {"move": move["path"]}, ADA) for move in game["legal_moves"] * 3])
        (landed,) = [reply.body for reply in replies if reply.status == 200]
        assert node.call("GET", f"/v1/games/{game['id']}").body["moves"] == landed["moves"]

        repeats = at_once(node, [("/v1/games", {}, ADA, f"key {round_number}")] * 10)
        assert len({(reply.status, reply.body["id"]) for reply in repeats}) == 1

        code = node.call("POST", "/v1/rooms").body["room_code"]
        assert Counter(reply.status for reply in at_once(node, [(f"/v1/rooms/{code}/join",)] * 10)) == {200: 1, 404: 9}

        seekers = Counter(reply.body["id"] for reply in at_once(node, [("/v1/seeks",)] * 40))
        assert list(seekers.values()) == [2] * 20


@pytest.mark.storage
def test_sigkill_during_a_match_loses_and_doubles_no_move(server):
    node, chance, played, winners = server(), random.Random(1), [], Counter()
    match = node.call("POST", "/v1/matches", {"white": {"computer": "medium"}, "first_to": 2, "seed": 1}, ADA).body
    path = f"/v1/matches/{match['id']}"
    while match["status"] == "active":
        game = match["game"]
        if game["turn"] == "red":
            move = chance.choice(game["legal_moves"])["notation"]
            request = ("POST", f"/v1/games/{game['id']}/moves", {"move": move}, ADA, f"move {len(played)}")
            if len(played) in (2, 8, 14):
                send(connection := node.connect(), *request)
                # Killed as the request arrives, then once it has committed, then once it has been answered.
                if len(played) == 8:
                    node.call("GET", f"{path}?after={match['version']}")
                if len(played) == 14:
                    receive(connection)
                node.kill()
                node.start()
            assert node.call(*request).status == 200
            played.append(move)
        match = node.call("GET", f"{path}?after={match['version']}&wait=30").body
    stored = []
    for game in match["games"]:
        history = node.call("GET", f"/v1/games/{game['id']}/moves").body["items"]
        stored += [move["notation"] for move in history if move["source"] == "player"]
        winners[node.call("GET", f"/v1/games/{game['id']}").body["result"]["winner"] or "draws"] += 1
    assert len(played) > 14 and stored == played
    assert winners == +Counter(match["score"])


@pytest.mark.storage
def test_nodes_that_start_together_migrate_once(database_url):
    program = "import sys, service.store as s; print(flush=True); input(); s.Database(sys.argv[1]).migrate()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    nodes = [subprocess.Popen([sys.executable, "-c", program, database_url], bufsize=0, **pipes) for _ in range(3)]
    for node in nodes:
        node.stdout.readline()
    for node in nodes:
        node.stdin.write(b"\n")
    assert [node.wait(60) for node in nodes] == [0, 0, 0]


def test_nodes_outlive_their_database_and_recover_without_a_restart(postgres, data_dir):
    url = postgres.new_database()
    with Server(url, data_dir) as node:
        game = node.call("POST", "/v1/games", token=ADA).body
        path, late = f"/v1/games/{game['id']}", Server(url, data_dir)
        send(waiter := node.connect(), "GET", f"/v1/matches/{game['match_id']}/events")
        events = waiter.getresponse()
        try:
            postgres.crash()
            try:
                late.start(ready="/healthz")
                for each in (node, late):
                    assert each.call("GET", "/v1/position/hint?nodes=100").status == 200
                    assert each.call("GET", "/readyz").status == 503
                    assert each.call("GET", path).body["code"] == "database_unavailable"
            finally:
                postgres.start()
            assert late.wait_until().call("POST", f"{path}/moves", {"move": "11-15"}, ADA).status == 200
        finally:
            late.kill()
        assert b"id: 2\n" in events
        assert node.call("GET", path).body["moves"] == ["11-15"]


def test_shutdown_ends_streams_and_long_polls_cleanly(server):
    node = server()
    path = "/v1/matches/" + node.call("POST", "/v1/matches").body["id"]
    send(poll := node.connect(), "GET", f"{path}?after=1&wait=55")
    send(stream := node.connect(), "GET", f"{path}/events")
    events = stream.getresponse()
    node.process.terminate()
    assert receive(poll).body["version"] == 1
    assert b"id: 1\n" in events.read()
    assert node.process.wait(30) == 0 and "graceful timeout" not in node.log


def test_gunicorn_in_a_checkout_gives_the_same_service(database_url, data_dir, monkeypatch):
    monkeypatch.chdir(ROOT)
    node = Server(database_url, data_dir)
    node.command = [sys.executable, "-m", "gunicorn", "--bind", f"127.0.0.1:{node.port}", "wsgi:app"]
    with node:
        assert len(node.call("POST", "/v1/games", {"red": {"computer": "easy"}}).body["moves"]) == 1
        assert "service.server.worker.Worker" in node.log


@pytest.mark.skipif(not (shutil.which("curl") and shutil.which("jq")), reason="needs curl and jq")
def test_the_example_plays_a_first_to_three_match_with_curl_and_jq(server):
    node = server()
    lines = subprocess.check_output([ROOT / "examples/play-match.sh", node.url], text=True).splitlines()
    match = node.call("GET", "/v1/matches/" + lines[-1].split()[1].rstrip(":")).body
    assert (match["status"], match["score"][match["winner"]], len(match["games"])) == ("finished", 3, len(lines) - 1)


def test_a_short_fault_run_loses_nothing(postgres, data_dir):
    totals, found = faults.run(postgres, data_dir, moves=1000, kills=2, restarts=1, freezes=1, tables=6)
    assert totals["moves acknowledged"] >= 1000 and totals["dropped replies"]
    assert totals["webhooks delivered"] >= 1000 and totals["webhook attempts failed or left hanging"]
    assert not any(found.values()), found
