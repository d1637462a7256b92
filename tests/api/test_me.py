"""A player's record, a change of token, and erasure."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from service.app import create_app
from service.play import players
from service.play.archives import exporting
from service.play.caller import Caller, token_hash
from service.play.matches import actions
from service.store import DatabaseUnavailable, records
from service.store.tables import metadata
from tests.contract.snapshots import RELEASES
from tests.support import ADA, BEN, EVE, Client, ok, paired, recount, refusal

pytestmark = pytest.mark.storage
NEW, NEWER = "new" * 11, "newer" * 7
EASY = {"white": {"computer": "easy"}}


def me(client, token=ADA):
    return ok(client.get("/v1/me", token=token))


def change(client, old, new=None, key=None):
    return client.post("/v1/me/token", json={"token": new} if new else {}, token=old, key=key)


def resign(client, game, token):
    return ok(client.post(f"/v1/games/{game['id']}/resign", token=token))


def everything_stored(services):
    with services.store.database.read() as connection:
        return str([list(connection.execute(table.select())) for table in metadata.sorted_tables])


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
        services.housekeeper.tidy()
    assert me(client)["games"]["losses"] == 4
    services.housekeeper.tidy()
    monkeypatch.delattr(records.Records, "_finished_rows")  # the record is stored now
    assert me(client)["games"]["losses"] == 4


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


def test_a_new_token_is_the_same_player_and_the_old_one_holds_nothing(client):
    resign(client, paired(client)["game"], BEN)
    running, before = paired(client)["game"], me(client)
    assert [ok(change(client, old, NEW)) for old in (ADA, ADA, NEW)] == [{"token": NEW}] * 3
    made = ok(change(client, NEW))["token"]
    assert me(client, made) == before
    for old in (ADA, NEW):
        assert me(client, old)["player_id"] != before["player_id"] and not me(client, old)["games"]["wins"]
        assert ok(client.get("/v1/matches", token=old))["items"] == []
        refusal(client.post(f"/v1/games/{running['id']}/resign", token=old), 403, "not_your_seat")
    assert ok(client.post(f"/v1/games/{running['id']}/moves", json={"move": "9-13"}, token=made))["you"] == ["red"]
    refusal(change(client, made, ADA), 409, "not_allowed_now")


def test_a_token_that_is_malformed_or_anothers_is_refused(client):
    paired(client)
    refusal(change(client, ADA, BEN), 409, "not_allowed_now")
    for bad in ("short", NEW + "\n", "é" * 40, 7):
        refusal(change(client, ADA, bad), 422, "invalid_request")
    ok(client.post("/v1/games", token=ADA, key="used"), 201)
    refusal(change(client, ADA, NEW, key="used"), 422, "idempotency_conflict")
    assert len(ok(client.get("/v1/matches", token=ADA))["items"]) == 2


def test_of_changes_made_at_once_only_one_token_holds_the_player(client):
    paired(client)
    tokens = [f"token{number}" * 6 for number in range(6)]
    with ThreadPoolExecutor(6) as threads:
        list(threads.map(lambda token: change(client, ADA, token), tokens))
    assert sum(len(ok(client.get("/v1/matches", token=token))["items"]) for token in (ADA, *tokens)) == 1


def test_an_old_token_cannot_be_made_to_work_again_by_erasing_it(client):
    paired(client)
    ok(change(client, ADA, NEW))
    refusal(client.delete("/v1/me", token=ADA), 409, "token_replaced")
    assert [len(ok(client.get("/v1/matches", token=token))["items"]) for token in (ADA, NEW)] == [0, 1]


@pytest.mark.parametrize("interrupted", [False, True])
def test_erasure_leaves_no_trace_and_leaves_the_opponent_whole(client, services, monkeypatch, interrupted):
    name = "Adalheid"
    finished, running = paired(client, name=name), paired(client, name=name, first_to=3)
    for match in (finished, running):
        resign(client, match["game"], BEN)
    ok(client.post(f"/v1/matches/{finished['id']}/rematch", token=ADA, key="key"))
    own = [client.post(f"/v1/{kind}", json={"name": name}, token=ADA).location for kind in ("rooms", "seeks")]
    own.append(client.post("/v1/games", json={"red": {"name": name}, **EASY}, token=ADA).location)
    client.post("/v1/games/import", data=f'[Black "{name}"] 1. 11-15 *', token=ADA, key="file")
    ok(change(client, ADA, NEW))
    ok(change(client, NEW, NEWER))
    if interrupted:
        commits = iter([services.matches.commit])

        def fail_after_one_batch(changes, player):
            for commit in commits:
                return commit(changes, player=player)
            raise DatabaseUnavailable

        with monkeypatch.context() as patch:
            patch.setattr(players, "_ERASURE_BATCH", 3)
            patch.setattr(services.matches, "commit", fail_after_one_batch)
            refusal(client.delete("/v1/me", token=NEWER), 503, "database_unavailable")
        assert len(ok(client.get("/v1/matches", token=NEWER))["items"]) == 3
        assert me(client, NEWER).items() >= recount(client, NEWER).items()
    assert [client.delete("/v1/me", token=NEWER).status_code for _ in range(2)] == [204, 204]

    stored = everything_stored(services)
    assert not [trace for trace in (name, name.lower(), *map(token_hash, (ADA, NEW, NEWER))) if trace in stored]
    assert {client.get(path).status_code for path in own} == {404}
    kept = ok(client.get(f"/v1/matches/{running['id']}", token=BEN))
    assert (kept["winner"], kept["reason"], kept["players"]["red"]["name"]) == ("white", "resigned", None)
    assert me(client, BEN)["against_people"] == {"wins": 1, "draws": 0, "losses": 2}
    assert len(ok(client.get("/v1/games?player=ben", token=BEN))["items"]) == 3
    refusal(client.post(f"/v1/matches/{finished['id']}/rematch", token=BEN), 409, "not_allowed_now")

    refusal(client.delete(f"/v1/matches/{finished['id']}?erase=true", token=EVE), 403, "not_your_seat")
    assert client.delete("/v1/me", token=BEN).status_code == 204
    assert everything_stored(services) == str([[]] * len(metadata.sorted_tables))
