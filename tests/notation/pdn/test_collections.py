"""Other people's files, which are not part of the project."""

import csv
import re
from functools import cache
from pathlib import Path

import pytest

from service.notation.fen import write_fen
from service.notation.pdn import read_pdn
from service.notation.pdn.drafts import split_records
from service.notation.pdn.tags import write_result
from service.notation.pdn.tokens import tokenize

FOLDER = Path(__file__).parents[4] / "shared" / "data" / "pdn"
pytestmark = pytest.mark.skipif(not FOLDER.is_dir(), reason="the published PDN collections are not beside the checkout")


@cache
def entries(name):
    return list(read_pdn((FOLDER / name).read_bytes()))


def test_every_published_record_gives_its_known_position_or_fault():
    rows = list(csv.DictReader((FOLDER / "expected.tsv").read_text().splitlines(), delimiter="\t"))
    assert sum(len(entries(name)) for name in {row["file"] for row in rows}) == len(rows) == 1361
    for row in rows:
        entry = entries(row["file"])[int(row["record"]) - 1]
        if illegal := re.match(r"ply (\d+) (\S+) illegal", row["fault"]):
            assert (entry.fault.code, entry.fault.ply, entry.fault.move) == (
                "illegal_move",
                int(illegal[1]),
                illegal[2],
            )
        elif settled := re.match(r"none: a later move settles ply (\d+) .*: (.*)", row["fault"]):
            assert "x".join(map(str, entry.game.moves[int(settled[1]) - 1].path)) in settled[2].split()
            assert write_result(entry.game.result) == row["result"]
        elif row["fault"]:
            assert entry.fault.code == "invalid_fen"
        else:
            found = len(entry.game.moves), write_result(entry.game.result), write_fen(entry.state.position)
            assert found == (int(row["plies"]), row["result"], row["final_fen"])


def test_every_italian_game_is_refused_by_name():
    assert ["Italian" in entry.fault.detail for entry in entries("italian_2005.pdn")] == [True] * 53


@pytest.mark.parametrize(("verdict", "count"), [("succeed", 8), ("fail", 1)])
def test_the_standards_syntax_files_get_the_standards_verdict(verdict, count):
    files = [list(split_records(tokenize(path.read_text("utf-8")))) for path in (FOLDER / "syntax" / verdict).iterdir()]
    clean = [bool(drafts) and not any(draft.fault or draft.warnings for draft in drafts) for drafts in files]
    assert clean == [verdict == "succeed"] * count
