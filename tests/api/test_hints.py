"""Hints about a move of the caller's own, about an earlier ply, and from the book."""

import pytest

from tests.api.test_review import INTO_A_SHOT, by_position, game_with
from tests.support import ADA, ok, refusal

BEFORE_THE_BLUNDER = ",".join(INTO_A_SHOT[:7])


def hint(client, **query):
    return client.get("/v1/position/hint", query_string=query)


def test_a_question_about_a_move_gets_its_judgement_its_punishment_and_the_better_move(client):
    answer = ok(hint(client, moves=BEFORE_THE_BLUNDER, move="22-18"))
    assert (answer["move"]["notation"], answer["judgement"], answer["line"][:2]) == (
        "22-18",
        "blunder",
        ["22-18", "10-15"],
    )
    assert answer["best"]["score"] - answer["score"] == answer["loss"] > 100
    shot = answer["reasons"][0]
    assert (shot["code"], shot["gives"], shot["takes"], shot["moves"]) == ("allows_shot", 3, 1, INTO_A_SHOT[7:])
    assert set(shot["squares"]) == {10, 19, 22, 26}


def test_a_review_and_a_question_give_each_move_the_same_verdict(client):
    for entry in ok(by_position(client, INTO_A_SHOT))["moves"]:
        answer = ok(hint(client, moves=",".join(INTO_A_SHOT[: entry["ply"] - 1]), move=entry["notation"]))
        for name in ("fen", "judgement", "loss", "reasons"):
            assert answer[name] == entry[name]
        assert (answer["line"][1:], answer["best"]["line"]) == (entry["line"], entry["best_line"])


def test_without_a_move_there_is_no_verdict(client):
    answer = ok(hint(client, nodes=30_000))
    assert (answer["judgement"], answer["loss"], answer["best"]) == (None, None, None)


def test_every_move_can_be_ranked_each_with_its_outcome(client):
    answer = ok(hint(client, fen="B:WK22:BK14", lines=32, nodes=1000))
    assert sorted(other["outcome"] for other in answer["alternatives"])[-2:] == ["loss", "loss"]
    others = ok(hint(client, move="9-13", lines=32, nodes=20_000))["alternatives"]
    assert len({other["move"]["notation"] for other in others} - {"9-13"}) == 6


def test_only_a_default_hint_comes_from_the_book(client):
    answer = ok(hint(client))
    assert (answer["source"], answer["nodes"], answer["reasons"][0]["code"]) == ("book", 0, "book")
    assert ok(hint(client, nodes=1000))["source"] == "search"


def test_a_book_move_past_the_published_openings_is_explained_and_not_called_standard(client):
    answer = ok(hint(client, moves="9-13,22-18,12-16,24-20"))
    assert answer["source"] == "book"
    assert "book" not in [reason["code"] for reason in answer["reasons"]]


def test_a_poor_move_that_was_asked_for_by_its_square_is_not_praised(client):
    answer = ok(hint(client, fen="B:W22,29,30,31:B1,2,3,14", square=14, nodes=20_000))
    assert answer["reasons"][0]["code"] == "loses_piece"


def test_a_recapture_is_told_from_a_gain_in_a_stored_game_too(client):
    game = game_with(client, ["11-15", "24-19", "15x24"])
    assert ok(client.get(f"{game}/hint?nodes=30000"))["reasons"][0]["code"] == "recapture"


@pytest.mark.parametrize(
    ("query", "code"),
    [
        ({"move": "9-15"}, "illegal_move"),
        ({"move": "soon"}, "invalid_move"),
        ({"move": "9-14", "level": "easy"}, "invalid_request"),
        ({"move": "9-14", "square": 9}, "invalid_request"),
        ({"lines": 33}, "invalid_request"),
        ({"ply": 0}, "invalid_request"),
    ],
)
def test_a_question_that_makes_no_sense_is_refused(client, query, code):
    refusal(hint(client, **query), 422, code)


def test_an_earlier_ply_of_a_finished_game_can_be_asked_about(client):
    game = game_with(client, INTO_A_SHOT, hints=False)
    refusal(client.get(f"{game}/hint?ply=7"), 403, "hints_disabled")
    ok(client.post(f"{game}/resign", json={"color": "white"}, token=ADA))
    refusal(client.get(f"{game}/hint"), 409, "game_over")
    assert ok(client.get(f"{game}/hint?ply=7&move=22-18")) == ok(hint(client, moves=BEFORE_THE_BLUNDER, move="22-18"))
    assert ok(client.get(f"{game}/legal-moves?ply=0")) == ok(client.get("/v1/position/legal-moves"))
    assert "Last move: 7-11." in client.get(f"{game}/board.txt?ply=7").text
    assert "White to move" in client.get(f"{game}/board.svg?ply=7").text
    assert "0 to 11" in refusal(client.get(f"{game}/legal-moves?ply=12"), 422, "invalid_request")["detail"]


def test_an_imported_problem_has_a_hint_though_it_has_a_result(client):
    record = '[FEN "B:W17,18,22,25,29,31,32:B1,4,5,9,10,13,16"]\n[Result "1-0"]\n1-0'
    (item,) = client.post("/v1/games/import", data=record, content_type="text/plain", token=ADA).json["games"]
    assert ok(client.get(f"/v1/games/{item['id']}/hint?nodes=50000"))["move"]["notation"] == "9-14"
    assert "Hint: 9-14" in client.get(f"/v1/games/{item['id']}/board.txt?hint=true").text


def test_a_position_has_the_name_of_its_opening(client):
    assert ok(client.get("/v1/position"))["opening"] is None
    assert ok(client.get("/v1/position?moves=9-13,24-20,5-9"))["opening"] == "Edinburgh"
    assert ok(client.post("/v1/position/moves", json={"move": "11-15"}))["opening"] == "Old Faithful"


def test_a_ballot_is_marked_in_a_review_and_left_out_of_its_summary(client):
    review = ok(client.get(f"{game_with(client, [], ballot=True)}/review"))
    assert [(move["source"], move["judgement"] in ("best", "good", "forced")) for move in review["moves"]] == [
        ("ballot", True)
    ] * 3
    assert review["summary"]["red"]["moves"] == 0


def test_a_picture_lights_the_squares_of_its_hints_reasons(client):
    query = {"moves": ",".join(INTO_A_SHOT[:8]), "hint": "true"}
    assert client.get("/v1/position/board.svg", query_string=query).text.count('class="lit"') == 4
    assert client.get("/v1/position/board.txt", query_string=query).text.count("{w}") == 3
