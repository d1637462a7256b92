"""Total times, rated play and the leaderboard, on the page."""

from contextlib import closing

from playwright.sync_api import expect
from sqlalchemy import update

from service.play.caller import token_hash
from service.store import Database
from service.store.tables import ratings


def test_a_rated_game_has_two_clocks_and_leads_to_a_graph_and_the_leaderboard(ann, bo, shared_node):
    page = ann.page
    page.goto("/")
    ann.choose("Opponent", "Play online")
    page.get_by_label("Clock").select_option("5+3")
    ann.choose("Rated", "Yes")
    ann.press("Find an opponent")
    ann.sees("5+3 · Rated")
    match = bo.post("seeks", rated=True, clock_seconds=300, increment_seconds=3)
    expect(page.locator(".seat .clock")).to_have_count(2)
    expect(page.locator(".clock.stopped")).to_have_text("5:00")
    bo.post(f"matches/{match['id']}/resign")
    ann.sees("1500 +162")
    ann.follow("Games")
    expect(page.get_by_role("img", name="From 1500 to 1662")).to_be_visible()

    with closing(Database(shared_node.database_url)) as database, database.write() as connection:
        connection.execute(update(ratings).where(ratings.c.owner == token_hash(ann.account.token)).values(deviation=60))
    ann.follow("Leaderboard")
    page.get_by_label("Your name").fill("<b>Ann</b>")
    ann.choose("Show me here", "Yes")
    ann.press("Save")
    expect(page.locator(".leader[aria-current] b")).to_have_text("<b>Ann</b>")
