"""The match screen on a small phone: a tap does what the player saw, and nothing that matters is hidden or stale."""

import re

from playwright.sync_api import expect

EVERY_TURN_ON_THE_SHEET_IS_COUNTED = """() => {
    const missed = document.querySelector(".missed")?.textContent.split(" ")[1] ?? 0;
    return document.querySelector(".seat") && Number(missed) === document.querySelectorAll(".sheet li").length;
}"""


def test_a_second_offer_does_not_take_the_place_of_the_first(ann, bo, sit_down):
    match = sit_down()
    bo.act(match, "undo", action="offer")
    allow = ann.spot(ann.button("Allow"))
    bo.act(match, "draw", action="offer")
    ann.sees("Also offers a draw")
    ann.tap_at(allow)
    ann.sees_on(24, "white man")
    assert bo.match(match)["status"] == "active"


def test_a_tap_that_is_on_its_way_does_not_answer_an_offer_that_has_just_appeared(ann, bo, sit_down):
    match = sit_down()
    answers = ann.requests("/draw")
    with ann.in_an_instant():
        bo.act(match, "draw", action="offer")
        box = ann.button("Accept").bounding_box()
        ann.tap_at((box["x"] + 5, box["y"] + 20))
    ann.press("Decline")
    expect(ann.button("Resign")).to_be_enabled()
    assert (len(answers), bo.match(match)["status"]) == (1, "active")


def test_a_double_tap_on_undo_takes_back_one_turn(ann):
    match = ann.account.practise()
    for _ in range(2):
        ann.account.move(match, ann.account.match(match)["game"]["legal_moves"][0]["notation"])
    undos = ann.open(match).requests("/undo")
    undo = ann.spot(ann.button("Undo"))
    with ann.in_an_instant():
        ann.tap_at(undo)
        expect(ann.page.locator(".sheet li span")).to_have_count(2)
        ann.tap_at(undo)
    expect(ann.button("Undo")).to_be_enabled()
    assert (len(undos), len(ann.account.match(match)["game"]["moves"])) == (1, 2)


def test_a_double_tap_on_accept_accepts_once_and_presses_nothing_that_comes_after(ann, bo, sit_down):
    match = sit_down()
    bo.act(match, "draw", action="offer")
    sent, accept = ann.requests("/v1/"), ann.spot(ann.button("Accept"))
    with ann.in_an_instant():
        ann.tap_at(accept)
        ann.tap_at(accept)
        ann.sees("A draw")
        ann.tap_at(accept)
    expect(ann.button("Rematch")).to_be_enabled()
    expect(ann.notice).to_be_empty()
    assert len(sent) == 1


def test_a_double_tap_on_next_game_or_on_resign_does_no_more_than_a_single_one(ann, bo, sit_down):
    match = sit_down(first_to=3)
    bo.act(match, "resign")
    sent, next_game = ann.requests("/v1/"), ann.spot(ann.button("Next game"))
    with ann.in_an_instant():
        ann.tap_at(next_game)
        ann.button("Draw").click(force=True)
    resign = ann.spot(ann.button("Resign"))
    expect(ann.dialog).to_have_count(0)
    with ann.in_an_instant():
        ann.tap_at(resign)
        ann.button("Resign the match").click(force=True)
    ann.press("Keep playing")
    assert not sent


def test_undo_waits_for_a_move_that_is_still_being_sent(ann):
    match = ann.account.practise()
    game = ann.account.move(match, "9-13")
    path = game["legal_moves"][0]["path"]
    undos = ann.open(match).requests("/undo")
    with ann.delaying("/moves$"):
        ann.move(path[0], path[-1])
        expect(ann.button("Undo")).to_be_disabled()
        ann.button("Undo").click(force=True)
    expect(ann.page.locator(".sheet li span")).to_have_count(4)
    assert not undos


def test_an_answer_to_a_game_that_has_moved_on_is_refused_in_a_players_words(ann, bo, sit_down):
    match = sit_down(first_to=3)
    bo.act(match, "draw", action="offer")
    with ann.delaying("/draw$"):
        ann.press("Accept")
        bo.act(match, "resign")
        ann.sees("You win game 1")
    expect(ann.notice).to_have_text("The game changed just then. Have another look.")
    ann.press("Next game")
    ann.press("Draw")
    with ann.delaying("/draw$"):
        ann.press("Offer a draw")
        bo.act(match, "resign")
        ann.sees("You win game 2")
    expect(ann.notice).to_have_text("That game has ended.")


