"""A field of the wrong type, or in the wrong place, is told the cause and the form that is wanted."""

import pytest

from tests.support import ok, refusal

GRID = [[0] * 8] * 8


def test_a_field_of_the_wrong_type_is_told_the_form_wanted(client):
    for path, body, field, words in [
        ("position/moves", {"board": GRID, "turn": "red", "move": "6-9"}, "board", ["one string", "a8 to h1", "`w`"]),
        ("rooms", {"board": ["r......."] * 8, "turn": "red"}, "board", ["one string", "32 dark squares"]),
        ("position/moves", {"fen": {"turn": "B"}, "move": "6-9"}, "fen", ["one string", "B:W18,K21:B1,2"]),
        ("position/moves", {"moves": {"1": "11-15"}, "move": "6-9"}, "moves", ["a list", "Plies"]),
        ("position/moves", {"moves": [None], "move": "6-9"}, "moves.0", ["11-15"]),
        ("position/moves", {"move": {"from": 11, "to": 15}}, "move", ["[11, 15]"]),
        ("position/moves", {"move": None}, "move", ["null", "11-15"]),
        ("position/moves", {}, "move", ["Missing", "11-15"]),
        ("matches", {"first_to": "3"}, "first_to", ["0 to 25", "without quotes"]),
        ("games", {"hints": "true"}, "hints", ["true or false", "without quotes"]),
        ("games", {"white": "hard"}, "white", ["object", "`name`, `computer`"]),
    ]:
        (message,) = refusal(client.post(f"/v1/{path}", json=body), 422, "invalid_request")["errors"][field]
        assert all(word in message for word in words), message


def test_a_field_in_the_wrong_place_is_told_where_it_belongs(client):
    for path, body, field, words in [
        ("matches", {"fen": "B:W18:B1"}, "fen", ["POST /v1/games", "single game"]),
        ("games", {"first_to": 3}, "first_to", ["POST /v1/matches"]),
        ("seeks", {"color": "red"}, "color", ["POST /v1/rooms"]),
        ("games", {"computer": "hard"}, "computer", ["`red.computer` or `white.computer`"]),
        ("games", {"red": {"seed": 1}}, "red.seed", ["`red` takes `name`, `computer`"]),
        ("games?seed=1", {}, "seed", ["in the body, as `seed`"]),
        ("games", {"fenn": "B:W18:B1"}, "fenn", ["spelling"]),
    ]:
        (message,) = refusal(client.post(f"/v1/{path}", json=body), 422, "invalid_request")["errors"][field]
        assert all(word in message for word in words), message


@pytest.mark.parametrize("turn", ["red", "white"])
def test_a_board_whose_sides_are_r_and_b_is_told_that_both_mean_red(client, turn):
    board = "......../..b...../......../......../...r..../......../.r....../........"
    detail = refusal(client.get(f"/v1/position?turn={turn}&board={board}"), 422, "invalid_fen")["detail"]
    assert "both letters mean Red" in detail
    assert ok(client.get(f"/v1/position?turn={turn}&board={board.replace('r', 'w')}"))["fen"][1:] == ":W18,25:B6"
