"""Other ways to write a board, and answers in another notation."""

import re
from urllib.parse import urlencode

import pytest

from benchmarks.pdn_grammar import accepts
from tests.notation.ways import NAMES, ways_to_write
from tests.support import ADA, ok

SHOT = "B:W17,18,22,25,29,31,32:B1,4,5,9,10,13,16"
ALGEBRAIC = ["algebraic", "algebraic_red"]
NUMERIC_FIELDS = {"fen", "start_fen", "board", "id", "match_id", "created_at", "played_at"}


def get(client, path, status=200, **query):
    return ok(client.get(f"/v1/{path}?{urlencode(query)}"), status)


def translated(document, notation):
    """The same answer with every square in its texts named, as a client would work it out."""
    if isinstance(document, dict):
        return {key: value if key in NUMERIC_FIELDS else translated(value, notation) for key, value in document.items()}
    if isinstance(document, list):
        return [translated(item, notation) for item in document]
    if isinstance(document, str):
        return re.sub(r"\d+", lambda square: NAMES[notation][int(square[0]) - 1], document)
    return document


def test_each_way_to_write_a_board_gives_the_same_position(client):
    expected = get(client, "position", fen=SHOT)
    for way in ways_to_write(expected["board"], "red"):
        assert get(client, "position", **way)["fen"] == SHOT
        assert ok(client.post("/v1/position/moves", json={**way, "move": [16, 19]}))["fen"].endswith("13,19")


@pytest.mark.parametrize("notation", ALGEBRAIC)
@pytest.mark.parametrize(
    ("route", "query"),
    [
        ("legal-moves", {"square": 9}),
        ("hint", {"nodes": 20_000, "lines": 2}),
        ("hint", {"nodes": 20_000, "move": "16-20"}),
        ("review", {"moves": "16-20"}),
    ],
)
def test_a_notation_changes_moves_and_texts_and_nothing_else(client, notation, route, query):
    typed = {
        name: translated(str(value), notation) if name in ("square", "move", "moves") else value
        for name, value in query.items()
    }
    numeric = get(client, f"position/{route}", fen=SHOT, **query)
    assert get(client, f"position/{route}", fen=SHOT, notation=notation, **typed) == translated(numeric, notation)


@pytest.mark.parametrize("notation", ALGEBRAIC)
def test_resume_can_be_sent_back_as_it_came(client, notation):
    position = get(client, "position", moves="11-15", notation=notation)
    assert position["resume"]["moves"] == translated(["11-15"], notation)
    move = position["legal_moves"][0]["notation"]
    played = ok(client.post("/v1/position/moves", json={**position["resume"], "move": move}))
    assert played["resume"]["moves"] == translated(["11-15", "21-17"], notation)


def test_a_picture_reads_and_writes_its_squares_in_the_notation(client):
    text = client.get("/v1/position/board.txt?notation=algebraic_red&square=c3&arrow=e3-f4").text
    assert "Moves from c3: c3-d4, c3-b4." in text
    assert "Arrows: e3-f4." in text


@pytest.mark.parametrize("route", ["", "/moves", "/legal-moves", "/review"])
def test_a_stored_game_is_read_in_any_notation(client, route):
    game = ok(client.post("/v1/games/import", data="11-15 22-18", token=ADA))["games"][0]
    numeric, named = (get(client, f"games/{game['id']}{route}", notation=each) for each in ("numeric", "algebraic_red"))
    named.get("resume", {}).pop("notation", None)
    assert named == translated(numeric, "algebraic_red")


def test_a_stored_game_starts_from_a_board_and_is_played_in_any_notation(client):
    board = {"board": get(client, "position", fen=SHOT)["board"], "turn": "red"}
    assert ok(client.post("/v1/rooms", json=board), 201)["settings"]["fen"] == SHOT
    game = ok(client.post("/v1/games", json={**board, "moves": "b4-a5", "notation": "algebraic_red"}, token=ADA), 201)
    assert (game["start_fen"], game["moves"], game["last_move"]["path"]) == (SHOT, ["b4-a5"], [16, 20])
    url = f"/v1/games/{game['id']}/moves"
    assert "notation=algebraic_red" in ok(client.post(url, json={"move": "b8-a7"}, token=ADA), 422)["detail"]
    played = ok(client.post(url, json={"move": "b8-a7", "notation": "algebraic_red"}, token=ADA))
    assert (played["moves"], played["last_move"]["path"]) == (["b4-a5", "b8-a7"], [32, 28])
    assert get(client, f"matches/{game['match_id']}", notation="algebraic")["game"]["moves"] == ["g5-h4", "g1-h2"]


