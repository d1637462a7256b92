"""A game's moves as a tree."""

from itertools import pairwise

import pytest

from service.api.documents.pdn import MAX_HISTORY_PLIES
from service.notation.pdn.tree import MAX_TREE_DEPTH
from tests.support import ok
from tests.web.account import LESSON, PAST_A_DRAW


def checked(client, text):
    return ok(client.post("/v1/games/import?dry_run=true", data=text))["games"]


def outline(items):
    """Each move with its notes, if it has any."""
    notes = (
        (
            item["notation"],
            item["mark"],
            item["comment"],
            *(each["text"] or outline(each["items"]) for each in item["variations"]),
        )
        for item in items
    )
    return [each if any(each[1:]) else each[0] for each in notes]


def test_a_dry_run_and_the_stored_game_give_the_same_tree(client):
    (record,), (stored,) = checked(client, LESSON), ok(client.post("/v1/games/import", data=LESSON))["games"]
    assert stored["history"] is None
    history = ok(client.get(f"/v1/games/{stored['id']}/moves"))
    assert history == {"comment": record["comment"], "items": record["history"]}
    assert history["comment"] == "The <img src=x> Single Corner, & more."
    quieter = [("9-14", "?! $14", "Quieter."), "27-23"]
    assert outline(history["items"]) == [
        ("11-15", "!", None),
        (
            "22-18",
            None,
            "An exchange.",
            ["23-19", ("8-11", None, None, quieter), "22-17"],
            "1... 1-5 {cannot be played}",
        ),
        "15x22",
        "25x18",
    ]
    named = ok(client.get(f"/v1/games/{stored['id']}/moves?notation=algebraic"))["items"][1]["variations"]
    assert (named[0]["comment"], named[0]["items"][0]["notation"]) == ("Or", "e3-f4")
    assert named[1]["text"] == "1... b8-a7 {cannot be played}"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("11-15 $2 (9-13 (9-14) 22-18)", [("11-15", "?", None, ["9-13", "22-18"], ["9-14"])]),
        ("11-15* {a} (9-13 9-14) {b}", [("11-15", "$7", "a b", "9-13 9-14")]),
        ("11-15 22-18 15x22 (15-22 25-18)", ["11-15", "22-18", ("15x22", None, None, ["15x22", "25x18"])]),
    ],
)
def test_notes_take_their_standard_form(client, text, expected):
    assert outline(checked(client, text)[0]["history"]) == expected


def test_a_draw_that_was_played_through_is_marked(client):
    results = [item["result"] and item["result"]["reason"] for item in checked(client, PAST_A_DRAW)[0]["history"]]
    assert results == [None] * 7 + ["repetition", None, None]


def test_a_variation_that_is_nested_too_deep_is_text(client):
    shuffle = ["1-5", "32-28", "5-1", "28-32"] * 30
    nested = "".join(f"({move} {reply} " for move, reply in pairwise(shuffle[:100])) + ")" * 99
    (variation,), depth = checked(client, f'[FEN "B:WK32:BK1"] 1-6 {nested} *')[0]["history"][0]["variations"], 0
    while variation["items"]:
        (variation,), depth = variation["items"][-1]["variations"], depth + 1
    assert (depth, variation["text"].count("(")) == (MAX_TREE_DEPTH, 98 - MAX_TREE_DEPTH)


def test_a_long_file_has_histories_for_its_first_games_alone(client):
    game = f'[Event "?"] 1. 11-15 {{{"a" * 90_000}}} *\n'
    given = [record["history"] is not None for record in checked(client, game * 6)]
    assert given == [15_001 * index < MAX_HISTORY_PLIES for index in range(6)] != [True] * 6
