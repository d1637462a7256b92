import sqlite3
from contextlib import closing

import pytest
from click.testing import CliRunner

from service.commands import main
from service.settings import read_settings, warn_of_unknown_variables
from service.store import Database


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "mysql://me:secret@db/x"),
        ("CHECKERS_SEARCH_THREADS", "0"),
        ("CHECKERS_CORS_ORIGINS", "a.org"),
        ("DATABASE_URL", "postgresql://me:secret/x"),
        ("DATABASE_URL", "postgresql://me:secret@one:5432,two:port/x"),
        ("CHECKERS_REDIS_URL", "me:secret@cache"),
        ("CHECKERS_RATE_LIMIT", "maybe"),
        ("CHECKERS_REQUESTS_PER_MINUTE", "0"),
        ("CHECKERS_LOG_LEVEL", "loud"),
        ("CHECKERS_CORS_ORIGINS", "https://*.example.org"),
        ("CHECKERS_CORS_ORIGINS", "https://bücher.example"),
        ("CHECKERS_API_KEYS", "secret"),
        ("CHECKERS_API_KEYS", '["sk_secret"]'),
        ("CHECKERS_API_KEYS", '[{"name": "a", "id": "%s", "limits": {"requests": 1}}]' % ("0" * 64)),
        ("CHECKERS_TABLE_PIECES", "7"),
    ],
)
def test_a_wrong_setting_is_named_without_its_password(name, value):
    result = CliRunner().invoke(main, ["tables", "build"], env={name: value})
    assert result.exit_code == 1 and name in result.output and "secret" not in result.output


def test_the_default_database_is_sqlite_in_the_data_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("CHECKERS_DATA_DIR", str(tmp_path))
    assert read_settings().database == tmp_path / "checkers.sqlite3"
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


def test_a_database_from_a_newer_release_stops_the_start_and_keeps_every_byte(tmp_path):
    file = tmp_path / "checkers.sqlite3"
    Database(f"sqlite:///{file}").migrate()
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    before = file.read_bytes()
    result = CliRunner().invoke(main, ["serve"], env={"CHECKERS_DATA_DIR": str(tmp_path)})
    assert (result.exit_code, "newer release" in result.output, file.read_bytes()) == (1, True, before)


def test_the_default_limits_are_the_promised_ones():
    limits = {name: value for name, value in read_settings() if "_per_" in name or name.endswith("_at_once")}
    assert read_settings().rate_limit and limits == {
        "requests_per_minute": 3000,
        "matches_per_minute": 120,
        "search_seconds_per_minute": 60,
        "wrong_codes_per_minute": 20,
        "waits_at_once": 200,
        "computer_matches_at_once": 5,
        "imported_games_per_day": 50_000,
        "stored_megabytes_per_day": 300,
        "waits_per_worker": 10_000,
    }


def test_a_misspelt_setting_is_pointed_out_and_a_platforms_own_is_not(monkeypatch, caplog):
    monkeypatch.setenv("CHECKERS_RATELIMIT", "off")
    monkeypatch.setenv("CHECKERS_SERVICE_HOST", "192.0.2.1")
    warn_of_unknown_variables()
    assert caplog.messages == ["CHECKERS_RATELIMIT is not a setting, and is ignored: did you mean CHECKERS_RATE_LIMIT?"]


def test_a_backup_that_cannot_be_made_says_why_and_overwrites_nothing(tmp_path):
    def refusal(file, **environment):
        result = CliRunner().invoke(
            main, ["backup", str(file)], env={"CHECKERS_DATA_DIR": str(tmp_path), **environment}
        )
        assert result.exit_code == 1
        return result.output

    assert "no database" in refusal(tmp_path / "copy") and not any(tmp_path.iterdir())
    assert "pg_dump" in refusal(tmp_path / "copy", DATABASE_URL="postgresql://me@127.0.0.1/x")
    Database(f"sqlite:///{tmp_path}/checkers.sqlite3").migrate()
    assert "No such file" in refusal(tmp_path / "missing" / "copy")
    (older := tmp_path / "older").write_text("kept")
    assert "exists" in refusal(older) and older.read_text() == "kept"


def test_an_origin_is_read_as_a_browser_would_send_it(monkeypatch):
    monkeypatch.setenv("CHECKERS_CORS_ORIGINS", "HTTPS://Example.org:443/, http://a.test:80 http://a.test:8080")
    assert read_settings().cors_origins == ("https://example.org", "http://a.test", "http://a.test:8080")


def test_any_unknown_variable_is_pointed_out(monkeypatch, caplog):
    monkeypatch.setenv("CHECKERS_COLOUR", "blue")
    warn_of_unknown_variables()
    assert "CHECKERS_COLOUR is not a setting" in caplog.text


def test_too_old_a_sqlite_is_named(monkeypatch, tmp_path):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 22, 0))
    result = CliRunner().invoke(main, ["migrate"], env={"CHECKERS_DATA_DIR": str(tmp_path)})
    assert result.exit_code == 1 and "3.27 or later" in result.output
