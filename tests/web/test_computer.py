"""The page at /, against the computer."""

import re

from playwright.sync_api import expect


def start(player, **choices):
    player.page.goto("/")
    for group, option in choices.items():
        player.choose(group.replace("_", " "), option)
    player.press("Start game")
    expect(player.caption).to_contain_text("Your move.")
    return player


def stored(player):
    return player.page.request.get(f"/v1/matches/{player.page.url.split('/')[-1]}").json()


def test_a_whole_game_is_played_by_tap_and_by_drag_and_then_reviewed(new_player):
    player = start(new_player(phone=True), level="Expert")
    game = stored(player)["game"]
    while game["status"] == "active":
        # Always taking the last legal move loses to an expert in a few dozen plies.
        move = game["legal_moves"][-1]
        ends = move["path"][0], move["path"][-1]
        with player.page.expect_response(re.compile("/moves$")) as answer:
            (player.drag if len(game["moves"]) % 4 else player.move)(*ends)
            if sum((other["path"][0], other["path"][-1]) == ends for other in game["legal_moves"]) > 1:
                player.press(move["notation"])
        ply, game = len(game["moves"]), answer.value.json()
        assert game["moves"][ply] == move["notation"]
        expect(player.page.locator(".sheet li span")).to_have_count(len(game["moves"]))
    player.sees("Computer wins")
    assert player.page.evaluate("document.documentElement.scrollWidth") == 375

    player.press("Review")
    expect(player.page.locator(".review li button")).to_have_count(len(game["moves"]))
    player.press("Next error")
    expect(player.caption).to_contain_text(re.compile("the move to play is|misses|wins by force"))
    expect(player.page.locator(".arrow.hint")).to_have_count(1)


def test_a_reload_resumes_the_game_and_hint_undo_and_draw_work(new_player):
    player = start(new_player(), level="Easy")
    player.drag(11, 15)
    expect(player.caption).to_contain_text("Computer played")
    player.page.reload()
    player.sees_on(15, "red man")
    player.press("Hint")
    expect(player.page.locator(".arrow.hint")).to_have_count(1)
    player.press("Undo")
    player.sees_on(11, "red man")
    expect(player.page.locator(".arrow.hint")).to_have_count(0)

    player.page.get_by_role("link", name="Play").click()
    player.page.get_by_role("link", name="Easy · One game").click()
    player.press("Draw")
    expect(player.caption).to_have_text("Draw. Both sides agreed.")


def test_a_series_keeps_its_terms_and_score_through_to_a_rematch(new_player):
    player = start(new_player(), your_pieces="White", first_move="You", length="First to 3", kings="Flying")
    match = stored(player)
    assert (match["first_to"], match["game"]["flying_kings"], match["game"]["turn"]) == (3, True, "white")
    player.press("Resign")
    player.press("Resign this game")
    player.sees("Computer wins game 1")
    expect(player.page.locator(".score")).to_have_text("0–1")
    player.press("Next game")
    expect(player.caption).to_contain_text("Computer played")
    player.press("Resign")
    player.press("Resign the match")
    player.sees("Computer wins the match")
    player.press("Rematch")
    expect(player.page.locator(".score")).to_have_text("0–0")
    assert stored(player)["id"] != match["id"]


def test_lost_answers_make_one_game_and_one_move(new_player):
    player = new_player()
    keys = []

    def lose_each_first_answer(route):
        key = route.request.headers.get("idempotency-key")
        if key and key not in keys:
            route.fetch()
            route.abort()
        else:
            route.continue_()
        keys.append(key)

    player.page.route(re.compile("/v1/games"), lose_each_first_answer)
    start(player, level="Easy")
    with player.page.expect_response(re.compile("/moves$")) as repeat:
        player.move(11, 15)
    assert (repeat.value.status, len(repeat.value.json()["moves"])) == (200, 2)
    assert [keys.count(key) for key in set(keys)] == [2, 2]
    player.page.get_by_role("link", name="Play").click()
    expect(player.page.locator(".match-row")).to_have_count(1)


def test_a_lost_connection_says_so_and_the_move_is_not_lost(new_player):
    player = start(new_player(), level="Easy")
    player.page.context.set_offline(True)
    player.sees("Connection lost")
    player.move(11, 15)
    player.sees_on(11, "empty")
    player.page.context.set_offline(False)
    expect(player.caption).to_contain_text("Computer played")
    expect(player.page.locator("#connection")).to_be_empty()
    assert stored(player)["game"]["moves"][0] == "11-15"
