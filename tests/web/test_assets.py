"""The files that browsers load, as HTTP sees them."""

import gzip
import re

import pytest


@pytest.fixture
def http(app):
    return app.test_client()


def test_the_widget_is_one_script_under_30_kb_gzipped(http):
    plain = http.get("/widget.js")
    packed = http.get("/widget.js", headers={"Accept-Encoding": "gzip, br"})
    assert (plain.content_type, plain.content_encoding) == ("text/javascript; charset=utf-8", None)
    assert not re.search(r"^(import|export) ", plain.text, re.MULTILINE)
    assert gzip.decompress(packed.data) == plain.data
    assert "Accept-Encoding" in packed.vary
    assert len(packed.data) < 30_000


def test_everything_that_the_page_links_to_is_served_here(http):
    links = set(re.findall(r'(?:src|href)="([^"#]+)"', http.get("/").text))
    assert {"widget.js", "assets/page.js"} < links
    assert {link: http.get(f"/{link}").status_code for link in links} == dict.fromkeys(links, 200)


def test_an_unchanged_file_is_not_sent_again(http):
    assert http.get("/widget.js", headers={"If-None-Match": http.get("/widget.js").headers["ETag"]}).status_code == 304


def test_an_unknown_asset_is_not_found(http):
    assert http.get("/assets/main.js").json["code"] == "not_found"
    assert http.get("/assets/languages/tlh.json").json["code"] == "not_found"
