"""The page at /, against the computer."""

import re

from playwright.sync_api import expect

LOSE_EACH_FIRST_ANSWER = """{
  window.keys = [];
  const send = fetch;
  window.fetch = async (url, init) => {
    const [answer, key] = [await send(url, init), init.headers?.["Idempotency-Key"]];
    const isFirst = key && !keys.includes(key);
    if (key) keys.push(key);
    if (isFirst) throw new TypeError("The answer was lost.");
    return answer;
  };
}"""


def start(player, rules="english", **choices):
    player.page.goto("/")
    player.page.get_by_label("Rules").select_option(rules)
    for group, option in choices.items():
        player.choose(group.replace("_", " "), option)
    player.press("Start game")
    expect(player.page.locator(".match .caption")).to_contain_text("Your move.")
    return player


def stored(player):
    return player.account.match({"id": player.page.url.split("/")[-1]})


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
    assert player.page.locator("html").evaluate("page => page.scrollWidth === page.clientWidth")

    player.follow("Review")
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

    player.follow("Play")
    player.page.get_by_role("link", name="Easy · One game").click()
    player.press("Draw")
    player.press("Offer a draw")
    expect(player.caption).to_have_text("Draw. Both sides agreed.")


def test_a_series_keeps_its_terms_and_score_through_to_a_rematch(new_player):
    player = start(new_player(), your_pieces="White", first_move="You", length="First to 3", rules="flying")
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
    player.page.add_init_script(LOSE_EACH_FIRST_ANSWER)
    start(player, level="Easy")
    player.move(11, 15)
    player.page.wait_for_function("() => new Set(keys).size === 2 && keys.at(-1) === keys.at(-2)")
    expect(player.button("Undo")).to_be_enabled()
    keys = player.page.evaluate("keys")
    assert [keys.count(key) > 1 for key in set(keys)] == [True, True]
    assert len(stored(player)["game"]["moves"]) == 2
    player.follow("Play")
    expect(player.page.locator(".unfinished .row")).to_have_count(1)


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


def test_every_level_of_the_service_is_offered_and_earlier_choices_are_kept(new_player):
    player = new_player()
    player.page.add_init_script("""if (location.port) localStorage["checkers.choice.level"] ??= '"hard"';""")
    player.page.goto("/")
    levels = player.page.get_by_role("group", name="Level")
    names = [level["name"].title() for level in player.account.get("levels")["items"]]
    expect(levels.locator("label")).to_have_text([*names, "Adaptive"])
    expect(levels.get_by_label("Hard")).to_be_checked()
    assert stored(start(player, level="Strong"))["players"]["white"]["computer"] == "strong"


def test_the_move_that_lost_the_game_can_be_taken_back(new_player):
    player = new_player()
    match = player.account.practise(fen="B:W19,32:B11")
    player.open(match).move(11, 15)
    player.sees("Computer wins")
    player.press("Undo")
    player.sees_on(11, "red man")
    expect(player.button("Resign")).to_be_enabled()
    assert player.account.match(match)["status"] == "active"


def test_a_players_key_brings_their_games_to_another_browser_and_replaces_none_unasked(new_player):
    old, new = new_player(), new_player()
    old.account.practise("hard")
    new.account.practise("easy")
    for player in old, new:
        player.page.goto("/#games")
        player.press("Keep your games")
    field = new.page.get_by_label("Have a key already?")
    key = old.page.get_by_label("Your key").input_value()
    field.fill(key[:-1])
    new.press("Use that key")
    new.sees("No games belong to that key.")
    field.fill(f" {key} ")
    new.press("Use that key")
    new.press("Change keys")
    expect(new.page.locator(".row")).to_have_text([re.compile("Computer · Hard")])


def test_the_record_and_the_list_show_every_game_with_its_date_and_result(new_player, new_account):
    player = new_player()
    me = player.account
    me.move(me.practise("hard", fen="B:W15:B11"), "11x18")
    for _ in range(24):
        me.act(me.practise(), "resign")
    me.host(new_account())
    player.page.goto("/#games")
    expect(player.page.locator(".tiles dd")).to_have_text(["1", "0", "24"])
    expect(player.page.locator(".record tr")).to_have_text(["AgainstWonDrawnLost", "Easy0024", "Hard100"])
    rows = player.page.locator(".row")
    expect(rows).to_have_count(24)
    player.press("Show more")
    expect(rows).to_have_count(26)
    expect(rows.last).to_have_text(re.compile(r"Computer · Hard\w+ \d+, \d{4} · 1 moveWon"))
    player.choose("Show", "Your move")
    expect(rows).to_have_text([re.compile("Bo.*Your move")])
    player.choose("Show", "Finished")
    rows.filter(has_text="Lost").first.click()
    expect(player.caption).to_have_text("White wins. Red resigned.")
