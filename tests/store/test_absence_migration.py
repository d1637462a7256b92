"""Matches that an earlier release stored get the same protection as new ones."""

import json

import pytest
from sqlalchemy import create_engine, text

from service.app import create_app
from tests.contract.snapshots import RELEASES
from tests.support import ADA, BEN, Client, ok, recount

pytestmark = pytest.mark.storage
(RELEASE,) = (release for release in RELEASES if release.version == "1.1.0")


@pytest.fixture
def stored(database_url, clock):
    """Ada's matches, as 1.1.0 showed them."""
    RELEASE.restore(database_url)
    recorded = RELEASE.read("answers.json")
    clock.now = recorded["now"]
    return recorded["steps"][0]["answer"][1]["items"]


def change(database_url, statement, **values):
    engine = create_engine(database_url.replace("postgresql:", "postgresql+psycopg:"))
    with engine.begin() as connection:
        connection.execute(text(statement), values)
    engine.dispose()


def test_a_stored_match_that_expired_goes_to_its_leader(stored, database_url, make_services):
    (won,) = (each for each in stored if each["rematch"]["match_id"])
    results = json.dumps([["red", "resigned"], ["red", "resigned"], [None, "abandoned"]])
    expire = f"UPDATE matches SET winner = NULL, ending = 'abandoned', results = '{results}' WHERE id = :id"
    change(database_url, expire, id=won["id"])
    game = "UPDATE games SET winner = :winner, reason = :reason WHERE match_id = :id AND number = :number"
    change(database_url, game, winner="red", reason="resigned", id=won["id"], number=2)
    change(database_url, game, winner=None, reason="abandoned", id=won["id"], number=3)
    client = Client(create_app(make_services()))
    expired = ok(client.get(f"/v1/matches/{won['id']}"))
    assert (expired["winner"], expired["score"]) == ("red", {"red": 2, "white": 0, "draws": 0})
    assert '[Result "*"]' in client.get(f"/v1/games/{won['id']}-3/pdn").text
    assert ok(client.get("/v1/me", token=ADA)).items() >= recount(client, ADA).items()


def test_a_stored_rematch_offer_lapses_and_a_player_who_never_moved_does_not_forfeit(stored, make_services, clock):
    (offered,) = (each for each in stored if each["rematch"]["offered_by"])
    (running,) = (each for each in stored if each["status"] == "active" and each["settings"]["move_seconds"] == 600)
    client = Client(create_app(make_services()))
    for _ in range(9):
        clock.advance(86_400)
        match = ok(client.get(f"/v1/matches/{running['id']}", token=BEN))
    assert (match["status"], match["cancellation"]["reason"]) == ("cancelled", "no_show")
    assert ok(client.get(f"/v1/matches/{offered['id']}"))["rematch"]["ended"] == "lapsed"
