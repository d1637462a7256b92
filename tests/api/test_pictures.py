from xml.etree import ElementTree

import pytest

from tests.support import ADA, ok, refusal

SHOT = "B:W17,18,22,25,29,31,32:B1,4,5,9,10,13,16"


def new_game(client, **settings):
    return f"/v1/games/{ok(client.post('/v1/games', json=settings, token=ADA), 201)['id']}"


def description(response):
    assert (response.status_code, response.mimetype) == (200, "image/svg+xml"), response.text
    return ElementTree.fromstring(response.data).find("{*}desc").text


def test_a_position_is_drawn_with_its_last_move_and_can_be_cached(client):
    url = "/v1/position/board.svg?moves=11-15&square=22&theme=GREEN&orientation=black"
    response = client.get(url)
    assert description(response).endswith("White to move. Last move: 11-15. Moves from 22: 22-17, 22-18.")
    assert response.cache_control.public
    assert client.get(url, headers={"If-None-Match": response.headers["ETag"]}).status_code == 304


def test_orientation_puts_that_side_at_the_bottom(client):
    assert client.get("/v1/position/board.txt").text.startswith("Red")
    assert client.get("/v1/position/board.txt?orientation=red").text.startswith("White")


def test_a_hinted_picture_gives_the_reason_and_is_the_same_every_time(client):
    first, second = (client.get(f"/v1/position/board.svg?fen={SHOT}&hint=true") for _ in range(2))
    assert "Hint: 9-14 " in description(first)
    assert first.data == second.data


def test_with_a_square_the_hint_is_that_pieces_best_move(client):
    assert "Hint: 12-16" in client.get("/v1/position/board.txt?hint=true&square=12").text


@pytest.mark.parametrize("query", ["fen=W:W:B22", "square=1", "square=18"])
def test_a_picture_with_no_move_to_suggest_is_still_a_picture(client, query):
    assert "Hint" not in description(client.get(f"/v1/position/board.svg?hint=true&{query}"))


def test_arrows_may_be_repeated_or_listed_and_need_not_be_legal(client):
    response = client.get("/v1/position/board.svg?arrow=11-15,c3-d4&arrow=1x10x1")
    assert description(response).endswith("Arrows: 11-15, 22-18, 1-10-1.")
    assert description(client.get(f"/v1/position/board.svg?arrow={','.join(['1-32'] * 16)}"))


@pytest.mark.parametrize(
    ("query", "field", "cause"),
    [
        (f"arrow={','.join(['1-5'] * 17)}", "arrow", "limit is 16"),
        (f"arrow={'-'.join(['1-5'] * 7)}", "arrow", "limit is 13"),
        ("arrow=5-5", "arrow", "to itself"),
        ("arrow=5-33", "arrow", "off the board"),
        ("arrow=5", "arrow", "not a move"),
        ("theme=neon", "theme", "wood"),
        ("square=0", "square", "off the board"),
    ],
)
def test_a_bad_option_is_refused_by_name(client, query, field, cause):
    problem = refusal(client.get(f"/v1/position/board.svg?{query}"), 422, "invalid_request")
    assert cause in problem["errors"][field][0]


def test_a_games_picture_names_its_players_and_needs_no_token(client):
    game = new_game(client, red={"name": "<b>Zoë</b> & co"}, white={"computer": "easy"})
    text = description(client.get(f"{game}/board.svg"))
    assert "Red (<b>Zoë</b> & co)" in text
    assert "White (Computer (easy))" in text
    assert client.get(f"{game}/board.txt").text.startswith("Red (r man, R king): <b>Zoë</b> & co\n")


def test_a_games_picture_follows_the_game(client):
    game = new_game(client)
    before = client.get(f"{game}/board.txt")
    seen = {"If-None-Match": before.headers["ETag"]}
    assert before.cache_control.no_cache
    assert client.get(f"{game}/board.txt", headers=seen).status_code == 304
    ok(client.post(f"{game}/moves", json={"move": "11-15"}, token=ADA))
    assert "Last move: 11-15." in client.get(f"{game}/board.txt", headers=seen).text


@pytest.mark.parametrize("picture", ["board.svg", "board.txt"])
def test_with_hints_off_a_running_game_is_drawn_but_not_with_its_hint(client, picture):
    game = new_game(client, hints=False)
    assert client.get(f"{game}/{picture}?square=11").status_code == 200
    refusal(client.get(f"{game}/{picture}?hint=true"), 403, "hints_disabled")
    ok(client.post(f"{game}/resign", json={"color": "red"}, token=ADA))
    assert "White wins: Red resigned." in client.get(f"{game}/{picture}?hint=true").text


def test_an_unknown_game_has_no_picture(client):
    refusal(client.get("/v1/games/abc-1/board.svg"), 404, "not_found")
