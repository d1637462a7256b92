import pytest
from click.testing import CliRunner

from service.cli import main
from service.settings import read_settings


@pytest.mark.parametrize(
    ("name", "value"),
    [("DATABASE_URL", "mysql://me:secret@db/x"), ("CHECKERS_SEARCH_THREADS", "0"), ("CHECKERS_CORS_ORIGINS", "a.org")],
)
def test_a_wrong_setting_is_named_without_its_password(name, value):
    result = CliRunner().invoke(main, ["tables", "build"], env={name: value})
    assert result.exit_code == 1 and name in result.output and "secret" not in result.output


def test_the_default_database_is_sqlite_in_the_data_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("CHECKERS_DATA_DIR", str(tmp_path))
    assert read_settings().database == f"sqlite:///{tmp_path}/checkers.sqlite3"
    monkeypatch.setenv("DATABASE_URL", "postgres://me@db/x")
    assert read_settings().database == "postgresql://me@db/x"


def test_tables_are_built_into_the_data_folder(tmp_path):
    result = CliRunner().invoke(
        main, ["tables", "build", "--pieces", "4"], env={"CHECKERS_DATA_DIR": str(tmp_path / "new")}
    )
    assert result.exit_code == 0 and any((tmp_path / "new").iterdir())


def test_a_file_that_is_no_database_stops_the_start_and_is_left_alone(tmp_path):
    (file := tmp_path / "checkers.sqlite3").write_text("notes " * 100)
    result = CliRunner().invoke(main, ["serve"], env={"CHECKERS_DATA_DIR": str(tmp_path)})
    assert result.exit_code == 1 and "not a database" in result.output
    assert file.read_text() == "notes " * 100
