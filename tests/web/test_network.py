"""The match screen on a bad network."""

import re

from playwright.sync_api import expect

# `die(count)` silences the requests that are open, and as many later ones as there are idle connections.
DYING_CONNECTIONS = """{
  const send = fetch;
  let [era, dead] = [0, 0];
  window.die = (count) => ([era, dead] = [era + 1, count]);
  const silence = ({ signal }) => new Promise((_, fail) => signal.addEventListener("abort", fail));
  window.fetch = async (url, init) => {
    if (!url.includes("matches/")) return send(url, init);
    if (dead > 0 && dead--) return silence(init);
    window.isPolling = url.includes("wait=");
    const [sentIn, answer] = [era, await send(url, init)];
    return sentIn === era ? answer : silence(init);
  };
}"""
# No answer to an offer of a draw comes, and at `lose()` the request fails.
LOSE_THE_FIRST_DRAW_ANSWER = """() => {
  const send = fetch;
  const lost = new Promise((_, fail) => (window.lose = () => (window.fetch = send) && fail(new TypeError())));
  window.fetch = (url, init) => (url.endsWith("/draw") ? send(url, init).then(() => lost) : send(url, init));
}"""


def test_a_move_shows_within_15_seconds_when_the_open_connections_die_silently(ann, bo, sit_down):
    ann.page.add_init_script(DYING_CONNECTIONS)
    ann.page.clock.install()
    match = sit_down(["11-15"], move_seconds=45)
    ann.page.wait_for_function("() => window.isPolling")
    ann.page.clock.pause_at(ann.page.evaluate("Date.now()") / 1000 + 1)
    ann.page.evaluate("die(3)")
    bo.move(match, "24-20")
    ann.page.clock.run_for(14_000)
    expect(ann.page.locator(".sheet li span")).to_have_text(["11-15", "24-20"])


def move_offline(ann):
    """Makes a move that does not get through, and gives the function that mends the network."""
    address = re.compile("/moves$")
    ann.page.route(address, lambda route: route.abort())
    ann.move(8, 11)
    ann.sees("Your move is not sent yet.")
    return lambda: ann.page.unroute(address)


def test_a_move_made_offline_is_played_after_a_reload(ann, bo, sit_down):
    match = sit_down()
    mend = move_offline(ann)
    ann.page.goto("/healthz")
    mend()
    ann.open(match)
    expect(ann.page.locator(".sheet li span")).to_have_text(["11-15", "24-20", "8-11"])
    ann.page.wait_for_function("() => localStorage['checkers.unsent'] === '[]'")


def test_a_move_made_offline_is_played_after_the_player_has_left_its_screen(ann, bo, sit_down):
    match = sit_down()
    version = bo.match(match)["version"]
    mend = move_offline(ann)
    ann.follow("Puzzles")
    mend()
    expect(ann.page.locator("#unsent")).to_be_empty()
    assert bo.get(f"matches/{match['id']}?after={version}&wait=20")["game"]["moves"][-1] == "8-11"
    expect(ann.summons).to_be_hidden()


def test_a_move_made_offline_that_comes_too_late_is_not_dropped_in_silence(ann, bo, sit_down):
    match = sit_down()
    mend = move_offline(ann)
    ann.page.goto("/healthz")
    mend()
    ann.account.move(match, "9-13")
    ann.open(match)
    expect(ann.notice).to_have_text("The game moved on before your move 8-11 arrived.")


def test_a_person_who_declines_a_draw_before_the_offer_is_answered_is_not_called_the_computer(ann, bo, sit_down):
    match = sit_down()
    ann.page.evaluate(LOSE_THE_FIRST_DRAW_ANSWER)
    ann.press("Draw")
    ann.press("Offer a draw")
    ann.sees("You have offered a draw.")
    bo.act(match, "draw", action="decline")
    expect(ann.notice).to_have_text("Bo declines the draw.")
    ann.page.evaluate("void lose()")
    expect(ann.button("Draw")).to_be_enabled()
    assert ann.notice.inner_text() in ("Bo declines the draw.", "")
