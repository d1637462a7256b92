"""Coming back to a screen finds it as it was left."""

from playwright.sync_api import expect


def test_the_puzzle_list_keeps_its_length_and_its_scroll(ann):
    ann.page.goto("/#puzzles")
    ann.press("Show more")
    tile = ann.page.locator(".tile").nth(40)
    address = tile.get_attribute("href")
    tile.scroll_into_view_if_needed()
    ann.page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    tile.click()
    ann.sees("to play and")
    ann.page.go_back()
    expect(ann.page.locator(f'[href="{address}"]')).to_be_in_viewport()


def test_the_games_keep_their_filter_and_there_is_no_download_of_none(ann):
    ann.page.goto("/#games")
    ann.sees("You have not played yet")
    expect(ann.button("Download all as PDN")).to_have_count(0)
    ann.account.act(ann.account.practise(moves=["11-15", "23-19", "8-11"]), "resign")
    ann.page.reload()
    ann.choose("Show", "Finished")
    ann.page.locator("a.row").filter(has_text="2 moves").click()
    ann.sees("Best moves")
    ann.page.go_back()
    expect(ann.page.get_by_label("Finished")).to_be_checked()


def test_the_results_of_two_series_each_stay_dismissed(ann):
    both = [ann.account.post("matches", first_to=3, white={"computer": "easy"}) for _ in range(2)]
    for series in both:
        ann.account.act(series, "resign")
        ann.open(series).press("Next game")
        expect(ann.button("Resign")).to_be_visible()
    ann.open(both[0])
    ann.page.reload()
    expect(ann.button("Resign")).to_be_visible()


def test_an_invitation_may_end_in_a_slash_and_a_used_one_leads_to_the_game(ann, new_player):
    ann.page.goto("/")
    ann.choose("Opponent", "Play a friend")
    ann.press("Create a room")
    link = ann.page.get_by_label("Invitation link").input_value()
    guest, late = new_player(), new_player()
    guest.page.goto("/")
    guest.choose("Opponent", "Play a friend")
    guest.page.get_by_label("Have a room code?").fill(f"{link}/")
    guest.press("Join")
    guest.press("Join the game")
    expect(guest.page.locator(".seat")).to_have_count(2)
    late.page.goto(f"{link}/")
    late.press("Watch the game")
    late.sees("You are watching this game.")
