"""A deadline that passes through the service's fault costs the player nothing."""

from contextlib import contextmanager

import pytest

from service.app import create_app
from service.play.caller import Caller
from service.store import DatabaseUnavailable
from tests.support import ADA, Client, ok, refusal


@pytest.fixture
def serve(services, clock):
    """Lets time pass with the sweeper at work, as on a healthy node. A bare `clock.advance` is then an outage."""

    def serve(seconds, node=services):
        for _ in range(round(2 * seconds)):
            clock.advance(0.5)
            node.sweeper.restore_clocks()
            node.sweeper.sweep()
            node.deadlines.heartbeat()

    services.deadlines.start()
    services.deadlines.heartbeat()
    return serve


@pytest.fixture
def game(client, serve):
    return client.post("/v1/games", json={"move_seconds": 20}, token=ADA).location


def move(client, game):
    return client.post(f"{game}/moves", json={"move": "11-15", "version": 1}, token=ADA)


def sources(client, game):
    return [played["source"] for played in ok(client.get(f"{game}/moves"))["items"]]


@contextmanager
def read_only(services):
    def set_to(value):
        with services.store.database._writer.connect() as connection:
            connection.exec_driver_sql(f"PRAGMA query_only={value}")

    set_to("ON")
    yield
    set_to("OFF")


def test_on_a_healthy_node_the_clock_moves_on_time_even_just_after_its_start(client, serve):
    game = client.post("/v1/games", json={"move_seconds": 2}, token=ADA).location
    serve(1.5)
    assert sources(client, game) == []
    serve(0.5)
    assert sources(client, game) == ["clock"]


def remaining_ms(client, game):
    return ok(client.get(game))["clock"]["remaining_ms"]


@pytest.mark.storage
@pytest.mark.parametrize("down", [5, 22, 86_400])
def test_after_a_restart_every_worker_gives_back_the_time_there_was(client, make_services, clock, serve, down):
    games = [client.post("/v1/games", json={"move_seconds": 45}, token=ADA).location for _ in range(2)]
    serve(17)
    clock.advance(down)
    workers = [make_services(), make_services()]
    for worker in workers:
        worker.deadlines.start()
    for worker, game in zip(workers, games, strict=True):
        assert remaining_ms(Client(create_app(worker)), game) == 28_000
    assert [remaining_ms(Client(create_app(workers[0])), game) for game in games] == [28_000, 28_000]


def test_a_worker_that_starts_during_an_outage_knows_all_of_it(client, game, services, make_services, clock, serve):
    serve(5)
    clock.advance(30)
    late = make_services()
    late.deadlines.start()
    services.deadlines.heartbeat()
    assert remaining_ms(Client(create_app(late)), game) == 15_000


def test_a_worker_that_starts_beside_a_healthy_one_gives_no_time(client, game, make_services, serve):
    serve(5)
    started = make_services()
    started.deadlines.start()
    assert remaining_ms(Client(create_app(started)), game) == 15_000


def test_a_restart_leaves_time_for_a_retry(game, make_services, clock, serve):
    serve(19.5)
    clock.advance(3)
    restarted = make_services()
    restarted.deadlines.start()
    serve(9.5, restarted)
    client = Client(create_app(restarted))
    assert remaining_ms(client, game) == 500
    assert ok(move(client, game))["last_move"]["source"] == "player"


def test_a_client_that_only_waits_hears_of_the_time_that_is_given_back(client, game, services, clock, serve):
    serve(2)
    clock.advance(8)
    serve(1)
    (listed,) = ok(client.get("/v1/games", token=ADA))["items"]  # a list settles nothing
    assert (listed["version"], listed["clock"]["remaining_ms"]) == (2, 17_500)


def test_a_move_that_waited_for_a_frozen_worker_is_played(client, game, clock):
    clock.advance(60)
    assert ok(move(client, game))["moves"] == ["11-15"]


@pytest.mark.parametrize(("before", "stall"), [(1, 0.8), (19.5, 0.8), (1, 5), (1, 60)])
def test_a_stall_gives_back_the_time_that_it_took_and_no_more(client, game, services, clock, serve, before, stall):
    serve(before)
    clock.advance(stall)
    services.deadlines.heartbeat()
    serve(19.5 - before)
    assert sources(client, game) == []
    serve(0.5)
    assert sources(client, game) == ["clock"]


def test_a_write_that_failed_just_before_the_deadline_can_be_retried_after_it(client, game, services, serve):
    serve(19.5)
    with read_only(services):
        refusal(move(client, game), 503, "database_unavailable")
    serve(5)
    ok(move(client, game))


def test_while_writes_fail_a_game_past_its_deadline_can_be_read_and_then_played_on(
    client, game, services, clock, serve
):
    seek = client.post("/v1/seeks", token=ADA).location
    with read_only(services):
        clock.advance(30)
        with pytest.raises(DatabaseUnavailable):
            services.sweeper.sweep()
        assert ok(client.get(game))["clock"]["remaining_ms"] == 0
        assert ok(client.get(f"{seek}?after=1&wait=0"))["status"] == ok(client.get(seek))["status"] == "waiting"
    serve(5)
    ok(move(client, game))


@pytest.mark.parametrize(("arrives", "source"), [(19.5, "player"), (20, "clock")])
def test_a_move_is_judged_by_when_it_arrived_not_by_when_its_turn_came(
    client, game, serve, monkeypatch, arrives, source
):
    serve(arrives)
    monkeypatch.setattr(Caller, "wait_for_turn", lambda _: serve(4))
    move(client, game)
    assert sources(client, game) == [source]
