"""The other rule sets, over the API."""

import pytest

from service.rules import RULE_SETS
from tests.support import ADA, BEN, ok, paired, refusal

OTHERS = pytest.mark.parametrize("variant", list(RULE_SETS)[1:])


def test_the_list_agrees_with_each_starting_position(client):
    items = ok(client.get("/v1/variants"))["items"]
    assert [item["name"] for item in items] == list(RULE_SETS)
    for item in items:
        start = ok(client.get(f"/v1/position?variant={item['name']}&flying_kings=false"))
        assert (start["fen"], start["turn"]) == (item["start_fen"], item["first"])
        assert start["flying_kings"] == item["flying_kings"]
        assert start["legal_moves"][0]["notation"][0].isalpha() == (item["notation"] == "algebraic")


@OTHERS
def test_a_game_is_played_resumed_drawn_listed_exported_and_imported(client, variant):
    game = paired(client, variant=variant, hints=True)["game"]
    path = f"/v1/games/{game['id']}"
    for _ in range(12):
        move = ok(client.get(f"{path}/hint?nodes=3000"))["move"]["notation"]
        game = ok(client.post(f"{path}/moves", json={"move": move}, token=ADA if game["turn"] == "red" else BEN))
    resumed = ok(client.get("/v1/position", query_string=game["resume"] | {"moves": " ".join(game["resume"]["moves"])}))
    assert [resumed[field] for field in ("fen", "draw", "variant")] == [game["fen"], game["draw"], variant]
    assert client.get(f"{path}/board.svg").status_code == 200
    assert [len(ok(client.get(f"/v1/games?variant={v}", token=ADA))["items"]) for v in (variant, "english")] == [1, 0]
    ok(client.post(f"{path}/resign", token=ADA))
    (again,) = ok(client.post("/v1/games/import", data=client.get(f"{path}/pdn").text))["games"]
    assert (again["variant"], again["fen"], again["result"]["winner"]) == (variant, game["fen"], "white")


@OTHERS
def test_each_has_puzzles_and_a_daily_one_that_can_be_solved(client, variant):
    assert len(ok(client.get(f"/v1/puzzles?variant={variant}&limit=100"))["items"]) == 100
    puzzle = ok(client.get(f"/v1/puzzles/daily?variant={variant}"))
    body = {"moves": puzzle["solution"][:-1], "move": puzzle["solution"][-1]}
    assert ok(client.post(f"/v1/puzzles/{puzzle['id']}/moves", json=body))["status"] == "solved"


def test_seekers_of_different_rule_sets_are_not_paired(client):
    def seek(token, variant):
        return ok(client.post("/v1/seeks", json={"variant": variant}, token=token), 201)["status"]

    assert [seek(ADA, "russian"), seek(BEN, "brazilian"), seek(BEN, "russian")] == ["waiting", "waiting", "active"]


def test_what_only_english_has_is_refused_by_name(client):
    for body in ({"variant": "russian", "ballot": True}, {"variant": "italian", "flying_kings": True}):
        assert list(refusal(client.post("/v1/games", json=body), 422, "invalid_request")["errors"]) == list(body)[1:]


def test_italian_square_1_is_in_the_top_left_corner(client):
    first = ok(client.get("/v1/board?variant=italian"))["squares"][0]
    assert (first["name"], first["row"], first["column"]) == ("a8", 0, 0)


def test_a_record_that_names_no_game_follows_the_requests_rule_set(client):
    record = '[White "Anna"] [Black "Boris"] 1. c3-d4 f6-g5 2. b2-c3 g7-f6 3. a1-b2 1-0'
    (item,) = ok(client.post("/v1/games/import?variant=russian", data=record))["games"]
    game = ok(client.get(f"/v1/games/{item['id']}"))
    assert (game["players"]["white"]["name"], game["result"]["winner"]) == ("Anna", "white")
