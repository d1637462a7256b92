"""A player who is elsewhere on the page hears of their games, and is told what really happened in them."""

import re

import pytest
from playwright.sync_api import expect

TIME_LEFT = r"\d+:\d\d"


def test_every_screen_says_that_a_game_is_waiting_with_the_time_left_and_a_way_back(ann, bo, sit_down):
    match = sit_down(first_to=3, move_seconds=600)
    bo.act(match, "resign")
    ann.follow("Review")
    expect(ann.summons).to_contain_text("Bo is thinking…")
    expect(ann.page).to_have_title("Review · Checkers")
    bo.move(match, "22-18")
    expect(ann.page).to_have_title(re.compile(f"^Your move · {TIME_LEFT} · Review · Checkers$"))
    other = ann.account.practise()
    for address in "", "games", "analysis", "puzzles", "puzzle/daily", f"match/{other['id']}", "match/lost":
        ann.page.goto(f"/#{address}")
        expect(ann.summons).to_have_text(re.compile(f"^Your move against Bo.{TIME_LEFT}Play on$"))
        expect(ann.page).to_have_title(re.compile(f"^Your move · {TIME_LEFT} · "))
        ann.sees_whole(ann.summons)
    ann.page.reload()
    ann.follow("Play on")
    ann.sees_on(18, "white man")
    expect(ann.summons).to_be_hidden()


def test_the_game_with_the_least_time_comes_first_and_a_practice_game_can_wait(ann, new_account):
    ann.account.practise()
    matches = [ann.account.host(new_account(), move_seconds=seconds) for seconds in (300, 86400)]
    ann.page.goto("/#puzzles")
    for match in matches:
        expect(ann.link("Play on")).to_have_attribute("href", f"#match/{match['id']}")
        ann.account.act(match, "resign")
        ann.page.reload()
    expect(ann.page.locator(".tile").first).to_be_visible()
    expect(ann.page).to_have_title("Puzzles · Checkers")
    expect(ann.summons).to_be_hidden()


def test_a_host_who_has_left_the_waiting_screen_is_called_to_the_game(ann, bo):
    code = ann.account.post("rooms", color="red", move_seconds=600)["room_code"]
    ann.page.goto(f"/#room/{code}")
    ann.follow("Puzzles")
    expect(ann.summons).to_contain_text(f"Your room {code} is still open.")
    bo.post(f"rooms/{code}/join", name="Bo")
    ann.follow("Play on")
    expect(ann.caption).to_have_text("Your move.")


def test_a_player_who_offered_a_rematch_and_left_is_called_to_it(ann, bo, sit_down):
    match = sit_down(move_seconds=600)
    bo.act(match, "resign")
    ann.press("Rematch")
    ann.sees("You have offered a rematch.")
    ann.follow("Review")
    expect(ann.summons).to_contain_text("You have offered Bo a rematch.")
    rematch = bo.post(f"matches/{match['id']}/rematch", action="accept")["rematch"]["match_id"]
    bo.move({"id": rematch}, "22-18")
    expect(ann.link("Play on")).to_have_attribute("href", f"#match/{rematch}")


@pytest.mark.parametrize(("kind", "words"), [("draw", "draw offer"), ("undo", "request for a takeback")])
def test_an_offer_can_be_withdrawn_and_only_the_other_player_is_told(ann, bo, sit_down, kind, words):
    match = sit_down()
    ann.account.act(match, kind, action="offer")
    ann.press(f"Cancel {kind}")
    expect(ann.button(kind.title())).to_be_visible()
    expect(ann.notice).to_be_empty()
    assert bo.match(match)["game"]["offers"][kind] is None
    bo.act(match, kind, action="offer")
    expect(ann.button("Decline")).to_be_visible()
    bo.act(match, kind, action="withdraw")
    expect(ann.notice).to_have_text(f"Bo’s {words} is withdrawn.")


