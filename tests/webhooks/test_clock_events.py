"""A player is told when time is short, and when it has run out."""

import json

import pytest
from sqlalchemy import select

from harness.receiver import SECRET
from service.store.tables import outbox
from tests.support import ADA, BEN, ok, paired


@pytest.fixture
def services(make_services):
    """Its dispatcher is never started, so the events stay in the outbox."""
    return make_services(webhook_url="http://127.0.0.1:9/", webhook_secret=SECRET)


@pytest.fixture
def after(client, services, clock):
    """Lets time pass, and gives the events that came of it."""
    names = {ok(client.get("/v1/me", token=token))["player_id"]: token[:3] for token in (ADA, BEN)}

    def stored():
        with services.store.database.read() as connection:
            return [json.loads(body) for body in connection.scalars(select(outbox.c.body).order_by(outbox.c.sequence))]

    def after(seconds):
        before = len(stored())
        clock.advance(seconds)
        services.sweeper.sweep()
        return [(event["type"], *map(names.get, event["data"]["players"])) for event in stored()[before:]]

    return after


@pytest.mark.storage
def test_a_long_turn_has_one_warning_with_a_fifth_left_and_then_word_that_the_clock_moved(client, after):
    match = paired(client, move_seconds=600)
    assert after(479.999) == []
    assert after(0.001) == [("game.time_low", "ada")]
    assert ok(client.get(f"/v1/matches/{match['id']}"))["version"] == match["version"]
    ok(client.post(f"/v1/games/{match['game']['id']}/draw", token=BEN))
    assert after(119) == []
    assert after(1) == [("game.timed_out", "ada"), ("game.your_turn", "ben")]
    assert after(480) == [("game.time_low", "ben")]


def test_a_short_turn_has_no_warning_and_a_last_timeout_is_told_before_the_end(client, after):
    paired(client, move_seconds=599, forfeit_after=1)
    assert after(598) == []
    assert after(1) == [("game.timed_out", "ada"), ("match.finished", "ada", "ben")]
