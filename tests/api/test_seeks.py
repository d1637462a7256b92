"""A seek is paired only while its player is really there."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness import send
from service.store import Database, Store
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
        ({}, False, 59, "active"),
        ({"open_seconds": 60}, True, 59, "active"),
        ({"open_seconds": 604_800}, False, 604_799, "active"),
        ({"open_seconds": 604_800}, False, 604_801, "waiting"),
    ],
)
def test_who_is_paired_after_a_time_unwatched(client, clock, settings, watched, seconds, status):
    first = seek(client, ADA, **settings)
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
    assert ok(client.get(f"/v1/matches/{ada['id']}"))["status"] == "waiting"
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


@pytest.mark.parametrize("watch", ["/events", "?after=1&wait=55"])
def test_a_connection_that_closes_is_noticed_and_starts_the_grace(shared_node, watch):
    store = Store(Database(shared_node.database_url))
    match_id = shared_node.call("POST", "/v1/seeks", {"move_seconds": 4321}, ADA).body["id"]

    def eventually(low, high):
        give_up = time.monotonic() + 4
        while not low < (store.load(match_id).present_until or 0) / 1000 - time.time() <= high:
            assert time.monotonic() < give_up
            time.sleep(0.02)

    send(connection := shared_node.connect(), "GET", f"/v1/matches/{match_id}{watch}")
    eventually(11, 15)
    connection.close()
    eventually(8, 10)
    shared_node.call("DELETE", f"/v1/matches/{match_id}", token=ADA)
    store.database.close()
