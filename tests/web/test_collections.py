"""The published annotated games, in the widget and through the analysis board's PDN and link."""

import html
import json
import subprocess

import pytest

from service.web.catalogues import FOLDER as CATALOGUES
from tests.notation.pdn.test_collections import FOLDER, pytestmark

__all__ = ["pytestmark"]

WEB = CATALOGUES.parent
FILES = ["Principles_of_Strategy", "Tricks_traps_and_shots", "beginner", "bridges", "gem", "italian_2005", "tinsley"]
WRITE = f"""
import {{ readFileSync }} from "node:fs";
import {{ MoveTree }} from "{(WEB / "shared/move-tree.js").as_uri()}";
import {{ moveText, pdnOf }} from "{(WEB / "shared/pdn.js").as_uri()}";
const trees = JSON.parse(readFileSync(0)).map((record) => MoveTree.ofRecord(record));
const linked = (tree) => pdnOf(tree).replace(moveText(tree), () => moveText(tree, true));
console.log(JSON.stringify([trees.map(pdnOf).join("\\n"), trees.map(linked).join("\\n")]));
"""
SHEETS = """async (picker, indexes) => {
    const texts = [];
    for (const index of indexes) {
        picker.selectedIndex = index;
        picker.dispatchEvent(new Event("change"));
        texts.push(picker.nextElementSibling.textContent);
    }
    return texts;
}"""


def checked(node, text):
    return node.call("POST", "/v1/games/import?dry_run=true", text.encode() if isinstance(text, str) else text).body[
        "games"
    ]


def comments_in(line, items):
    yield line["comment"]
    for item in items:
        yield item["comment"]
        for variation in item["variations"]:
            yield from comments_in(variation, variation["items"])
            yield variation["text"] and variation["text"].replace("{", "").replace("}", "")


@pytest.mark.parametrize("name", FILES)
def test_every_game_keeps_its_tree_and_shows_all_its_comments(name, shared_node, visit):
    records = [record for record in checked(shared_node, (FOLDER / f"{name}.pdn").read_bytes()) if not record["error"]]
    node = ["node", "--input-type=module", "--eval", WRITE]
    written = json.loads(
        subprocess.run(node, input=json.dumps(records).encode(), capture_output=True, check=True).stdout
    )
    trees = [(each["start_fen"], each["comment"], each["history"]) for each in records]
    for text in written:
        assert [(each["start_fen"], each["comment"], each["history"]) for each in checked(shared_node, text)] == trees

    notes = {index: list(filter(None, comments_in(each, each["history"]))) for index, each in enumerate(records)}
    notes = {index: comments for index, comments in notes.items() if comments}
    board = f"<checkers-board>{html.escape(written[0])}</checkers-board>"
    player = visit(f'<script src="{shared_node.url}/widget.js"></script>{board}')
    sheets = player.page.get_by_label("Game", exact=True).evaluate(SHEETS, list(notes))
    assert [
        text for sheet, comments in zip(sheets, notes.values(), strict=True) for text in comments if text not in sheet
    ] == []
