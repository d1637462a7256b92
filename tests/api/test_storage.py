"""The operator can see what is stored, and bound it."""

import pytest
from click.testing import CliRunner

from service.app import create_app
from service.cli import main
from tests.support import ADA, BEN, Client, ok, refusal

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
    assert (ended["reason"], ended["winner"], ended["score"]["white"]) == ("abandoned", None, 1)


def test_the_storage_command_says_what_is_stored(client, database_url):
    ok(client.post("/v1/games/import", data="11-15 1-0\n11-15 1-0\n11-15 *"))
    ok(client.post("/v1/rooms"), 201)
    lines = CliRunner().invoke(main, ["storage"], env={"DATABASE_URL": database_url}).output.splitlines()
    figures = {name: figure for figure, name in (line.split(maxsplit=1) for line in lines)}
    assert float(figures.pop("MB in the database")) > 0
    assert figures == {"active matches": "1", "finished matches": "2", "waiting matches": "1", "games": "3"}
