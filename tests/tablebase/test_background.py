import os
import shutil
import time

import pytest
from click.testing import CliRunner

from service import commands
from service.commands import serving
from service.play.runtime.services import Services
from service.rules.variant import RUSSIAN
from service.settings import Settings
from service.tablebase import Tables, background, tables
from service.tablebase.build import FOLDER


def test_the_builder_finishes_what_is_missing_at_the_lowest_priority(data_dir, tmp_path):
    shutil.copytree(data_dir / FOLDER, tmp_path / FOLDER)
    (tmp_path / FOLDER / "0m1k-0m3k.table").unlink()
    with background.start_building(tmp_path, 4, "warning") as builder:
        assert os.getpriority(os.PRIO_PROCESS, builder.pid) == 19
        assert builder.wait() == 0
    assert Tables(tmp_path).pieces == 4


def test_the_builder_ends_with_the_service(tmp_path):
    with background.start_building(tmp_path, 6, "warning") as builder:
        builder.stdin.close()
        assert builder.wait() == 0
    assert Tables(tmp_path).pieces < 5


@pytest.mark.parametrize(("setting", "started"), [(None, [5]), ("4", []), ("6", [6])])
def test_serving_builds_the_tables_that_the_setting_names(data_dir, tmp_path, monkeypatch, setting, started):
    calls = []
    monkeypatch.setattr(serving, "start_building", lambda folder, pieces, level: calls.append(pieces))
    monkeypatch.setattr(serving.logs, "configure", lambda level: None)
    monkeypatch.setattr(serving.Server, "run", lambda _: None)
    environment = {"CHECKERS_DATA_DIR": str(data_dir), "DATABASE_URL": f"sqlite:///{tmp_path / 'db'}"}
    result = CliRunner().invoke(commands.main, ["serve"], env=environment | {"CHECKERS_TABLE_PIECES": setting})
    assert (result.exit_code, calls) == (0, started)


def test_a_running_worker_takes_up_tables_as_they_are_finished(data_dir, database_url, tmp_path, monkeypatch):
    monkeypatch.setattr(tables, "_WATCH_SECONDS", 0.01)
    shutil.copytree(data_dir / FOLDER, tmp_path / FOLDER, ignore=shutil.ignore_patterns(RUSSIAN.name))
    services = Services(Settings(DATABASE_URL=database_url, data_dir=tmp_path))
    services.start()
    assert services.pool.tables.pieces_for(RUSSIAN) < 2
    shutil.copytree(data_dir / FOLDER / RUSSIAN.name, tmp_path / "new").rename(tmp_path / FOLDER / RUSSIAN.name)
    give_up = time.monotonic() + 30
    while services.pool.tables.pieces_for(RUSSIAN) < 4 and time.monotonic() < give_up:
        time.sleep(0.01)
    services.close()
    assert services.pool.tables.pieces_for(RUSSIAN) == 4
