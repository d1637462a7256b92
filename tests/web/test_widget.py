"""<checkers-board> on someone else's site."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

GUIDE = Path(__file__).parents[2] / "docs" / "embedding.md"
TWO_WAYS_TO_18 = "B:W6,7,14,15,32:B2"


@pytest.fixture
def examples(service_url):
    text = GUIDE.read_text(encoding="utf-8").replace("http://127.0.0.1:8000", service_url)
    return lambda language: re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def test_the_guides_two_lines_give_a_game_with_hints_on_another_origin(visit, examples, service_url):
    policy = f'<meta http-equiv="Content-Security-Policy" content="default-src {service_url}">'
    player = visit(policy + examples("html")[0], motion="no-preference")
    assert not player.page.url.startswith(service_url)
    player.move(11, 15)
    expect(player.caption).to_contain_text("White played")
    mine, reply = player.page.evaluate("heard")
    assert (mine["move"]["notation"], mine["color"], mine["source"]) == ("11-15", "red", "player")
    assert (reply["color"], reply["source"]) == ("white", "computer")
    player.sees_on(reply["move"]["path"][-1], "white man")
    player.press("Undo")
    player.sees_on(11, "red man")
    player.sees_on(reply["move"]["path"][0], "white man")


def test_the_guides_position_has_a_gold_hint_with_its_reason_and_its_picture_loads(visit, examples):
    two_lines, *_, position, picture, _ = examples("html")
    player = visit(two_lines.splitlines()[0] + position + picture)
    with player.page.expect_response(re.compile("/hint")) as answer:
        player.press("Hint")
    expect(player.caption).to_contain_text("Hint: 9-14")
    expect(player.caption).to_contain_text(answer.value.json()["reasons"][0]["text"])
    expect(player.page.locator('.arrow.hint[data-path="9 14"]')).to_have_css("color", "rgb(255, 197, 61)")
    expect(player.marked("lit")).to_have_count(4)
    assert player.page.locator("img").evaluate("image => image.naturalWidth") > 0


def test_the_guides_controlled_board_plays_a_stored_game(board, examples):
    player = board("controlled", before=f'<script type="module">{examples("js")[1]}</script>')
    with player.page.expect_response(re.compile("/moves")) as answer:
        player.move(11, 15)
    assert answer.value.json()["moves"][0] == "11-15"
    player.sees_on(answer.value.json()["last_move"]["path"][-1], "white man")


def test_a_learner_is_warned_of_a_blunder_and_may_take_it_back_or_play_on(board):
    player = board('moves="9-14 23-19 5-9 26-23 11-16 31-26 7-11" level="hard" warnings')
    player.move(22, 18)
    expect(player.caption).to_contain_text("Careful! 22-18 walks into a shot")
    expect(player.square(18)).to_have_class(re.compile("lit"))
    player.press("Take it back")
    player.sees_on(22, "white man")
    player.move(22, 18)
    player.press("Play on")
    expect(player.caption).to_contain_text("Red played 10-15")
    expect(player.button("Play on")).to_have_count(0)
    player.move(19, 10)
    expect(player.caption).to_contain_text("Red played 6x15x22x31")


def test_no_warning_is_given_unless_the_site_asks_for_them(board):
    player = board('moves="9-14 23-19 5-9 26-23 11-16 31-26 7-11" level="hard"')
    player.move(22, 18)
    expect(player.caption).to_contain_text("Red played 10-15")


def test_a_hint_knows_a_recapture_from_a_gain_when_the_player_is_ahead(board):
    player = board('fen="W:W22,25,29,30,31:B1,2,15" level="off"')
    player.move(22, 18)
    player.move(15, 22)
    expect(player.marked("forced")).to_have_count(1)
    player.press("Hint")
    expect(player.caption).to_contain_text("25x18 takes back the man on 22")


def test_the_player_chooses_between_two_jumps_that_end_on_one_square(board):
    player = board(f'fen="{TWO_WAYS_TO_18}" level="off"', phone=True)
    player.move(2, 18)
    expect(player.page.locator(".choices button")).to_have_count(2)
    expect(player.page.locator(".arrow.route")).to_have_count(2)
    player.press("2x11x18")
    assert player.heard(1)[0]["position"]["fen"] == "W:W6,14,32:B18"

    player.press("Undo")
    player.drag(2, 18)
    expect(player.caption).to_contain_text("Choose")
    player.tap(9)
    assert player.heard(2)[1]["position"]["fen"] == "W:W7,15,32:B18"


def test_a_king_can_capture_in_a_ring_back_to_its_own_square(board):
    player = board('fen="B:W6,7,14,15:BK2" level="off"')
    player.move(2, 2)
    player.press("2x9x18x11x2")
    result = player.heard(2)[1]
    assert (result["name"], result["winner"], result["reason"]) == ("result", "red", "no_pieces")
    expect(player.caption).to_have_text("Red wins. White has no pieces left.")
    expect(player.page.locator(".piece")).to_have_count(1)


def test_a_compulsory_capture_brings_a_reminder(board):
    player = board('moves="11-15 22-18" level="off"')
    expect(player.marked("forced")).to_have_attribute("data-square", "15")
    player.tap(9)
    expect(player.caption).to_have_text("You must capture when you can. Jump with the piece on 15.")
    player.tap(15)
    expect(player.marked("target")).to_have_attribute("data-square", "22")


def test_the_keyboard_alone_makes_a_move_and_a_stray_drop_makes_none(board):
    player = board('level="off"')
    player.drag(9, 20)
    for key in "Escape", "ArrowLeft", "Enter", "ArrowUp", "Space":
        player.page.keyboard.press(key)
    assert [event["move"]["notation"] for event in player.heard(1)] == ["10-14"]


def test_attributes_set_the_rules_and_the_view_and_the_sites_styles_stay_out(board):
    loud = "<style>body { text-transform: uppercase } button, p { display: none !important }</style>"
    player = board('fen="W:WK29:B1" flying-kings level="off"', before=loud)
    player.move(29, 8)
    player.sees_on(8, "white king")
    expect(player.caption).to_have_css("text-transform", "none")
    assert player.square(29).bounding_box()["y"] > player.square(1).bounding_box()["y"]
    player.page.locator("checkers-board").evaluate("board => board.setAttribute('orientation', 'red')")
    assert player.square(29).bounding_box()["y"] < player.square(1).bounding_box()["y"]
    player.sees_on(8, "white king")


def test_a_bad_position_is_explained_under_the_board(board):
    player = board('fen="B:W33:B1"')
    expect(player.caption).to_contain_text("33")
    assert player.heard(1)[0]["code"] == "invalid_fen"


def test_a_move_made_offline_goes_through_when_the_network_returns(board):
    player = board('color="white" level="easy"')
    expect(player.caption).to_contain_text("Red played")
    player.page.context.set_offline(True)
    player.move(24, 20)
    expect(player.caption).to_contain_text("Connection lost")
    player.page.context.set_offline(False)
    assert [event["color"] for event in player.heard(3)] == ["red", "white", "red"]


@pytest.mark.parametrize("red_at_bottom", [False, True])
def test_the_guides_recipe_draws_a_hint_on_a_sites_own_board(visit, examples, red_at_bottom):
    recipe, rows = examples("html")[-1], [[0] * 8 for _ in range(8)]
    rows[2][1], rows[3][2], rows[5][4], rows[7][0] = 1, 2, 2, 4  # Red's man on b6 takes c5 and e3
    points = "1.5,2.5 3.5,4.5 5.5,6.5"
    if red_at_bottom:
        recipe = recipe.replace(".flat()", ".flat().reverse()").replace('"algebraic"', '"algebraic_red"')
        rows, points = [row[::-1] for row in rows[::-1]], "6.5,5.5 4.5,3.5 2.5,1.5"
    page = visit(recipe).page
    page.evaluate("rows => showHint(rows, 'red')", rows)
    expect(page.locator("#arrow")).to_have_attribute("points", points)
    expect(page.locator("#advice")).to_contain_text("g3xe5xc7" if red_at_bottom else "b6xd4xf2")


@pytest.mark.parametrize("wrapper", ["", "<div>"])
def test_in_a_flex_container_the_board_keeps_one_size_whatever_its_caption(board, wrapper):
    player = board("controlled", before=f'<div style="display: flex">{wrapper}')
    element = player.page.locator("checkers-board")

    def width_with(caption):
        element.evaluate("(board, caption) => board.show({board: '.'.repeat(32)}, {caption})", caption)
        return element.bounding_box()["width"]

    assert [width_with("Go."), width_with("A long caption. " * 20)] == [520, 520]
    player.page.set_viewport_size({"width": 316, "height": 553})
    assert [width_with("Go."), width_with("A long caption. " * 20)] == [300, 300]


def test_a_server_fault_is_tried_again_first_by_the_board_and_then_by_the_player(board):
    player = board('level="easy"')
    faults = [500] * 4
    problem = {"json": {"code": "internal_error", "detail": "See `request_id`."}}
    problem["headers"] = {"Access-Control-Allow-Origin": "*"}
    player.page.route(
        re.compile("/hint"),
        lambda route: route.fulfill(status=faults.pop(), **problem) if faults else route.continue_(),
    )
    player.move(11, 15)
    expect(player.caption).to_have_text("Something went wrong. Please try again.")
    player.press("Try again")
    expect(player.caption).to_contain_text("White played")
    assert [event["name"] for event in player.heard(3)] == ["move", "error", "move"]
    assert not faults


@pytest.mark.parametrize(("name", "right"), [("level", "hard"), ("orientation", "white"), ("color", "red")])
def test_a_bad_attribute_is_refused_at_once_and_correcting_it_starts_the_game(board, name, right):
    player = board(f'{name}="blue"')
    expect(player.caption).to_contain_text(f"The {name} attribute must be")
    assert player.heard(1)[0]["code"] == "invalid_request"
    player.page.locator("checkers-board").evaluate("(board, pair) => board.setAttribute(...pair)", [name, right])
    expect(player.page.locator(".piece")).to_have_count(24)
    expect(player.caption).to_have_text("Your move.")


def test_a_caption_that_is_given_replaces_a_hints_words(board, new_account):
    player, api = board("controlled"), new_account()
    position, hint = api.get("position"), api.get("position/hint")
    call = "(board, [method, ...rest]) => board[method](...rest)"
    element = player.page.locator("checkers-board")
    for caption in "Your go.", "Your go.", "Hurry up.":
        element.evaluate(call, ["show", position, {"movable": True, "caption": caption}])
        expect(player.caption).to_have_text(caption)
        element.evaluate(call, ["showHint", hint])
        element.evaluate(call, ["show", position, {"movable": True}])
        element.evaluate(call, ["showHint", hint])
        expect(player.caption).to_contain_text("Hint: ")


def test_undo_takes_back_one_move_for_a_double_tap_or_while_that_move_is_being_sent(board):
    player = board('level="off"')
    for move in (11, 15), (24, 20), (9, 13):
        player.move(*move)
    player.heard(3)
    undo = player.spot(player.button("Undo"))
    with player.in_an_instant():
        player.tap_at(undo)
        player.sees_on(9, "red man")
        player.tap_at(undo)
    player.page.route(re.compile("10-14"), lambda route: None)
    player.move(10, 14)
    player.sees_on(14, "red man")
    player.press("Undo")
    player.sees_on(10, "red man")
    assert player.page.locator("checkers-board").evaluate("board => board.position.resume.moves") == ["11-15", "24-20"]
