"""What an operator relies on, shown on real servers: limits, logs, metrics, backups and a full disk."""

import json
import os
import resource
import shutil
import signal
import sqlite3
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from click.testing import CliRunner
from prometheus_client.parser import text_string_to_metric_families

from benchmarks.load import edges
from benchmarks.load.cases import CASES
from harness import Redis, Server, receive, send
from service.commands import main
from tests.support import ADA

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")


@pytest.fixture(scope="module")
def node(tmp_path_factory, data_dir):
    with Server(f"sqlite:///{tmp_path_factory.mktemp('node')}/test.sqlite3", data_dir, workers=2) as running:
        yield running


def eventually(check):
    give_up = time.monotonic() + 60
    while not check():
        assert time.monotonic() < give_up
        time.sleep(0.05)


def metric(node, name, **labels):
    send(connection := node.connect(), "GET", "/metrics")
    with closing(connection):
        families = text_string_to_metric_families(connection.getresponse().read().decode())
    samples = [sample for family in families for sample in family.samples]
    return sum(sample.value for sample in samples if sample.name == name and labels.items() <= sample.labels.items())


def test_metrics_add_up_across_workers_and_outlive_one(node):
    eventually(lambda: len(node.worker_ids()) == 2)
    path = f"/v1/matches/{node.call('POST', '/v1/matches').body['id']}/events"
    streams, workers = [node.connect(), node.connect()], node.worker_ids()
    for paused, stream in zip(workers, streams, strict=True):
        os.kill(paused, signal.SIGSTOP)  # so that the other one answers
        try:
            assert [node.call("GET", "/v1/levels").status for _ in range(3)] == [200] * 3
            send(stream, "GET", path)
            stream.events = stream.getresponse()
        finally:
            os.kill(paused, signal.SIGCONT)
    assert metric(node, "checkers_waiting_clients") == 2
    os.kill(workers[0], signal.SIGKILL)
    eventually(lambda: workers[0] not in node.worker_ids() and metric(node, "checkers_waiting_clients") == 1)
    assert metric(node, "checkers_request_seconds_count", route="/v1/levels", status="200") == 6


def test_every_log_line_is_json_and_none_holds_a_token_an_id_or_a_room_code(node):
    room = node.call("POST", "/v1/rooms").body
    node.call("GET", f"/v1/rooms/{room['room_code']}?token={room['token']}", token=room["token"])
    node.call("GET", f"/{room['token']}", token=room["token"] + " !")
    send(connection := node.connect(), "POST", f"/v1/matches/{room['id']}/resign", token=room["token"])
    request_id = connection.getresponse().headers["X-Request-ID"]
    (line,) = [line for line in map(json.loads, node.log.splitlines()) if line["request_id"] == request_id]
    assert (line["route"], line["status"], line["code"]) == ("/v1/matches/<match_id>/resign", 409, "not_allowed_now")
    assert not any(room[secret] in node.log for secret in ("token", "id", "room_code"))


@linux_only
@pytest.mark.parametrize("case", [case for case in CASES if not case.slow], ids=lambda case: case.name)
def test_a_limit_holds_at_its_edge_and_far_past_it_in_bounded_memory(node, case):
    edges.cap_memory(node)
    edges.try_case(node, case)


def test_what_the_http_server_refuses_by_itself_is_a_problem_too(node):
    assert node.call("GET", "/v1/position?moves=" + "+" * 8200).body["code"] == "too_large"
    connection = node.connect()
    connection.request("POST", "/v1/games", iter([b"{}", b" " * 70_000]))
    assert receive(connection).body["code"] == "too_large"


def test_a_client_that_never_finishes_its_headers_is_dropped(node):
    assert edges.trickle(node, "GET /v1/position HTTP/1.1\r\nSlow: a", 60).startswith("closed")


def test_a_backup_taken_during_play_holds_every_game_acknowledged_before_it(node, tmp_path):
    before, copy = [node.call("POST", "/v1/games").body["match_id"] for _ in range(5)], tmp_path / "it's a copy.db"
    with ThreadPoolExecutor(1) as thread:
        during = thread.map(lambda _: node.call("POST", "/v1/games").status, range(30))
        result = CliRunner().invoke(main, ["backup", str(copy)], env={"DATABASE_URL": node.database_url})
        assert result.exit_code == 0 and set(during) == {201}
    assert list(tmp_path.iterdir()) == [copy]
    with closing(sqlite3.connect(copy)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert set(before) <= {row[0] for row in connection.execute("SELECT match_id FROM games")}


@linux_only
def test_a_write_that_the_disk_refuses_is_refused_and_loses_nothing(server):
    node, unlimited = server(), resource.RLIM_INFINITY
    (worker,) = node.worker_ids()
    resource.prlimit(worker, resource.RLIMIT_FSIZE, (400_000, unlimited))
    replies = [node.call("POST", "/v1/games", token=ADA, key=str(number)) for number in range(30)]
    stored = [reply.body["id"] for reply in replies if reply.status == 201]
    assert stored and replies[-1].body["code"] == "database_unavailable" and '"cause":"disk' in node.log
    resource.prlimit(worker, resource.RLIMIT_FSIZE, (100_000, unlimited))  # a move is small, and might still fit
    assert node.call("POST", f"/v1/games/{stored[0]}/moves", {"move": "11-15"}, ADA).status == 503
    assert node.call("GET", f"/v1/games/{stored[0]}").body["moves"] == []
    upload = edges.Request("POST", "/v1/games/import", b"11-15 *".ljust(500_000))
    (connection := node.connect()).request(*upload)
    assert connection.getresponse().status == 503
    resource.prlimit(worker, resource.RLIMIT_FSIZE, (unlimited, unlimited))
    stored.append(node.call("POST", "/v1/games", token=ADA, key="29").body["id"])
    assert {game["id"] for game in node.call("GET", "/v1/games?limit=100", token=ADA).body["items"]} == set(stored)


@pytest.mark.skipif(not (shutil.which("redis-server") or os.environ.get("REQUIRE_REDIS")), reason="needs redis-server")
def test_nodes_share_their_limits_through_redis_and_count_alone_without_it(server):
    with Redis() as redis:
        limits = {"CHECKERS_RATE_LIMIT": "on", "CHECKERS_MATCHES_PER_MINUTE": "3", "CHECKERS_WAITS_AT_ONCE": "1"}
        with ThreadPoolExecutor(2) as threads:
            first, second = threads.map(lambda _: server(CHECKERS_REDIS_URL=redis.url, **limits), range(2))
        replies = [node.call("POST", "/v1/matches") for node in (first, second) * 3]
        assert [reply.status for reply in replies] == [201] * 3 + [429] * 3
        path = f"/v1/matches/{replies[0].body['id']}"
        send(stream := first.connect(), "GET", f"{path}/events")
        events = stream.getresponse()
        assert events.status == 200
        assert second.call("GET", f"{path}?after=1&wait=0").status == 429
        events.close()
    assert [second.call("POST", "/v1/matches").status for _ in range(4)] == [201] * 3 + [429]
    assert "Redis is not answering" in second.log
