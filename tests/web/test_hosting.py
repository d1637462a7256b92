"""The page, the widget and /docs behind nginx, under a prefix, with anonymous use off."""

import json
import re

from playwright.sync_api import expect

from harness import HOST, Server, free_port
from service.settings import ApiKey
from tests.server.test_hosting import MANUAL, as_the_manual_says, needs_nginx


@needs_nginx
def test_everything_works_with_a_public_key_and_a_stream_survives_a_restart(
    new_player, other_site, database_url, data_dir
):
    site, origin = other_site("").rstrip("/"), f"http://{HOST}:{(port := free_port())}"
    key, entry = ApiKey.new("site", (origin, site))
    settings = {"API_KEYS": json.dumps([entry.model_dump()]), "ANONYMOUS": "off", "PROXY_HOPS": "1"}
    node = Server(database_url, data_dir, 1, {f"CHECKERS_{name}": value for name, value in settings.items()})
    player, root = new_player(), f"{origin}/checkers"
    page = player.page
    with node, as_the_manual_says(node, port):
        page.goto(f"{root}/docs#/reference/listLevels")
        page.get_by_role("button", name="Try it out").click()
        with page.expect_response(f"{root}/v1/levels") as answer:
            page.get_by_role("button", name="Execute").click()
        assert answer.value.status == 200

        page.goto(f"{root}/")
        player.press("Start game")
        player.move(11, 15)
        expect(page.locator(".moves span")).to_have_count(2)
        match_id = page.url.rpartition("/")[2]

        page.goto(other_site(f'<script src="{root}/widget.js"></script><checkers-board key="{key}"></checkers-board>'))
        player.move(11, 15)
        expect(player.caption).to_contain_text("White played")

        follow = re.search(r"```js\n(.*?)```", MANUAL, re.DOTALL)[1]
        stream = f"{root}/v1/matches/{match_id}/events?key={key}"
        page.goto(f"{root}/docs")
        page.evaluate(f'() => {{ {follow}; window.seen = 0; follow("{stream}", () => seen++); }}')
        page.wait_for_function("seen === 1")
        with page.expect_response(lambda response: response.status == 502):
            node.kill()
        node.start()
        page.wait_for_function("seen === 2", timeout=40_000)
