"""The review and the analysis board."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.account import BLUNDER, play_out


@pytest.fixture
def series(new_account):
    """Gives a player a running match. They won its first game by a shot, and lost the second after one move."""

    def play(player):
        bo = new_account()
        match = player.account.host(bo, first_to=3)
        play_out(match, player.account, bo, [*BLUNDER, "10-15"])
        bo.act(match, "resign")
        bo.move(match, "22-18")
        player.account.act(match, "resign")
        return player.account.match(match)

    return play


def current(player):
    return player.page.locator('.moves [aria-current="true"]')


def test_a_game_of_a_running_match_has_a_review_with_reasons_a_graph_and_its_own_address(new_player, series):
    player = new_player()
    match = series(player)
    player.open(match).follow("Review game 1: you won")
    expect(player.page.get_by_role("heading", level=1)).to_have_text("Game 1 review")
    player.press("22-18 ??")
    expect(player.caption).to_contain_text("White played 22-18, a blunder. 22-18 walks into a shot")
    expect(player.square(26)).to_have_class(re.compile("lit"))
    graph = player.page.get_by_role("slider")
    expect(graph).to_have_attribute("aria-valuetext", re.compile(r"After 22-18: Red \+\d"))
    expect(graph.locator(".dot.blunder")).to_have_count(1)

    stranger = new_player()
    stranger.page.goto(player.page.url)
    expect(current(stranger)).to_have_text("22-18 ??")
    graph.click(position={"x": 5, "y": 50})
    expect(current(player)).to_have_text("9-14")
    player.follow("Play on")
    expect(player.page.locator(".score")).to_have_text("1–1")


def test_the_picker_keeps_the_focus_and_the_arrow_keys_work_after_a_click_on_the_board(new_player, series):
    player = new_player()
    player.page.goto(f"/#review/{series(player)['games'][1]['id']}")
    picker = player.page.get_by_label("Game", exact=True)
    picker.focus()
    player.page.keyboard.press("ArrowUp")
    expect(player.page.get_by_role("heading", level=1)).to_have_text("Game 1 review")
    expect(current(player)).to_have_text("9-14")
    expect(picker).to_be_focused()
    player.page.keyboard.press("ArrowRight")
    expect(current(player)).to_have_text("23-19")
    player.tap(18)
    for key in "ArrowRight", "ArrowLeft":
        player.page.keyboard.press(key)
    expect(current(player)).to_have_text("23-19")
    player.sees_on(14, "red man")


def test_on_a_phone_the_reviews_headings_fit_and_its_buttons_are_large_enough(new_player, series):
    player = new_player(phone=True)
    player.page.goto(f"/#review/{series(player)['games'][0]['id']}")
    expect(player.page.locator(".summary tr")).to_have_count(5)
    assert player.page.locator(".summary th").evaluate_all("cells => cells.every(c => c.scrollWidth <= c.clientWidth)")
    shortest_sides = "nodes => nodes.map(node => Math.min(node.offsetWidth, node.offsetHeight))"
    assert min(player.page.locator(":is(.head, .bar, .side) :is(button, a, select)").evaluate_all(shortest_sides)) >= 44


def test_either_side_is_played_and_every_move_has_a_score_and_a_reason(new_player):
    player = new_player()
    player.page.goto(f"/#analysis?moves={','.join(BLUNDER[:6])}")
    player.move(7, 11)
    rows = player.page.locator(".candidates li")
    expect(rows.filter(has_text="22-18 ??")).to_have_text(re.compile(r"−\d\.\d\d22-18 walks into a shot"))
    expect(rows).to_have_count(len(player.account.get(f"position?moves={','.join(BLUNDER[:7])}")["legal_moves"]))
    expect(rows.filter(has_text="…")).to_have_count(0)
    rows.filter(has_text="22-18 ??").click()
    expect(player.caption).to_contain_text("10-15 gives up a piece to take three")
    expect(player.page.locator('.arrow.hint[data-path="10 15"]')).to_have_count(1)

    player.press("Back")
    player.move(19, 15)
    expect(current(player)).to_have_text("19-15")
    player.press("Back to the main line")
    player.press("Turn the board")
    player.press("Share")
    friend = new_player(phone=True)
    friend.page.goto(player.page.get_by_label("Link", exact=True).input_value())
    expect(friend.page.locator(".moves button")).to_have_text([*BLUNDER, "19-15"])
    expect(current(friend)).to_have_text("7-11")
    assert friend.square(29).bounding_box()["y"] > friend.square(1).bounding_box()["y"]
    friend.follow("Review these moves")
    expect(friend.button("22-18 ??")).to_be_attached()


def test_a_pasted_game_or_position_is_read_and_a_bad_one_is_explained(new_player):
    player = new_player()
    player.page.goto("/#analysis")

    def load(text):
        player.page.get_by_label("Moves, a PDN game or a FEN position").fill(text)
        player.press("Load")

    player.press("Paste")
    load("1. 11-15 22-19")
    expect(player.dialog).to_contain_text("22-19 is not legal")
    load('[Black "Ann"]\n[White "Bo"]\n1. 11–15 22-18 {an exchange} 2. 15x22 *\n\n[Event "Next"]\n1. 9-13 *')
    player.press("1. Ann against Bo · 2 moves")
    expect(player.page.locator(".moves button")).to_have_text(["11-15", "22-18", "15x22"])
    player.press("Paste")
    load('[FlyingKings "1"] [FEN "W:WK29:B1"]')
    player.move(29, 8)
    expect(player.page).to_have_url(re.compile(r"#analysis\?fen=W:WK29:B1&moves=29-8&flying_kings=true$"))
    assert not player.account.get("games")["items"]

    player.page.goto("/#analysis?moves=c3-d5")
    player.sees("This link cannot be read")
    expect(player.page.locator("main")).not_to_contain_text("notation")


def test_a_position_is_set_up_by_tapping(new_player):
    player = new_player(phone=True)
    player.page.goto("/#analysis")
    player.press("Set up")
    player.press("Clear the board")
    player.choose("To move", "White")
    player.press("Analyse")
    expect(player.caption).to_contain_text("Neither Red nor White has a piece")
    player.tap(14, 30, 9, 9)
    player.press("White king")
    player.tap(18)
    player.press("Analyse")
    expect(player.page).to_have_url(re.compile("fen=W:WK18:B14,K30$"))
    expect(player.page.locator(".candidates b")).to_have_text(["18x9"])
