"""Every screen, on a phone either way up, on a desktop, and in the longest languages: it fits, and passes axe-core.

With SCREENSHOTS=folder, a picture of each is saved there.
"""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from service.web.catalogues import web_languages
from tests.web.account import BLUNDER, LESSON, play_out

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
EMBED = """(main, pdn) =>
    main.replaceChildren(Object.assign(document.createElement("checkers-board"), {textContent: pdn}))"""
SERIOUS_FAULTS = """async () => (await axe.run({resultTypes: ["violations"], preload: false})).violations
    .filter(({impact}) => ["serious", "critical"].includes(impact))
    .map(({id, nodes}) => `${id}: ${nodes.map(({html}) => html).join(" ")}`)"""

CUT_OFF = """() => [...document.querySelectorAll("body :not(input, textarea, select, option, svg *, legend)")]
    .filter((node) => node.clientWidth && node.scrollWidth > node.clientWidth + 1)
    .filter((node) => node.matches(".actions, button, .button, span") || getComputedStyle(node).overflowX === "hidden")
    .map((node) => `cut off: ${node.textContent}`)"""


@pytest.fixture(params=["phone", "landscape", "desktop", "de", "ru"])
def device(request):
    return request.param


@pytest.fixture
def player(new_player, device):
    player = new_player(phone=device != "desktop")
    if device == "landscape":
        player.page.set_viewport_size({"width": 667, "height": 375})
    if device in web_languages():
        player.speak(device)
    return player


@pytest.fixture
def inspect(player, device):
    if not AXE.exists():
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("axe-core is not installed: run npm ci")
    page, faults = player.page, {}

    def look(name, text):
        player.sees(text)
        # axe-core would pass over a control that is being held for a moment.
        expect(page.locator('[aria-disabled="true"]:not([data-unavailable])')).to_have_count(0)
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE.read_text(encoding="utf-8"))
        found = page.evaluate(SERIOUS_FAULTS) + page.evaluate(CUT_OFF)
        if page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]:
            found.append("wider than the window")
        faults.update({name: found} if found else {})
        if folder := os.environ.get("SCREENSHOTS"):
            page.screenshot(path=Path(folder) / f"{device}-{name}.png", caret="initial")

    yield look
    assert not faults


def test_the_screens_before_a_game(player, inspect, new_account, device):
    player.page.goto("/")
    expect(player.page.locator(".daily-row a")).to_be_attached()
    inspect("lobby", "Start game")
    if device != "landscape":
        player.sees_whole(player.button("Start game"))
    player.choose("Opponent", "Play online")
    inspect("lobby-online", "Find an opponent")
    player.press("Find an opponent")
    inspect("seek", "Looking for an opponent")
    player.press("Cancel")
    player.choose("Opponent", "Play a friend")
    inspect("lobby-friend", "Create a room")
    player.press("Create a room")
    inspect("room", "Waiting for your friend")
    room = new_account().post("rooms", name="Bo", first_to=3)
    player.page.goto(f"/#room/{room['room_code']}")
    inspect("invitation", "Bo invites you to play")
    player.page.goto(f"/#match/{room['id']}")
    inspect("unstarted", "This game has not started")
    player.page.goto("/#match/%zz")
    inspect("missing", "No such game")


def test_the_screens_of_a_match(player, inspect, new_account):
    bo = new_account()
    match = player.account.host(bo, first_to=2, hints=True, move_seconds=600)
    play_out(match, player.account, bo, BLUNDER)
    player.open(match)
    inspect("match", "Bo played 22-18.")
    player.press("Hint")
    inspect("hint", "6x15x22x31")
    player.press("Resign")
    inspect("resign", "Do you want to resign?")
    player.press("Keep playing")
    for kind in "undo", "draw":
        bo.act(match, kind, action="offer")
    inspect("offer", "Also offers a draw")
    player.follow("Analysis")
    inspect("summons", "Bo has made you an offer.")
    player.follow("Play on")
    player.press("Decline")
    player.sees("Bo offers a draw.")
    bo.act(match, "draw", action="withdraw")
    for kind in "undo", "draw":
        player.account.act(match, kind, action="offer")
    inspect("offered", "Cancel draw")
    play_out(match, player.account, bo, ["10-15", "19x10", "6x15x22x31"])
    bo.act(match, "resign")
    bo.act(match, "resign")
    bo.post(f"matches/{match['id']}/rematch", action="offer")
    inspect("finished", "Bo wants a rematch.")
    player.link("Review game 1: you won").first.click()
    player.press("22-18 ??")
    player.page.evaluate("scrollTo(0, 0)")
    inspect("review", "6x15x22x31")
    series = player.account.post("matches", first_to=3, white={"computer": "casual"})
    player.account.act(series, "resign")
    player.open(series)
    inspect("between-games", "Computer wins game 1")
    player.follow("Games")
    inspect("games", "Download all as PDN")
    player.press("Keep your games")
    inspect("key", "Keep this key somewhere")
    player.press("Close")
    player.follow("Leaderboard")
    inspect("leaders", "Show me here")


def test_the_screens_of_the_analysis_board(player, inspect):
    player.page.goto(f"/#analysis?moves={','.join(BLUNDER)}&ply=7")
    inspect("analysis", "6x15x22x31")
    player.press("Share")
    inspect("share", "This link opens")
    player.press("Close")
    player.press("Paste")
    inspect("paste", "Paste a game or a position")
    player.press("Cancel")
    player.press("Set up")
    inspect("setup", "Choose a piece")
    player.press("Cancel")
    player.press("Paste")
    player.page.locator("textarea").fill(LESSON)
    player.press("Load")
    player.press("9-14 ?! +=")
    expect(player.caption).to_contain_text("Quieter.")
    player.button("Delete this line").scroll_into_view_if_needed()
    inspect("variations", "Delete this line")
    player.page.goto("/#match/none")
    player.sees("No such game")
    player.page.locator("main").evaluate(EMBED, LESSON)
    player.press("22-18")
    inspect("replay", "An exchange.")


def test_the_screens_of_the_puzzles(player, inspect):
    player.page.goto("/#puzzles")
    expect(player.page.locator(".tile").first).to_be_visible()
    inspect("puzzles", "Today’s puzzle")
    puzzle = min(player.account.get("puzzles?limit=30")["items"], key=lambda item: len(item["solution"]))
    player.page.goto(f"/#puzzle/{puzzle['id']}")
    inspect("puzzle", "to play and")
    moves = [move["notation"] for move in puzzle["position"]["legal_moves"]]
    player.play(next(move for move in moves if move != puzzle["solution"][0]))
    inspect("puzzle-wrong", "Not this one")
    player.press("Solution")
    inspect("puzzle-over", "You looked at the solution")
