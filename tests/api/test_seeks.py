"""A seek is paired only while its player is really there."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from service.play.caller import Caller
from service.play.matches import watching
from tests.support import ADA, BEN, EVE, ok, refusal

storage = pytest.mark.storage


def seek(client, token, **settings):
    return ok(client.post("/v1/seeks", json=settings, token=token), 201)


def poll(client, match, token, wait=0):
    return ok(client.get(f"/v1/matches/{match['id']}?after={match['version']}&wait={wait}", token=token))


@storage
@pytest.mark.parametrize(
    ("settings", "watched", "seconds", "status"),
    [
        ({}, True, 10, "active"),
        ({}, True, 10.1, "waiting"),
        ({}, False, 10, "active"),
        ({}, False, 10.1, "waiting"),
        ({"open_seconds": 60}, True, 59, "active"),
        ({"open_seconds": 604_800}, False, 604_799, "active"),
        ({"open_seconds": 604_800}, False, 604_801, "waiting"),
    ],
)
def test_who_is_paired_after_a_time_unwatched(client, clock, settings, watched, seconds, status):
    first = seek(client, ADA, move_seconds=45, **settings)
    if watched:
        poll(client, first, ADA)
    clock.advance(seconds)
    assert seek(client, BEN)["status"] == status


@pytest.fixture
def passed_over(client, clock):
    """Ada's seek, which she has left, and Ben's, which has taken its place."""
    ada = poll(client, seek(client, ADA, name="Ada"), ADA)
    clock.advance(11)
    return ada, seek(client, BEN, name="Ben")


@storage
def test_a_seeker_who_comes_back_is_paired_with_whoever_came_meanwhile(client, passed_over):
    ada, ben = passed_over
    assert ben["status"] == "waiting"
    back = poll(client, ada, ADA)
    assert (back["id"], back["status"], len(back["you"])) == (ben["id"], "active", 1)
    assert poll(client, ben, BEN)["players"][back["you"][0]]["name"] == "Ada"
    assert [match["id"] for match in ok(client.get("/v1/matches", token=ADA))["items"]] == [ben["id"]]
    with ThreadPoolExecutor(1) as thread:  # a client that goes on with the id of its own seek
        waiting = thread.submit(poll, client, back | {"id": ada["id"]}, ADA, 30)
        time.sleep(0.1)
        ok(client.post(f"/v1/matches/{ben['id']}/resign", token=BEN))
        assert waiting.result(10)["status"] == "finished"


@storage
@pytest.mark.parametrize("ben_leaves", ["by cancelling", "silently"])
def test_a_seeker_who_comes_back_to_nobody_is_on_offer_again(client, clock, passed_over, ben_leaves):
    ada, ben = passed_over
    if ben_leaves == "silently":
        poll(client, ben, BEN)
        clock.advance(11)
    else:
        client.delete(f"/v1/matches/{ben['id']}", token=BEN)
    assert poll(client, ada, ADA)["status"] == "waiting"
    assert seek(client, EVE)["id"] == ada["id"]


def test_seeking_again_brings_back_the_same_seek(client, passed_over):
    ada, ben = passed_over
    assert seek(client, ADA)["id"] == ben["id"] == ok(client.get(f"/v1/matches/{ada['id']}"))["id"]


def test_open_seconds_is_for_seeks_and_has_limits(client):
    for path, seconds in (("seeks", 59), ("seeks", 604_801), ("rooms", 60)):
        refusal(client.post(f"/v1/{path}", json={"open_seconds": seconds}), 422, "invalid_request")


@pytest.mark.parametrize(("seconds", "status"), [(10, "active"), (10.1, "waiting")])
@pytest.mark.parametrize("kind", ["stream", "long poll"])
def test_a_connection_that_closes_starts_the_grace(client, services, clock, monkeypatch, kind, seconds, status):
    monkeypatch.setattr(watching, "_SEEK_CHECK_SECONDS", 0)
    match_id, checks = seek(client, ADA)["id"], iter([True] * 30 + [False])

    def connected():
        clock.advance(4)
        services.sweeper.sweep()
        return next(checks)

    if kind == "stream":
        list(watching.snapshots(services, Caller(services.limits.of(None)), match_id, 1, connected))
    else:
        watching.wait_until(services, match_id, lambda match: match.version > 1, 55, connected)
    assert next(checks, "all used") == "all used"
    clock.advance(seconds)
    assert seek(client, BEN)["status"] == status


def test_a_seeker_who_polls_slowly_is_still_there(client, services, clock):
    ada = seek(client, ADA)
    for _ in range(3):
        clock.advance(50)
        ok(client.get(f"/v1/matches/{ada['id']}"))
        services.sweeper.sweep()
    clock.advance(50)
    assert seek(client, BEN)["id"] == ada["id"]


@storage
def test_a_seek_that_is_to_be_watched_first_meets_nobody_until_then(client):
    stranger = poll(client, seek(client, BEN, watch_first=True), BEN)
    late = seek(client, ADA, watch_first=True)
    assert client.delete(f"/v1/matches/{late['id']}", token=ADA).status_code == 204
    assert poll(client, stranger, BEN)["status"] == "waiting"
    assert poll(client, seek(client, EVE, watch_first=True), EVE)["id"] == stranger["id"]
    gone = seek(client, ADA, watch_first=True)
    assert seek(client, BEN)["status"] == gone["status"] == "waiting"


@storage
@pytest.mark.parametrize("quitter", [ADA, BEN], ids=["the one who waited", "the one who came"])
def test_a_seeker_whose_opponent_calls_it_off_keeps_a_place_in_the_queue(client, quitter):
    seek(client, ADA)
    path, stranger = f"/v1/matches/{seek(client, BEN)['id']}", ADA if quitter == BEN else BEN
    assert ok(client.post(f"{path}/abort", token=quitter))["cancellation"]["seek_id"] is None
    seek_id = ok(client.get(path, token=stranger))["cancellation"]["seek_id"]
    eve = seek(client, EVE)
    assert eve["status"] == "waiting", "the stranger may have left on seeing the match called off"
    back = poll(client, {"id": seek_id, "version": 0}, stranger)
    assert (back["id"], back["status"], len(back["you"])) == (eve["id"], "active", 1)


@storage
def test_a_long_seek_outlasts_a_visitor_who_calls_it_off(client, clock):
    seek(client, ADA, open_seconds=604_800)
    ok(client.post(f"/v1/matches/{seek(client, BEN, move_seconds=86_400)['id']}/abort", token=BEN))
    clock.advance(86_400)
    assert seek(client, EVE, move_seconds=86_400)["status"] == "active"


@pytest.mark.parametrize(
    ("asked", "move_seconds"),
    [
        ({"open_seconds": 600}, 45),
        ({"open_seconds": 601}, 86_400),
        ({"open_seconds": 601, "move_seconds": 45}, 45),
        ({"open_seconds": 601, "move_seconds": 0}, None),
        ({"move_seconds": 14 * 86_400}, 14 * 86_400),
    ],
)
def test_a_long_seek_has_a_day_for_each_move_unless_it_says_otherwise(client, asked, move_seconds):
    assert seek(client, ADA, **asked)["settings"]["move_seconds"] == move_seconds


@pytest.mark.parametrize("terms", [{"ballot": True}, {"forfeit_after": 2}, {"forfeit_after": 0}])
def test_seekers_are_paired_only_on_the_same_ballot_and_forfeit(client, terms):
    ada = seek(client, ADA, **terms)
    assert seek(client, EVE)["status"] == "waiting"
    match = seek(client, BEN, **terms)
    assert (match["id"], len(match["game"]["moves"])) == (ada["id"], 3 * ("ballot" in terms))
    assert match["settings"]["forfeit_after"] == (terms.get("forfeit_after", 5) or None)


def test_reading_a_seek_that_is_on_offer_writes_nothing_and_the_sweeper_renews_it(client, services, clock):
    ada = seek(client, ADA)
    stored = services.store.load(ada["id"])
    clock.advance(5)
    assert poll(client, ada, ADA)["expires_at"] > ada["expires_at"]
    ok(client.get(f"/v1/matches/{ada['id']}"))
    assert services.store.load(ada["id"]) == stored
    services.sweeper.sweep()
    assert services.store.load(ada["id"]).expires_at == stored.expires_at + 5000
