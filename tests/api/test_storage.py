"""The operator can see what is stored, and bound it."""

import pytest
from click.testing import CliRunner

from service.app import create_app
from service.commands import main
from service.play.archives import importing
from service.play.matches import commit
from tests.support import ADA, BEN, Client, ok, paired, refusal

pytestmark = pytest.mark.storage
DAY = 86_400
LONG_TAGS = ("".join(f'[T{number} "{"€" * 1000}"]\n' for number in range(50)) + "11-15 *\n").encode("cp1252")


def test_stored_bytes_are_limited_by_the_day_but_a_running_game_goes_on(make_services):
    client = Client(create_app(make_services(rate_limit=True, stored_megabytes_per_day=1)))
    game = client.post("/v1/games", token=ADA).location
    too_much = client.post("/v1/games/import", data=LONG_TAGS * 7, token=BEN)  # 350 KB sent, over 1 MB as UTF-8
    assert "1 MB stored a day" in refusal(too_much, 429, "rate_limited")["detail"]
    assert ok(client.get("/v1/games", token=BEN))["items"] == []
    assert ok(client.post("/v1/games/import", data=LONG_TAGS * 6, token=BEN))["accepted"] == 6
    refused = next(answer for _ in range(100) if (answer := client.post("/v1/games")).status_code != 201)
    assert "1 MB stored a day" in refused.json["detail"]
    ok(client.post(f"{game}/moves", json={"move": "11-15"}, token=ADA))


def test_a_database_at_its_limit_takes_no_new_match_but_play_goes_on(client, make_services):
    game = ok(client.post("/v1/games", token=ADA, key="k"), 201)
    ok(client.post("/v1/games/import", data=LONG_TAGS * 8))
    node = make_services(max_database_megabytes=1)
    node.housekeeper.tidy()
    full = Client(create_app(node))
    for answer in (full.post("/v1/games"), full.post("/v1/games/import", data="11-15 *")):
        assert "limit" in refusal(answer, 503, "database_unavailable")["detail"]
    assert ok(full.post("/v1/games", token=ADA, key="k"), 201)["id"] == game["id"]
    ok(full.post(f"/v1/games/{game['id']}/moves", json={"move": "11-15"}, token=ADA))
    assert float(full.get("/metrics").text.partition("\ncheckers_database_bytes ")[2].split()[0]) > 1 << 20


@pytest.mark.parametrize("path", ["rooms/{room_code}/join", "games/import"])
def test_idempotency_keys_count_as_stored_bytes_but_never_stop_a_move(client, make_services, monkeypatch, path):
    for module in (commit, importing):
        monkeypatch.setattr(module, "ROW_BYTES", 100_000)
    match = paired(client)
    game, path = f"/v1/games/{match['game']['id']}", "/v1/" + path.format(**match)
    ok(client.post(f"{game}/moves", json={"move": "11-15"}, token=ADA))
    limited, full = make_services(rate_limit=True, stored_megabytes_per_day=1), make_services()
    full.store.usage.is_full = True
    limited, full = Client(create_app(limited)), Client(create_app(full))

    def send(node, key):
        return node.post(path, data="11-18 *" if "import" in path else None, token=ADA, key=key)

    assert [send(limited, f"key {number}").status_code for number in range(12)] == [200] * 10 + [429] * 2
    refusal(send(full, "another"), 503, "database_unavailable")
    for node, token, move in ((limited, BEN, "23-19"), (full, ADA, "8-11")):
        ok(send(node, "key 0"))
        ok(node.post(f"{game}/moves", json={"move": move}, token=token, key=move))


def test_a_change_that_could_be_made_again_and_again_is_not_recorded_at_the_limit(client, services):
    game = client.post("/v1/games", token=ADA).location
    services.store.usage.is_full = True
    ok(client.post(f"{game}/moves", json={"move": "11-15"}, token=ADA, key="move"))
    refusal(client.post(f"{game}/undo", token=ADA, key="undo"), 503, "database_unavailable")
    ok(client.post(f"{game}/resign", json={"color": "red"}, token=ADA, key="resign"))


def test_abandoned_matches_expire_only_if_the_operator_says_so(client, services, make_services, clock):
    left, played, finished = (client.post("/v1/games", token=ADA).location for _ in range(3))
    ok(client.post(f"{finished}/resign", json={"color": "red"}, token=ADA))
    series = ok(client.post("/v1/matches", token=ADA), 201)
    ok(client.post(f"/v1/games/{series['game']['id']}/resign", json={"color": "red"}, token=ADA))
    imported = "/v1/games/" + ok(client.post("/v1/games/import", data="11-15 *"))["games"][0]["id"]
    clock.advance(2 * DAY)
    ok(client.post(f"{played}/moves", json={"move": "11-15"}, token=ADA))
    clock.advance(29 * DAY)
    services.housekeeper.tidy()
    ok(client.get(left))
    make_services(abandoned_days=30).housekeeper.tidy()
    assert [client.get(path).status_code for path in (left, played, finished, imported)] == [404, 200, 200, 200]
    ended = ok(client.get(f"/v1/matches/{series['id']}"))
    assert (ended["reason"], ended["winner"], ended["score"]["white"]) == ("abandoned", "white", 1)


def test_the_storage_command_says_what_is_stored(client, database_url):
    ok(client.post("/v1/games/import", data="11-15 1-0\n11-15 1-0\n11-15 *"))
    ok(client.post("/v1/rooms"), 201)
    lines = CliRunner().invoke(main, ["storage"], env={"DATABASE_URL": database_url}).output.splitlines()
    figures = {name: figure for figure, name in (line.split(maxsplit=1) for line in lines)}
    assert float(figures.pop("MB in the database")) > 0
    assert figures == {"active matches": "1", "finished matches": "2", "waiting matches": "1", "games": "3"}


def test_a_key_cannot_be_repeated_with_another_query(client):
    twice = "11-15 *\n11-15 *"
    ok(client.post("/v1/games/import?skip_duplicates=true", data=twice, token=ADA, key="file"))
    refusal(client.post("/v1/games/import", data=twice, token=ADA, key="file"), 422, "idempotency_conflict")
