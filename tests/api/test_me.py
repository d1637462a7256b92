"""A player's record, and the export of their games."""

from unittest.mock import Mock

import pytest

from service.app import create_app
from service.play.archives import exporting
from service.play.caller import Caller
from service.play.matches import actions
from service.store import DatabaseUnavailable, records
from tests.contract.snapshots import RELEASES
from tests.players import change, me, resign
from tests.support import ADA, BEN, Client, ok, paired, recount, refusal

pytestmark = pytest.mark.storage
EASY = {"white": {"computer": "easy"}}


def test_the_record_counts_games_matches_levels_and_streaks(client, clock):
    series = paired(client, first_to=2)
    for number, loser in enumerate((BEN, ADA, BEN), 1):
        resign(client, {"id": f"{series['id']}-{number}"}, loser)
    clock.advance(1)
    won = ok(client.post("/v1/games", json={"fen": "B:W18:B15", **EASY}, token=ADA), 201)
    ok(client.post(f"/v1/games/{won['id']}/moves", json={"move": "15x22"}, token=ADA))
    client.post("/v1/games/import", data="1. 11-15 0-1", token=ADA)
    client.post(f"{client.post('/v1/games', token=ADA).location}/draw", token=ADA)
    assert me(client) | {"player_id": ""} == {
        "player_id": "",
        "games": {"wins": 3, "draws": 0, "losses": 1},
        "matches": {"wins": 2, "draws": 0, "losses": 0},
        "by_level": {"easy": {"wins": 1, "draws": 0, "losses": 0}},
        "against_people": {"wins": 2, "draws": 0, "losses": 1},
        "streak": {"current": 2, "best": 2},
        "name": None,
        "listed": False,
        "ratings": [],
    }
    client.delete(f"/v1/matches/{won['match_id']}?erase=true", token=ADA)
    assert (me(client)["by_level"], me(client)["streak"]) == ({}, {"current": 1, "best": 1})
    refusal(client.get("/v1/me"), 401, "token_required")


def test_a_game_that_ends_while_the_record_is_being_counted_again_is_not_lost(client, services, monkeypatch):
    erased, *kept, late = (ok(client.post("/v1/games", json=EASY, token=ADA), 201) for _ in range(5))
    for game in (erased, *kept):
        resign(client, game, ADA)
    client.delete(f"/v1/matches/{erased['match_id']}?erase=true", token=ADA)
    finished_rows, ada = services.store.records._finished_rows, services.accounts.identify(ADA)

    def interrupted(owner):
        yield from finished_rows(owner)
        actions.resign_game(services, Caller(services.limits.of(None), ada), late["id"], None, None)

    monkeypatch.setattr(records, "_PAGE", 2)
    with monkeypatch.context() as patch:
        patch.setattr(records.Records, "_finished_rows", lambda _, owner: interrupted(owner))
        assert me(client)["games"]["losses"] == 3
    services.housekeeper.tidy()
    assert me(client)["games"]["losses"] == 4
    services.housekeeper.tidy()
    monkeypatch.delattr(records.Records, "_finished_rows")  # the count has been stored
    assert me(client)["games"]["losses"] == 4


def test_a_full_disk_does_not_stop_a_record_from_being_read(client, services, monkeypatch):
    erased, kept = (ok(client.post("/v1/games", json=EASY, token=ADA), 201) for _ in range(2))
    for game in (erased, kept):
        resign(client, game, ADA)
    client.delete(f"/v1/matches/{erased['match_id']}?erase=true", token=ADA)
    unused = ok(change(client, ADA))["token"]
    monkeypatch.setattr(services.store.database, "write", Mock(side_effect=DatabaseUnavailable))
    assert me(client, unused)["games"]["losses"] == 1


def test_games_stored_by_the_first_release_count_and_are_found_by_name(database_url, make_services, clock):
    RELEASES[0].restore(database_url)
    clock.now = RELEASES[0].read("answers.json")["now"]
    client = Client(create_app(make_services()))
    for token in (ADA, BEN):
        assert me(client, token)["games"]["wins"] and me(client, token).items() >= recount(client, token).items()
    games = ok(client.get("/v1/games?limit=100", token=ADA))["items"]
    named = [game["id"] for game in games if "Zoë" in (game["players"]["red"]["name"] or "")]
    assert named and [game["id"] for game in ok(client.get("/v1/games?player=ZOE", token=ADA))["items"]] == named
    assert {game["finished_at"] for game in games} == {None}


def test_the_export_holds_every_game_however_many_pages_it_takes(client, monkeypatch):
    monkeypatch.setattr(exporting, "_PAGE_GAMES", 2)
    assert client.get("/v1/me/pdn", token=ADA).text == ""
    client.post("/v1/games/import", data="".join(f'[Round "{n}"] 1. 11-15 {{a note}} *\n' for n in range(5)), token=ADA)
    export = client.get("/v1/me/pdn", token=ADA)
    assert export.is_streamed and export.text.count("{a note}") == 5
    read_back = ok(client.post("/v1/games/import?dry_run=true", data=export.data))["games"]
    assert sorted(game["tags"]["Round"] for game in read_back) == list("01234")
    assert client.get("/v1/me/pdn?notation=algebraic", token=ADA).text.count("f6-e5") == 5