def test_a_review_is_written_into_an_export_beside_the_games_own_notes(client):
    text = "11-15 22-17 15-18! {Bold} 23x14 9x18 24-20 18-23 27x18 *"
    game = ok(client.post("/v1/games/import", data=text, token=ADA))["games"][0]
    exported = client.get(f"/v1/games/{game['id']}/pdn?review=true").text
    blunder = get(client, f"games/{game['id']}/review")["moves"][6]
    mark = {"mistake": "?", "blunder": "??"}[blunder["judgement"]]
    words = " ".join([f"{blunder['judgement'].title()}.", *(reason["text"] for reason in blunder["reasons"])])
    assert f"4. 18-23{mark} {{{words}}} (4. {' '.join(blunder['best_line'][:2])} " in " ".join(exported.split())
    assert ("15-18! {Bold}" in exported, accepts(exported)) == (True, True)
    again = ok(client.post("/v1/games/import?dry_run=true", data=exported))["games"][0]
    assert (again["moves"], again["warnings"]) == (game["moves"], [])


def test_with_hints_off_a_running_games_export_has_no_review(client):
    game = ok(client.post("/v1/games", json={"hints": False, "moves": "11-15"}), 201)
    assert client.get(f"/v1/games/{game['id']}/pdn?review=true").json["code"] == "hints_disabled"
    assert client.get(f"/v1/games/{game['id']}/pdn?strict=true&notation=algebraic").text.endswith("1. f6-e5 *\n")


@pytest.mark.parametrize(
    ("route", "query", "detail"),
    [
        ("", {"moves": "c3-d4"}, "c3-d4 is not legal: the piece on c3 is White's.* send notation=algebraic_red"),
        ("", {"moves": "f6-e5", "notation": "algebraic_red"}, r"f6-e5 is not legal.* send notation=algebraic\."),
        ("", {"moves": "22-18", "notation": "algebraic"}, "22-18 is not legal: the piece on 22 is White's"),
        ("/hint", {"move": "c3-d4"}, "c3-d4 is not legal.* send notation=algebraic_red"),
        ("/hint", {"square": "b8"}, "starts on square b8: ask about b6, d6, f6, h6"),
    ],
)
def test_a_refusal_speaks_as_the_user_typed(client, route, query, detail):
    problem = get(client, f"position{route}", 422, **query)
    assert re.search(detail, problem["detail"])
    first = {"algebraic": "b6-a5", "algebraic_red": "g3-h4"}.get(query.get("notation"), "9-13")
    assert problem["legal_moves"][0]["notation"] == first


@pytest.mark.parametrize(
    ("query", "field"),
    [
        ({"board": "r" + "." * 30 + "w"}, "turn"),
        ({"board": "r" + "." * 30 + "w", "turn": "red", "fen": SHOT}, "board"),
        ({"fen": SHOT, "turn": "white"}, "turn"),
        ({"notation": "chess"}, "notation"),
    ],
)
def test_fields_that_do_not_go_together_are_refused_by_name(client, query, field):
    assert list(get(client, "position", 422, **query)["errors"]) == [field]


def test_the_history_has_an_imported_games_comments_until_their_moves_are_taken_back(client):
    text = "{Intro} 11-15 {<b>Good</b> 🙂} (9-13 {weak}) 23-19 8-11! {Last}"
    path = f"games/{ok(client.post('/v1/games/import', data=text.encode(), token=ADA))['games'][0]['id']}"
    history = get(client, f"{path}/moves")
    assert [history["comment"], *(item["comment"] for item in history["items"])] == [
        "Intro",
        "<b>Good</b> 🙂",
        None,
        "Last",
    ]
    ok(client.post(f"/v1/{path}/undo", token=ADA))
    ok(client.post(f"/v1/{path}/moves", json={"move": "9-14"}, token=ADA))
    assert client.get(f"/v1/{path}/pdn").text.endswith(
        "{Intro} 1. 11-15 {<b>Good</b> 🙂} (9-13 {weak}) 23-19 2. 9-14 *\n"
    )
