"""A deadline that passes through the service's fault costs the player nothing."""

from contextlib import contextmanager

import pytest

from service.app import create_app
from service.play.matches import actions
from service.store import DatabaseUnavailable
from tests.support import ADA, Client, ok, refusal


@pytest.fixture
def serve(services, clock):
    """Lets time pass with the sweeper at work, as on a healthy node. A bare `clock.advance` is then an outage."""

    def serve(seconds, node=services):
        for _ in range(round(2 * seconds)):
            clock.advance(0.5)
            node.sweeper.sweep()
            node.deadlines.heartbeat()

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


@pytest.mark.storage
@pytest.mark.parametrize("down", [19.5, 20, 86_400])
def test_a_restart_leaves_time_for_a_retry(game, make_services, clock, serve, down):
    clock.advance(down)
    restarted = make_services()
    restarted.deadlines.heartbeat()
    serve(9.5, restarted)
    client = Client(create_app(restarted))
    assert ok(client.get(game))["clock"]["remaining_ms"] == 500
    assert ok(move(client, game))["last_move"]["source"] == "player"


def test_a_move_that_waited_for_a_frozen_worker_is_played(client, game, clock):
    clock.advance(60)
    assert ok(move(client, game))["moves"] == ["11-15"]


def test_a_player_who_does_not_come_back_gets_one_extension_and_then_the_clock_moves(client, game, clock, serve):
    clock.advance(60)
    serve(10)
    assert sources(client, game) == []
    serve(0.5)
    assert sources(client, game) == ["clock"]


def test_an_outage_long_before_the_deadline_changes_nothing(client, game, clock, serve):
    clock.advance(5)
    serve(15)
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
    monkeypatch.setattr(actions, "wait_for_turn", lambda: serve(4))
    move(client, game)
    assert sources(client, game) == [source]