def test_the_board_an_offer_and_the_clock_are_all_in_view_on_a_small_phone(ann, bo, sit_down):
    match = sit_down(move_seconds=600)
    bo.act(match, "draw", action="offer")
    for part in ann.page.locator(".offer"), ann.page.locator(".board"), ann.caption, ann.page.get_by_role("timer"):
        ann.sees_whole(part)
    expect(ann.page).to_have_title(re.compile(r"^An offer · \d+:\d\d · Checkers$"))


def test_the_card_between_games_outlasts_a_reload_and_gives_way_to_a_move_or_an_offer(ann, bo, sit_down):
    match = sit_down(first_to=3)
    bo.act(match, "resign")
    ann.sees("You win game 1")
    ann.page.reload()
    ann.sees("You win game 1")
    ann.sees_on(15, "red man")
    bo.move(match, "22-18")
    expect(ann.caption).to_have_text("You won game 1. Bo played 22-18. Your move.")
    ann.sees_on(18, "white man")
    bo.act(match, "resign")
    ann.sees("You win game 2")
    bo.act(match, "draw", action="offer")
    ann.sees("offers a draw")
    expect(ann.page.get_by_role("link", name=re.compile("Review game"))).to_have_count(2)


def test_a_dialog_closes_when_its_game_ends(ann, bo, sit_down):
    match = sit_down(first_to=2)
    ann.press("Resign")
    expect(ann.dialog).to_be_visible()
    bo.act(match, "resign")
    expect(ann.dialog).to_have_count(0)
    ann.press("Next game")
    ann.press("Draw")
    expect(ann.dialog).to_be_visible()
    bo.post(f"matches/{match['id']}/resign")
    expect(ann.dialog).to_have_count(0)
    ann.sees_whole(ann.page.get_by_text("Bo resigned the match.").last)


def test_a_takeback_and_a_withdrawn_offer_are_announced(ann, bo, sit_down):
    match = sit_down(["11-15"])
    ann.press("Undo")
    expect(ann.button("Cancel undo")).to_be_visible()
    bo.act(match, "undo", action="accept")
    expect(ann.notice).to_have_text("Taken back: 11-15.")
    ann.move(11, 15)
    expect(ann.page.locator(".sheet li span")).to_have_count(1)
    bo.act(match, "draw", action="offer")
    ann.sees("offers a draw")
    bo.move(match, "24-20")
    expect(ann.notice).to_have_text("Bo’s draw offer is withdrawn.")


def test_a_player_who_misses_moves_is_warned_of_what_will_follow(ann, bo):
    match = ann.account.host(bo, move_seconds=1, forfeit_after=100)
    ann.open(match)
    expect(ann.caption).to_contain_text(re.compile(r"\d+ more missed moves call the game off"))
    expect(ann.page.locator(".seat").first).to_contain_text(re.compile(r"Missed \d+ of 100"))


def test_a_player_who_has_moved_is_warned_of_the_forfeit(ann, sit_down):
    match = sit_down(["11-15", "24-20", "8-11", "28-24"])
    ann.is_told(match, timeouts={"red": 1, "white": 0})
    expect(ann.notice).to_have_text("The clock moved for you. 4 more missed moves and you lose the game.")


def test_a_missed_move_that_is_taken_back_is_no_longer_counted(ann):
    match = ann.account.practise(move_seconds=1, forfeit_after=100)
    ann.open(match).sees(re.compile(r"Missed \d+ of 100"))
    ann.account.act(match, "undo", action="offer")
    ann.page.reload()
    ann.page.wait_for_function(EVERY_TURN_ON_THE_SHEET_IS_COUNTED)


def test_a_slow_hint_shows_that_it_is_coming_and_then_all_its_words(ann):
    ann.open(ann.account.practise(moves=["9-14", "23-19", "5-9", "26-23", "11-16", "31-26", "7-11", "22-18"]))
    with ann.delaying("/hint"):
        ann.press("Hint")
        expect(ann.caption).to_have_text("Looking for the best move…")
        expect(ann.button("Hint")).to_have_attribute("aria-busy", "true")
    expect(ann.caption).to_contain_text("Hint: 10-15")
    ann.sees_whole(ann.caption)