def test_a_rematch_is_told_as_withdrawn_or_declined_as_it_was(ann, bo, sit_down):
    match = sit_down()
    rematch = f"matches/{match['id']}/rematch"
    bo.act(match, "resign")
    ann.press("Rematch")
    ann.press("Cancel rematch")
    expect(ann.button("Rematch")).to_be_visible()
    expect(ann.notice).to_be_empty()
    bo.post(rematch, action="offer")
    ann.sees("Bo wants a rematch.")
    bo.post(rematch, action="withdraw")
    expect(ann.notice).to_have_text("Bo’s offer of a rematch is withdrawn.")
    ann.press("Rematch")
    ann.sees("You have offered a rematch.")
    bo.post(rematch, action="decline")
    expect(ann.notice).to_have_text("Bo declines the rematch.")


def test_a_rematch_offer_that_ran_out_of_time_was_not_declined(ann, bo, sit_down):
    match = sit_down()
    bo.act(match, "resign")
    offered = ann.account.post(f"matches/{match['id']}/rematch", action="offer")
    ann.sees("You have offered a rematch.")
    ann.is_told(match, rematch=offered["rematch"] | {"offered_by": None, "ended": "lapsed", "expires_at": None})
    expect(ann.notice).to_have_text("Your offer of a rematch has lapsed.")


def test_a_draw_offer_that_lapsed_at_a_timeout_was_not_declined(ann, bo, sit_down):
    match = sit_down()
    game = ann.account.act(match, "draw", action="offer")
    ann.sees("You have offered a draw.")
    ann.is_told(match, game=game | {"offers": game["offers"] | {"draw": None, "draw_ended": "lapsed"}})
    expect(ann.notice).to_have_text("Your draw offer has lapsed.")


def test_allowing_an_undo_says_when_the_reply_goes_too(ann, bo, sit_down):
    match = sit_down()
    bo.act(match, "undo", action="offer")
    expect(ann.page.locator(".offer p")).to_have_text("Bo asks to take back a move.")
    ann.account.move(match, "8-11")
    bo.act(match, "undo", action="offer")
    ann.sees("Your reply 8-11 goes too.")
    ann.press("Allow")
    expect(ann.notice).to_have_text("Taken back: 24-20, 8-11.")


def test_a_game_can_be_called_off_until_both_have_moved(ann, bo, sit_down):
    match = sit_down(["11-15"])
    expect(ann.button("Call it off")).to_be_visible()
    bo.move(match, "24-20")
    expect(ann.button("Resign")).to_be_visible()
    expect(ann.button("Call it off")).to_have_count(0)


def test_a_player_who_never_came_is_told_that_the_game_does_not_count(ann, bo):
    match = ann.account.host(bo, move_seconds=1, forfeit_after=1)
    ann.page.goto(f"/#match/{match['id']}")
    ann.sees("You made no move in time. It does not count for either player.")


def test_the_page_says_when_the_clock_played_the_last_move(ann, bo):
    ann.open(ann.account.host(bo, fen="B:W15:B11", move_seconds=1))
    expect(ann.page.locator(".verdict")).to_contain_text("Time ran out, so 11x18 was played for you.")


def test_an_abandoned_game_is_not_called_a_draw(ann, bo, sit_down):
    match = sit_down(first_to=3)
    ended = bo.post(f"matches/{match['id']}/resign")
    void = {"winner": None, "reason": "abandoned"}
    games = [ended["games"][0] | {"result": void}]
    ann.sees("You win the match")
    ann.is_told(match, **void, games=games, game=ann.account.match(match)["game"] | {"result": void})
    expect(ann.page.locator(".verdict")).to_have_text("No resultThe game was abandoned.")
    expect(ann.link("Review game 1: no result")).to_be_visible()


def test_a_notice_leaves_the_clock_and_the_controls_in_view_and_goes_with_its_screen(ann, bo, sit_down):
    match = sit_down(move_seconds=600)
    for kind in "undo", "draw":
        bo.act(match, kind, action="offer")
    ann.sees("Also offers a draw")
    with ann.in_an_instant():
        bo.act(match, "undo", action="withdraw")
        expect(ann.notice).to_contain_text("is withdrawn")
        notice, board, bar = (
            part.bounding_box() for part in (ann.notice, ann.page.locator(".board"), ann.page.locator(".bar"))
        )
        assert board["y"] < notice["y"] < notice["y"] + notice["height"] <= bar["y"]
        ann.follow("Puzzles")
        expect(ann.notice).to_be_empty()
