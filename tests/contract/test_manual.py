"""The manual's examples, run against a real server.

A page's `sh` and `console` blocks that use curl or set `api` run in order, in one shell. In `sh` an HTTP error fails
the test. In `console` the output must be as shown, where `...` stands for any text.
"""

import html
import re

import pytest

from tests.contract.tools import ROOT, need, run

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
SERVICE = re.compile(r"(?:http://)?(?:127\.0\.0\.1|localhost):8000")
SET_UP = re.compile(r"^(?:\w+=\S+ )*(?:git|cd|make|pip|pipx|docker|checkers) .*", re.MULTILINE)  # the test does its own
SEPARATOR = "<<output>>"
# 28 is --max-time running out, which is how an example leaves an event stream.
PRELUDE = """set -euo pipefail
curl() { command curl --silent --show-error $strict "$@" || [[ $? == 28 ]]; }
"""


def blocks(page):
    found = re.findall(r"^```(sh|console)\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)
    return [(kind, text) for kind, text in found if re.search(r"\bcurl |^api=", text, re.MULTILINE)]


def each_page(pages):
    return pytest.mark.parametrize("page", list(pages), ids=lambda page: page.name)


@each_page(filter(blocks, PAGES))
def test_the_examples_work_as_written(page, shared_node, tmp_path):
    need("curl", "jq")
    script, shown = PRELUDE, []
    for kind, text in blocks(page):
        if kind == "sh":
            script += f"strict=--fail-with-body\n{{\n{SET_UP.sub(':', text)}}} >&2\n"
            continue
        for command, output in re.findall(r"^\$ ((?:.*\\\n)*.*\n)((?:(?!\$ ).*\n)*)", text, re.MULTILINE):
            script += f"strict=\n{command}echo '{SEPARATOR}'\n"
            shown.append(output.strip())
    assert not re.search(r"https?://", SERVICE.sub("", script)), "an example may call the local service only"
    printed = run("bash", "-c", SERVICE.sub(shared_node.url, script), cwd=tmp_path).split(SEPARATOR)[:-1]
    for expected, output in zip(shown, map(str.strip, printed), strict=True):
        pattern = ".*".join(map(re.escape, expected.split("...")))
        assert re.fullmatch(pattern, output, re.DOTALL), f"The page shows:\n{expected}\nThe service gave:\n{output}"


@each_page(PAGES)
def test_links_and_embedded_addresses_lead_somewhere(page, shared_node):
    text = page.read_text(encoding="utf-8")
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8").lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]
    for path in re.findall(rf'src="{SERVICE.pattern}([^"]*)"', text):
        connection = shared_node.connect()
        connection.request("GET", html.unescape(path))
        assert connection.getresponse().status == 200, path
        connection.close()
