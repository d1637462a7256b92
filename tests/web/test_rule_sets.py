"""The other rule sets, on the page and in the widget."""

import pytest
from playwright.sync_api import expect


def left_edge(player, square):
    board = player.page.locator("checkers-board .squares").bounding_box()
    return round(8 * (player.square(square).bounding_box()["x"] - board["x"]) / board["width"])


def test_a_russian_game_is_explained_played_and_reviewed_in_its_own_notation(ann):
    ann.page.goto("/")
    ann.page.get_by_label("Rules").select_option("russian")
    ann.sees("is crowned at once")
    ann.choose("Your pieces", "White")
    ann.press("Start game")
    expect(ann.square(22)).to_have_text("c3")
    ann.move(22, 18)
    expect(ann.page.locator(".moves span")).to_have_count(2)
    (game,) = ann.account.get("games")["items"]
    assert (game["variant"], game["moves"][0]) == ("russian", "c3-d4")
    ann.page.goto(f"/#review/{game['id']}")
    expect(ann.page.locator('.arrow.played[data-path="22 18"]')).to_be_attached()


@pytest.mark.parametrize(("variant", "column"), [("italian", 0), ("brazilian", 1)])
def test_the_widget_mirrors_only_the_italian_board(board, variant, column):
    player = board(f'variant="{variant}" level="easy"')
    player.move(22, 18)
    expect(player.caption).to_contain_text("Red played")
    assert left_edge(player, 1) == column
