"""A real server, a second origin and the system's Chromium, all on loopback."""

import os
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.web.player import Player

PATIENCE_MS = 20_000
PHONE = {"viewport": {"width": 375, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}


# Playwright runs an event loop in this thread, so it must be gone before other packages' tests start.
@pytest.fixture(scope="module")
def chromium():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("Chromium is not on PATH")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])


@pytest.fixture(scope="module")
def service_url(shared_node):
    return shared_node.url


@pytest.fixture
def new_player(chromium, service_url):
    """Opens a browser that shares nothing with the others. A script error in any of them fails the test."""
    contexts, errors = [], []

    def open_browser(phone=False, motion="reduce"):
        context = chromium.new_context(base_url=service_url, reduced_motion=motion, **(PHONE if phone else DESKTOP))
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda event: errors.append(event.error))
        contexts.append(context)
        return Player(context.new_page(), touch=phone)

    yield open_browser
    for context in contexts:
        context.close()
    assert not errors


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
