"""A real server, a second origin and one of the system's browsers, all on loopback.

The browser is Chromium, or Firefox with TEST_BROWSER=firefox.
"""

import os
import re
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.web.account import Account, play_out
from tests.web.player import Player

PATIENCE_MS = 20_000
PROGRAMS = {"chromium": ("chromium", "chromium-browser"), "firefox": ("firefox-esr", "firefox")}
# Firefox also reports a request that the network failed, and its own request for an icon.
NOT_SCRIPT_ERRORS = re.compile(r"CORS request did not succeed|can.t establish a connection|/favicon\.ico")
PHONE = {"viewport": {"width": 375, "height": 553}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}


# Playwright runs an event loop in this thread, so it must be gone before other packages' tests start.
@pytest.fixture(scope="module")
def browser():
    name = os.environ.get("TEST_BROWSER", "chromium")
    program = next(filter(None, map(shutil.which, PROGRAMS[name])), None)
    if not program:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"{name} is not on PATH")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        if name == "chromium":
            yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        else:
            # This channel drives an ordinary Firefox by WebDriver BiDi, which emulates neither touch nor preferences.
            preferences = {"ui.prefersReducedMotion": 1}
            yield playwright.firefox.launch(
                channel="moz-firefox", executable_path=program, firefox_user_prefs=preferences
            )


@pytest.fixture(scope="module")
def service_url(shared_node):
    return shared_node.url


@pytest.fixture
def new_account(shared_node):
    return partial(Account, shared_node)


@pytest.fixture
def new_player(browser, shared_node):
    """Opens a browser that shares nothing with the others. A script error in any of them fails the test."""
    contexts, errors = [], []

    def open_browser(phone=False, motion="reduce", node=shared_node):
        context = browser.new_context(base_url=node.url, reduced_motion=motion, **(PHONE if phone else DESKTOP))
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda event: errors.append(event.error.message))
        contexts.append(context)
        return Player(context, Account(node), touch=phone and browser.browser_type.name == "chromium")

    yield open_browser
    for context in contexts:
        context.close()
    assert not [error for error in errors if not NOT_SCRIPT_ERRORS.search(error)]


@pytest.fixture
def ann(new_player):
    return new_player(phone=True)


@pytest.fixture
def bo(new_account):
    return new_account()


@pytest.fixture
def sit_down(ann, bo):
    """Opens on Ann's phone a match that she hosts as Red."""

    def start(moves=("11-15", "24-20"), **settings):
        match = ann.account.host(bo, **settings)
        play_out(match, ann.account, bo, moves)
        ann.open(match)
        return match

    return start


@pytest.fixture
def other_site(tmp_path):
    """Publishes HTML on an origin other than the service's, and gives its address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as site:
        threading.Thread(target=site.serve_forever, args=(0.02,), daemon=True).start()

        def publish(body):
            head = '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">'
            (tmp_path / "index.html").write_text(head + body, encoding="utf-8")
            return f"http://127.0.0.1:{site.server_port}/"

        yield publish
        site.shutdown()


RECORDER = """
window.heard = [];
for (const name of ["move", "result", "error", "wrong", "solved", "revealed"])
  document.addEventListener(`checkers-${name}`, (event) => heard.push({name, ...event.detail}));
"""


@pytest.fixture
def visit(new_player, other_site):
    """Opens a page of another site, and records the widget's events there."""

    def open_page(body, **device):
        player = new_player(**device)
        player.page.add_init_script(RECORDER)
        player.page.goto(other_site(body))
        return player

    return open_page


@pytest.fixture
def board(visit, service_url):
    def embed(attributes, before="", **device):
        script = f'<script src="{service_url}/widget.js"></script>'
        return visit(f"{script}{before}<checkers-board {attributes}></checkers-board>", **device)

    return embed
