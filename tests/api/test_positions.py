import csv
from pathlib import Path

import pytest

from tests.support import ok, refusal

CASES = Path(__file__).parents[3] / "shared/data/move-cases.tsv"

LEVELS = ["beginner", "easy", "casual", "medium", "strong", "hard", "expert"]


def test_a_position_is_the_contracts_document(client):
    assert ok(client.get("/v1/position", query_string={"fen": '[FEN "b:r15,12:w21,018."]'})) == {
        "fen": "B:W18,21:B12,15",
        "variant": "english",
        "flying_kings": False,
        "turn": "red",
        "board": "...........r..r..w..w...........",
        "must_capture": True,
        "legal_moves": [{"notation": "15x22", "path": [15, 22], "captures": [18], "crowns": False}],
        "status": "active",
        "result": None,
        "opening": None,
        "draw": {"quiet_plies": 0, "plies_left": 80, "repetitions": 1},
        "resume": {"fen": "B:W18,21:B12,15", "moves": [], "variant": "english", "flying_kings": False},
    }


@pytest.mark.skipif(not CASES.exists(), reason="the shared move cases are not here")
def test_every_move_case_gets_its_answer_by_position_and_by_stored_game(client):
    for case in csv.DictReader(CASES.read_text().splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE):
        start = {"fen": case["fen"], "flying_kings": case["flying_kings"] == "true"}
        by_position = client.post("/v1/position/moves", json=start | {"moves": case["moves"], "move": case["move"]})
        by_game = client.post("/v1/games", json=start)
        if by_game.status_code == 201:
            path, token = f"/v1/games/{by_game.json['id']}/moves", by_game.json["token"]
            for move in [*case["moves"].replace(",", " ").split(), case["move"]]:
                by_game = client.post(path, json={"move": move}, token=token)
        for body in (by_position.json, by_game.json):
            result = body.get("result")
            ending = [result["winner"] or "draw", result["reason"]] if result else []
            assert (body.get("code") or " ".join([body["fen"], *ending])) == case["answer"], case["kind"]


def test_a_client_that_keeps_only_resume_gets_exact_draws(client):
    position = {"resume": {"fen": "B:WK29:BK4"}}
    for move in ["4-8", [29, 25], "8-4", "25-29"] * 2:
        position = ok(client.post("/v1/position/moves", json=position["resume"] | {"move": move}))
    assert (position["result"], position["legal_moves"]) == ({"winner": None, "reason": "repetition"}, [])
    resume = position["resume"] | {"moves": ",".join(position["resume"]["moves"])}
    refusal(client.get("/v1/position/hint", query_string=resume), 409, "game_over")


def test_an_ambiguous_capture_lists_its_candidates(client):
    answer = client.post("/v1/position/moves", json={"fen": "B:W6,7,14,15:B2", "move": "2x18"})
    problem = refusal(answer, 422, "ambiguous_move")
    assert len(problem["candidates"]) == len(problem["legal_moves"]) == 2


def test_square_keeps_to_one_piece(client):
    moves = ok(client.get("/v1/position/legal-moves?square=f6"))["legal_moves"]
    assert {move["notation"] for move in moves} == {"11-15", "11-16"}
    assert ok(client.get("/v1/position/hint?square=12&nodes=100"))["move"]["notation"] == "12-16"
    refusal(client.get("/v1/position/hint?square=1"), 422, "illegal_move")


def test_a_hint_by_nodes_or_by_level_and_seed_is_repeatable(client):
    hint = ok(client.get("/v1/position/hint?nodes=20000&lines=3"))
    assert hint == ok(client.get("/v1/position/hint?nodes=20000&lines=3"))
    assert len({line["move"]["notation"] for line in [hint, *hint["alternatives"]]}) == 3
    assert ok(client.get("/v1/position/hint?level=EASY&seed=3")) == ok(
        client.get("/v1/position/hint?level=easy&seed=3")
    )
    assert client.get("/v1/position/hint?level=easy").cache_control.no_store


def test_a_position_can_be_cached(client):
    answer = client.get("/v1/position?moves=1. 11-15 22-18")
    assert answer.cache_control.public
    assert (
        client.get("/v1/position?moves=11-15,22-18", headers={"If-None-Match": answer.headers["ETag"]}).status_code
        == 304
    )


def test_the_board_and_the_levels_are_described(client):
    squares = ok(client.get("/v1/board"))["squares"]
    assert (len(squares), squares[0]["name"], squares[28]["name"]) == (32, "b8", "a1")
    assert [level["name"] for level in ok(client.get("/v1/levels"))["items"]] == LEVELS
