import shutil
from random import Random

import pytest

from benchmarks.tables import from_successors, one_sided, random_position
from service.engine import Engine, Query, Source
from service.notation.fen import read_fen
from service.rules import ENGLISH, GameState, Outcome
from service.rules.variant import FLYING
from service.tablebase import Tables, build, build_tables
from service.tablebase.build import FOLDER
from service.tablebase.material import Material, materials
from service.tablebase.native.lookup import Lookup
from service.tablebase.native.retrograde import solve
from service.tablebase.native.table import Table

WON = read_fen("B:WK32:BK1,K5")


@pytest.fixture(scope="module")
def tables(data_dir):
    return Tables.open(data_dir)


@pytest.fixture
def copy(data_dir, tmp_path):
    shutil.copytree(data_dir / FOLDER, tmp_path / FOLDER)
    return tmp_path


def replace_file(path, content):
    path.unlink()
    path.write_bytes(content)


def contents(data_dir):
    return {path.name: path.read_bytes() for path in (data_dir / FOLDER).glob("*.table")}


@pytest.mark.parametrize(
    ("pieces", "totals", "chinook"),
    [
        (2, (716, 2_370, 402, 11), 6_972),
        (3, (100_250, 8_477, 87_305, 33), 261_224),
        (4, (2_574_304, 1_717_922, 1_917_090, 73), 7_092_774),
    ],
)
def test_the_tables_have_the_known_totals(tables, pieces, totals, chinook):
    won, drawn, lost, longest = zip(
        *(tables.files[ENGLISH, material].totals for material in materials(pieces)), strict=True
    )
    assert (sum(won), sum(drawn), sum(lost), max(longest)) == totals
    assert sum(won + drawn + lost) + one_sided(pieces) == chinook


def test_each_value_follows_from_the_values_one_move_on(tables):
    dice = Random(1)
    for _ in range(4000):
        position = random_position(dice, dice.choice([2, 3, 4, 4]))
        assert tables.probe(position) == from_successors(tables, position)


def test_english_tables_say_nothing_about_flying_kings(tables):
    assert tables.probe(WON).outcome is Outcome.WIN
    assert tables.probe(WON._replace(variant=FLYING)) is None


def test_a_missing_table_gives_no_result_and_solves_nothing(tables):
    assert tables.lookup.sign(read_fen("B:WK32,K31,K30:BK1,K2,K3")) is None
    with pytest.raises(LookupError, match="has not been solved"):
        solve([Table(Material(1, 0, 1, 0), ENGLISH)], Lookup(), 80, lambda: None)


@pytest.mark.parametrize("fen", ["B:W5:BK27,K28,K29,K30,K31,K32", "B:WK29,K30,31,32:B27,28,K26", "W:W5,6,7,8,9,10:B28"])
def test_the_index_has_room_for_seven_pieces(tables, fen):
    material, index = tables.lookup.locate(read_fen(fen))
    assert sum(material) == 7
    assert 0 <= index < Material(*material).size


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[:100],
        lambda data: b"",
        lambda data: data * 2,
        lambda data: data[:30] + bytes([data[30] ^ 1]) + data[31:],
        lambda data: data[:80] + bytes([data[80] ^ 1]) + data[81:],
    ],
)
def test_a_damaged_table_is_reported_and_built_again(copy, damage, caplog):
    path = copy / FOLDER / "0m2k-0m1k.table"
    sound = path.read_bytes()
    replace_file(path, damage(sound))
    assert Tables.open(copy).probe(WON).outcome is Outcome.WIN
    assert path.name in caplog.text
    assert path.read_bytes() == sound


def test_a_table_under_another_name_is_not_trusted(copy, caplog):
    shutil.copy(copy / FOLDER / "0m1k-0m2k.table", copy / FOLDER / "0m2k-0m1k.table")
    assert Tables.open(copy).probe(WON).outcome is Outcome.WIN
    assert "damaged" in caplog.text


def test_a_hint_that_meets_a_damaged_distance_is_searched_until_the_table_is_mended(copy, caplog):
    path = copy / FOLDER / "0m1k-0m2k.table"
    sound = path.read_bytes()
    replace_file(path, sound[:-40] + bytes([sound[-40] ^ 1]) + sound[-39:])
    tables = Tables.open(copy)
    engine = Engine(tables)
    assert engine.analyse(GameState(WON), Query(nodes=1000)).source is Source.SEARCH
    assert "checkers tables build --pieces 4" in caplog.text
    tables.refresh()
    assert tables.pieces == 2
    build_tables(copy, 4)
    tables.refresh()
    assert engine.analyse(GameState(WON), Query(nodes=1000)).source is Source.TABLE


def test_a_stopped_build_is_left_unused_then_resumed_and_taken_up(data_dir, tmp_path):
    def stop_among_the_largest(done, total):
        if done > total // 4:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        build_tables(tmp_path, 4, stop_among_the_largest, jobs=2)
    kept = {path: path.stat().st_ino for path in (tmp_path / FOLDER).glob("1m*.table")}
    tables, heard = Tables(tmp_path), []
    assert tables.pieces == 3
    build_tables(tmp_path, 4, lambda done, total: heard.append(done / total), jobs=2)
    tables.refresh()
    assert (tables.pieces, heard[-1]) == (4, 1)
    assert sum(path.stat().st_ino != inode for path, inode in kept.items()) <= 2  # at most, half-written pairs
    assert contents(tmp_path) == contents(data_dir)


def test_sound_tables_are_opened_without_writing_to_their_folder(copy):
    for lock in (copy / FOLDER).glob("*.lock"):
        lock.unlink()
    before = (copy / FOLDER).stat().st_mtime_ns
    assert Tables.open(copy).pieces == 4
    assert (copy / FOLDER).stat().st_mtime_ns == before


def test_tables_that_come_with_the_installation_are_copied(data_dir, tmp_path, monkeypatch):
    monkeypatch.setattr(build, "BUNDLED", data_dir / FOLDER)
    monkeypatch.setattr(build, "solve", None)
    assert Tables.open(tmp_path).probe(WON).outcome is Outcome.WIN
