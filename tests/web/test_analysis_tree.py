"""The analysis board keeps a game and its side lines, whatever is done with them."""

import pytest
from playwright.sync_api import expect

from tests.web.account import BLUNDER, LESSON, PAST_A_DRAW


@pytest.fixture
def student(new_player):
    player = new_player()
    player.page.goto("/#analysis")
    return player


def paste(player, text):
    player.press("Paste")
    player.page.get_by_label("Moves, a PDN game or a FEN position").fill(text)
    player.press("Load")


def shared(player, label):
    player.press("Share")
    text = player.dialog.get_by_label(label, exact=True).input_value()
    player.dialog.get_by_role("button", name="Close").click()
    return text


def moves(player):
    return player.page.locator(".moves button")


def current(player):
    return player.page.locator('.moves [aria-current="true"]')


def test_a_side_line_and_the_game_survive_a_review_a_reload_back_and_a_cancelled_set_up(student):
    paste(student, "11-15 23-19 8-11")
    expect(current(student)).to_have_text("8-11")
    student.move(22, 17)
    student.press("11-15")
    student.move(24, 20)
    student.press("Turn the board")
    whole = ["11-15", "23-19", "24-20", "8-11", "8-11", "22-17"]

    def is_as_it_was():
        expect(moves(student)).to_have_text(whole)
        expect(current(student)).to_have_text("24-20")
        expect(student.page.locator("checkers-board")).to_have_attribute("orientation", "white")

    is_as_it_was()
    assert shared(student, "PDN").endswith("1. 11-15 23-19 (1... 24-20) 2. 8-11 (2. 8-11 22-17) *\n")
    student.page.reload()
    is_as_it_was()
    student.press("Set up")
    student.press("Clear the board")
    student.press("Cancel")
    is_as_it_was()
    student.follow("Review these moves")
    student.press("24-20")
    student.sees_on(20, "white man")
    student.follow("Try other moves from here")
    is_as_it_was()
    student.page.go_back()
    student.page.go_back()
    is_as_it_was()
    student.press("Delete this line")
    expect(moves(student)).to_have_count(5)
    student.page.go_back()
    is_as_it_was()


def test_a_side_line_of_ones_own_moves_can_become_the_main_line(student):
    student.page.goto("/#analysis?moves=11-15,23-19,8-11&ply=1")
    student.move(24, 20)
    student.press("Make it the main line")
    assert shared(student, "PDN").endswith("1. 11-15 24-20 (1... 23-19 2. 8-11) *\n")


def test_the_pdn_the_link_and_the_html_each_hold_the_whole_tree(student, visit):
    def tree(text):
        (record,) = student.account.node.call("POST", "/v1/games/import?dry_run=true", text.encode()).body["games"]
        return record["comment"], record["history"], record["result"], record["tags"]["Black"]

    paste(student, LESSON)
    expect(current(student)).to_have_text("25x18")
    link, embedding = shared(student, "Link"), shared(student, "HTML")
    paste(student, "9-13")
    expect(moves(student)).to_have_count(1)
    paste(student, link)
    expect(current(student)).to_have_text("25x18")
    assert tree(shared(student, "PDN")) == tree(LESSON)
    visitor = visit(embedding)
    expect(visitor.caption).to_contain_text("The <img src=x> Single Corner, & more.")
    expect(moves(visitor)).to_have_text(moves(student).all_text_contents())


def test_a_game_that_goes_on_after_a_third_repetition_can_be_studied_and_reviewed(student):
    paste(student, PAST_A_DRAW)
    student.sees_on(27, "white king")
    student.page.reload()
    student.sees_on(27, "white king")
    student.follow("Review these moves")
    student.press("End")
    student.sees_on(27, "white king")
    expect(student.page.get_by_role("slider")).to_have_attribute("aria-valuemax", "10")


@pytest.mark.parametrize(
    ("text", "cause"),
    [("W21-32:B1-12", "not the side to move"), ("11-15 23", "'23' is not a move"), ("hello", "No game or position")],
)
def test_text_that_cannot_be_read_is_told_why(student, text, cause):
    paste(student, text)
    expect(student.dialog).to_contain_text(cause)


@pytest.mark.parametrize("screen", ["analysis", "review"])
def test_on_a_phone_a_tap_in_a_list_brings_the_board_into_sight(new_player, screen):
    player = new_player(phone=True)
    player.page.goto(f"/#{screen}?moves={','.join(BLUNDER)}")
    player.press("5-9")
    player.sees_whole(player.page.locator(".squares"))
    if screen == "analysis":
        player.page.locator(".candidates button").last.click()
        player.sees_whole(player.page.locator(".squares"))
        player.press("Set up")
        player.sees_whole(player.button("Clear the board"))


def test_on_a_phone_on_its_side_the_board_is_large_and_a_hint_is_whole(new_player):
    player = new_player(phone=True)
    player.page.set_viewport_size({"width": 667, "height": 375})
    player.open(player.account.practise(moves=BLUNDER)).press("Hint")
    expect(player.caption).to_contain_text("gives up a piece")
    player.sees_whole(player.caption)
    player.sees_whole(player.page.locator(".squares"))
    assert player.page.locator(".squares").bounding_box()["width"] > 300
