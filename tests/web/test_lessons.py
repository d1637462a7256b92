"""The widget as a teacher uses it: to replay a game with its notes, and to set a problem of their own."""

import html
import re

import pytest
from playwright.sync_api import expect

from tests.web.account import BLUNDER, LESSON, play_out

SHOT = "B:W17,18,22,25,29,31,32:B1,4,5,9,10,13,16"


@pytest.fixture
def replay(visit, service_url):
    def embed(pdn, attributes=""):
        board = f"<checkers-board {attributes}>{html.escape(pdn)}</checkers-board>"
        return visit(f'<script src="{service_url}/widget.js"></script>{board}')

    return embed


def current(player):
    return player.page.locator('.moves [aria-current="true"]')


def test_pdn_inside_the_element_is_replayed_with_its_notes_by_buttons_and_keys(replay):
    player = replay(LESSON)
    expect(player.caption).to_have_text("Red to move. The <img src=x> Single Corner, & more.")
    player.sees("Ann <b> against Bo")
    player.sees("1... 1-5 cannot be played")
    expect(player.page.locator("img")).to_have_count(0)
    player.press("Forward")
    expect(current(player)).to_have_text("11-15 !")
    player.page.keyboard.press("ArrowRight")
    expect(player.caption).to_have_text("1... 22-18 An exchange.")
    for key in "ArrowDown", "ArrowRight", "ArrowDown":
        player.page.keyboard.press(key)
    expect(player.caption).to_have_text("2. 9-14 ?! += Quieter.")
    player.sees_on(14, "red man")
    player.sees_on(19, "white man")
    player.press("15x22")
    player.page.keyboard.press("End")
    expect(player.caption).to_have_text("2... 25x18 Red wins.")


def test_one_of_several_games_is_picked_and_a_bad_one_is_explained(replay):
    player = replay('[Event "One"] 11-15 23-19 * [Event "Two"] 11-14 * [Event "Three"] 9-13 *', 'ply="1"')
    expect(current(player)).to_have_text("11-15")
    player.page.get_by_label("Game").select_option(index=1)
    expect(player.caption).to_contain_text("11-14 is not legal")
    player.page.get_by_label("Game").select_option(index=2)
    expect(player.page.locator(".moves button")).to_have_text(["9-13"])


def test_other_content_leaves_the_board_a_game_to_play(replay):
    expect(replay("This board needs JavaScript.").caption).to_have_text("Your move.")


def test_a_stored_game_is_followed_while_it_is_in_play(board, new_account):
    ann, bo = new_account(), new_account()
    match = ann.host(bo)
    play_out(match, ann, bo, BLUNDER[:2])
    player = board(f'game="{match["game"]["id"]}"')
    expect(current(player)).to_have_text(BLUNDER[1])
    ann.move(match, BLUNDER[2])
    expect(current(player)).to_have_text(BLUNDER[2])
    player.press("Back")
    bo.move(match, BLUNDER[3])
    bo.act(match, "resign")
    assert player.heard(1)[0]["reason"] == "resigned"
    expect(player.page.locator(".moves button")).to_have_text(BLUNDER[:4])
    expect(current(player)).to_have_text(BLUNDER[1])
    expect(board('game="0-1"').caption).to_have_text("There is no such game.")


def test_an_authors_problem_refutes_a_wrong_try_and_is_solved_by_the_right_one(board):
    player = board('fen="B:W13,29:B4,K23" goal="win"')
    expect(player.caption).to_have_text("Red to play and win.")
    player.play("23-27")
    expect(player.caption).to_contain_text("Not this one. 23-27 lets the win slip.")
    expect(player.caption).not_to_contain_text("4-8")
    player.press("Try again")
    player.play("4-8")
    expect(player.caption).to_contain_text("4-8 is right.")

    player = board(f'fen="{SHOT}" goal="win"')
    player.press("Solution")
    player.page.wait_for_function("() => heard.at(-1)?.name === 'revealed'", timeout=60_000)
    expect(player.caption).to_contain_text("The solution is ")


@pytest.mark.parametrize("move", ["1-5", "1-6"])
def test_every_move_that_keeps_the_goal_is_accepted(board, move):
    player = board('fen="B:WK32:BK1" goal="draw"')
    player.play(move)
    expect(player.caption).to_contain_text(f"{move} is right.")


def test_the_author_is_told_of_a_goal_that_the_engine_cannot_find(board):
    player = board('fen="B:WK32:BK1" goal="win"')
    expect(player.caption).to_contain_text("The engine finds no win for red here: its best line is a draw.")
    assert player.heard(1)[0]["code"] == "goal_not_found"


@pytest.mark.parametrize("status", [502, 503, 504])
def test_a_lasting_fault_of_a_proxy_offers_another_try(board, status):
    player = board("")
    address, headers = re.compile("/v1/position"), {"Access-Control-Allow-Origin": "*", "Retry-After": "0.01"}
    exposed = headers | {"Access-Control-Expose-Headers": "Retry-After"}
    expect(player.caption).to_have_text("Your move.")
    player.page.route(address, lambda route: route.fulfill(status=status, headers=exposed, body="Bad gateway"))
    player.press("New game")
    expect(player.caption).to_have_text("The service cannot be reached just now.")
    player.page.unroute(address)
    player.press("Try again")
    expect(player.caption).to_have_text("Your move.")


def test_adding_controlled_clears_the_game_and_a_hint_outlasts_a_show_of_its_position(board, new_account):
    player = board("")
    player.sees_on(11, "red man")
    element = player.page.locator("checkers-board")
    element.evaluate("board => board.setAttribute('controlled', '')")
    player.sees_on(11, "empty")
    element.evaluate(
        """async (board, [position, hint]) => {
            board.show(position, {movable: true});
            board.showHint(hint);
            await board.show(position, {movable: false});
        }""",
        [new_account().get("position"), new_account().get("position/hint")],
    )
    expect(player.page.locator(".arrow.hint")).to_have_count(1)


def test_only_the_attributes_that_apply_can_be_at_fault(board):
    expect(board('server="localhost:8000"').caption).to_contain_text("needs its scheme, as in https://localhost:8000")
    expect(board('puzzle="daily" color="blue" level="master"').caption).to_contain_text("to play and")
