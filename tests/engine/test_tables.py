import shutil
from collections import Counter
from random import Random

import pytest

from service.engine import Outcome, Tables
from service.engine.tables import FOLDER, Entry, materials
from service.notation.fen import read_fen
from service.rules import after, legal_moves
from training.openings import random_ending

WON = read_fen("B:WK32:BK1,K5")


@pytest.fixture
def copy(data_dir, tmp_path):
    shutil.copytree(data_dir / FOLDER, tmp_path / FOLDER)
    return tmp_path


@pytest.mark.parametrize(
    ("pieces", "won", "drawn", "lost", "longest"),
    [(2, 716, 2_370, 402, 11), (3, 100_250, 8_477, 87_305, 33), (4, 2_574_304, 1_717_922, 1_917_090, 73)],
)
def test_the_tables_have_the_known_totals(data_dir, pieces, won, drawn, lost, longest):
    counts = Counter()
    for material in materials(pieces):
        counts.update((data_dir / FOLDER / material.file_name).read_bytes()[:-4])
    assert sum(counts[byte] for byte in range(1, 128)) == won
    assert counts[0] == drawn
    assert sum(counts[byte] for byte in range(128, 255)) == lost
    assert max(byte for byte in counts if byte < 128) == longest


def test_each_entry_follows_from_the_entries_one_move_on(tables):
    dice = Random(1)
    for _ in range(3000):
        position = random_ending(dice, dice.randint(2, 4), False)
        if legal_moves(position) and dice.random() < 0.5:
            position = after(position, dice.choice(legal_moves(position)))
        distances = {outcome: [] for outcome in Outcome}
        for move in legal_moves(position):
            outcome, distance = tables.probe(after(position, move))
            distances[outcome].append(1 if move.captures or move.crowns else distance + 1)
        if distances[Outcome.LOSS]:
            expected = Entry(Outcome.WIN, min(distances[Outcome.LOSS]))
        elif distances[Outcome.DRAW]:
            expected = Entry(Outcome.DRAW, 0)
        else:
            expected = Entry(Outcome.LOSS, max(distances[Outcome.WIN], default=0))
        assert tables.probe(position) == expected


def test_english_tables_say_nothing_about_flying_kings(tables):
    assert tables.probe(WON).outcome is Outcome.WIN
    assert tables.probe(WON._replace(flying_kings=True)) is None


@pytest.mark.parametrize(
    "damage",
    [lambda data: data[:100], lambda data: b"", lambda data: bytes([data[0] ^ 1]) + data[1:], lambda data: data * 2],
)
def test_a_damaged_table_is_reported_and_built_again(copy, damage, caplog):
    path = copy / FOLDER / "0m2k-0m1k.table"
    sound = path.read_bytes()
    path.write_bytes(damage(sound))
    assert Tables.open(copy).probe(WON).outcome is Outcome.WIN
    assert path.name in caplog.text
    assert path.read_bytes() == sound


def test_a_table_under_another_name_is_not_trusted(copy, caplog):
    shutil.copy(copy / FOLDER / "0m1k-0m2k.table", copy / FOLDER / "0m2k-0m1k.table")
    assert Tables.open(copy).probe(WON).outcome is Outcome.WIN
    assert "damaged" in caplog.text


def test_a_stopped_five_piece_build_is_reported_left_unused_and_resumed(copy, caplog):
    def build(until_files):
        def progress(done, total):
            if len(list((copy / FOLDER).glob("*.table"))) >= until_files:
                raise KeyboardInterrupt

        with pytest.raises(KeyboardInterrupt):
            Tables.build(copy, 5, progress)
        return {path.name: path.stat().st_mtime_ns for path in (copy / FOLDER).glob("*.table")}

    first = build(42)
    assert Tables.open(copy).pieces == 4
    assert "checkers tables build --pieces 5" in caplog.text
    assert build(len(first) + 1).items() > first.items()
