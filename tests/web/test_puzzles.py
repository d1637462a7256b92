"""Puzzles, in the widget and on the page."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.account import Account


@pytest.fixture(scope="module")
def puzzle(shared_node):
    """An easy puzzle of two moves or more."""
    items = Account(shared_node).get("puzzles?difficulty=1&limit=100")["items"]
    return min((item for item in items if len(item["solution"]) >= 3), key=lambda item: len(item["solution"]))


def wrong_move(puzzle):
    return next(
        move["notation"] for move in puzzle["position"]["legal_moves"] if move["notation"] != puzzle["solution"][0]
    )


def solve(player, puzzle):
    for ply, notation in enumerate(puzzle["solution"]):
        if ply % 2:
            expect(player.caption).to_contain_text(f"played {notation}.")
        else:
            player.play(notation)
    expect(player.caption).to_contain_text("Solved!")


def test_a_wrong_try_is_refuted_and_hints_lead_to_the_solution(board, puzzle):
    player = board(f'puzzle="{puzzle["id"]}"', phone=True)
    expect(player.caption).to_have_text(f"{puzzle['turn'].title()} to play and {puzzle['goal']}.")
    player.play(wrong_move(puzzle))
    expect(player.button("Try again")).to_be_visible()
    tried, reply, wrong = player.heard(3)
    assert (tried["move"]["notation"], wrong["name"], wrong["reply"]) == (wrong_move(puzzle), "wrong", reply["move"])
    expect(player.caption).to_contain_text(wrong["reasons"][0]["text"])
    player.sees_on(reply["move"]["path"][-1], reply["color"])

    player.press("Try again")
    player.press("Hint")
    squares = re.split("[-x]", puzzle["solution"][0])
    expect(player.marked("lit")).to_have_attribute("data-square", squares[0])
    expect(player.page.locator(".arrow.hint")).to_have_count(0)
    player.press("Hint")
    expect(player.page.locator(".arrow.hint")).to_have_attribute("data-path", " ".join(squares))
    solve(player, puzzle)
    *moves, solved = player.heard(4 + len(puzzle["solution"]))[3:]
    assert [event["move"]["notation"] for event in moves] == puzzle["solution"]
    assert (solved["name"], solved["mistakes"], solved["hints"]) == ("solved", 1, 2)


def test_the_daily_puzzle_plays_its_own_solution(board, new_account):
    player = board('puzzle="daily"')
    player.press("Solution")
    player.page.wait_for_function("() => heard.at(-1)?.name === 'revealed'", timeout=60_000)
    *moves, revealed = player.heard(1)
    daily = new_account().get(f"puzzles/daily?date={revealed['puzzle']['date']}")
    assert [event["move"]["notation"] for event in moves] == daily["solution"]
    expect(player.caption).to_contain_text(f"The solution is {', '.join(daily['solution'])}.")


def test_an_unknown_puzzle_is_explained(board):
    player = board('puzzle="nonesuch"')
    expect(player.caption).to_have_text("There is no such puzzle.")
    assert player.heard(1)[0]["code"] == "not_found"


def test_the_page_remembers_a_solved_puzzle_and_offers_another_of_the_kind(new_player, puzzle):
    player = new_player(phone=True)
    player.page.goto(f"/#puzzle/{puzzle['id']}?difficulty=1")
    player.play(wrong_move(puzzle))
    player.press("Try again")
    solve(player, puzzle)
    player.sees("You tried 1 wrong move.")
    expect(player.page.locator(".tags li")).to_have_count(len(puzzle["themes"]))
    player.press("Next puzzle")
    expect(player.button("Hint")).to_be_enabled()
    assert puzzle["id"] not in player.page.url
    player.sees("Puzzle · Very easy")

    player.follow("All")
    player.sees("You have solved 1 puzzle.")
    player.page.get_by_label("Difficulty").select_option("Hard")
    expect(player.page.locator(".tile small").first).to_have_text("Hard")
    player.page.reload()
    player.page.locator(".tile").first.click()
    player.sees("Puzzle · Hard")


def test_a_solve_after_the_solution_says_so_and_outlasts_a_reload(new_player, puzzle):
    player = new_player()
    player.page.goto(f"/#puzzle/{puzzle['id']}")
    player.press("Solution")
    player.press("Again")
    solve(player, puzzle)
    player.sees("Solved, after a look at the solution.")
    player.page.reload()
    player.sees("Very easy · Solved")


def test_the_home_page_knows_a_solved_daily_and_no_solved_puzzle_comes_next(new_player):
    player = new_player()
    kind = "theme=block&difficulty=1"
    items = [*player.account.get(f"puzzles?{kind}&limit=100")["items"], player.account.get("puzzles/daily")]
    player.page.goto("/")
    player.page.evaluate("ids => localStorage['checkers.solved'] = JSON.stringify(ids)", [each["id"] for each in items])
    player.page.reload()
    player.sees("Today’s puzzle · Solved")
    player.page.goto(f"/#puzzle/daily?{kind}")
    player.press("Skip")
    expect(player.notice).to_have_text("You have solved every other puzzle of this kind.")


def test_a_solution_that_could_not_be_fetched_does_not_spoil_a_solve(board, puzzle):
    player = board(f'puzzle="{puzzle["id"]}"')
    tries = re.compile("/moves$")
    player.page.route(tries, lambda route: route.fulfill(status=500, headers={"Access-Control-Allow-Origin": "*"}))
    player.press("Solution")
    expect(player.caption).to_contain_text("Something went wrong")
    player.page.unroute(tries)
    solve(player, puzzle)
