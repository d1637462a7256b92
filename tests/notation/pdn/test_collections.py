"""Other people's files, which are not part of the project."""

import csv
import json
import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from benchmarks.pdn_grammar import accepts
from service.notation.fen import write_fen
from service.notation.moves import write_move
from service.notation.pdn import InvalidPdn, player_name, read_pdn, write_pdn
from service.notation.pdn.splitting import split_records
from service.notation.pdn.tags import write_result
from service.notation.tokens import tokenize
from service.rules import RULE_SETS, Color
from service.rules.variant import ITALIAN

FOLDER = Path(__file__).parents[4] / "shared" / "data" / "pdn"
pytestmark = pytest.mark.skipif(not FOLDER.is_dir(), reason="the published PDN collections are not beside the checkout")


@cache
def records(name):
    return list(read_pdn((FOLDER / name).read_bytes()))


def test_every_published_record_gives_its_known_position_or_fault():
    rows = list(csv.DictReader((FOLDER / "expected.tsv").read_text().splitlines(), delimiter="\t"))
    assert sum(len(records(name)) for name in {row["file"] for row in rows}) == len(rows) == 1361
    for row in rows:
        record = records(row["file"])[int(row["record"]) - 1]
        if illegal := re.match(r"ply (\d+) (\S+) illegal", row["fault"]):
            assert (record.fault.code, record.fault.ply, record.fault.move) == (
                "illegal_move",
                int(illegal[1]),
                illegal[2],
            )
        elif settled := re.match(r"none: a later move settles ply (\d+) .*: (.*)", row["fault"]):
            assert "x".join(map(str, record.game.moves[int(settled[1]) - 1].path)) in settled[2].split()
            assert write_result(record.game.result) == row["result"]
        elif row["fault"]:
            assert record.fault.code == "invalid_fen"
        else:
            found = len(record.game.moves), write_result(record.game.result), write_fen(record.state.position)
            assert found == (int(row["plies"]), row["result"], row["final_fen"])


def test_italian_games_are_known_by_their_tags():
    found = Counter(each.game.start.variant if each.game else each.fault.code for each in records("italian_2005.pdn"))
    assert found == {ITALIAN: 52, "ambiguous_move": 1}


def test_every_record_of_the_other_rule_sets_gives_its_known_position_and_survives_an_export():
    folder = FOLDER.parent / "variants"
    rows = list(csv.DictReader((folder / "expected.tsv").read_text().splitlines(), delimiter="\t"))
    read = cache(lambda name, variant: list(read_pdn((folder / name).read_bytes(), variant=RULE_SETS[variant])))
    for row in rows:
        record = read(row["file"], row["variant"])[int(row["record"]) - 1]
        assert bool(record.fault) == (not row["plies"]), row  # a blank row did not replay elsewhere either
        if record.fault:
            continue
        assert (len(record.game.moves), write_fen(record.state.position)) == (int(row["plies"]), row["final_fen"])
        (again,) = read_pdn((text := write_pdn([record.game])).encode())
        assert again.game[1:] == record.game[1:]
        assert accepts(text)
    assert rows


@pytest.mark.parametrize(("verdict", "count"), [("succeed", 8), ("fail", 1)])
def test_the_standards_syntax_files_get_the_standards_verdict(verdict, count):
    files = [list(split_records(tokenize(path.read_text("utf-8")))) for path in (FOLDER / "syntax" / verdict).iterdir()]
    clean = [bool(drafts) and not any(draft.fault or draft.warnings for draft in drafts) for drafts in files]
    assert clean == [verdict == "succeed"] * count


@pytest.mark.parametrize("name", ["Principles_of_Strategy.pdn", "Tricks_traps_and_shots.pdn", "tinsley.pdn"])
def test_a_collection_keeps_every_note_through_an_export_that_the_standard_accepts(name):
    games = [record.game for record in records(name) if record.game]
    text = write_pdn(games)
    assert [record.game[1:] for record in read_pdn(text.encode())] == [game[1:] for game in games]
    assert accepts(text)
    if len(games) == len(records(name)):
        assert notes_in(text) == notes_in((FOLDER / name).read_text("ascii"))


def notes_in(text):
    found = re.findall(r"\{[^}]*\}|[!?()]|\$\d+", re.sub(r"(?m)^\[.*", "", text))
    return [" ".join(note.strip("{}").split()) for note in found]


def test_every_written_game_is_read_rightly_or_where_allowed_says_why_not():
    for case in map(json.loads, (FOLDER.parent / "written-games.jsonl").read_text().splitlines()):
        try:
            (record,) = read_pdn(case["text"].encode())
        except InvalidPdn:
            assert case["may_refuse"]
            continue
        if case.get("may_refuse") and (record.fault or record.warnings):
            continue
        game = record.game
        found = {
            "plies": len(game.moves),
            "last": write_move(game.moves[-1]),
            "start_fen": write_fen(game.start),
            "winner": game.result.winner if game.result else "unfinished",
            "red": player_name(game.tags, Color.RED),
        }
        assert {key: found[key] for key in found.keys() & case} == {key: case[key] for key in found.keys() & case}
