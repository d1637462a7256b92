"""The operator's commands, and a node beside a newer release."""

import json

import psycopg
import pytest
from click.testing import CliRunner
from sqlalchemy import insert, select, update

from service.app import create_app
from service.commands import main
from service.play.runtime.services import Services
from service.settings import Settings
from service.store import CopyFailed, Database, UnusableDatabase, copy_database
from service.store.migrate import own_revision
from service.store.tables import compatibility, matches
from tests.contract.every_match import write_every_kind
from tests.support import ADA, BEN, Client, ok, paired, refusal

pytestmark = pytest.mark.storage


@pytest.fixture
def run(database_url):
    def checkers(*arguments, succeeds=True, **environment):
        result = CliRunner().invoke(main, arguments, env={"DATABASE_URL": database_url, **environment})
        assert (result.exit_code == 0) == succeeds and isinstance(result.exception, SystemExit | None), result.output
        return result.output

    return checkers


@pytest.fixture
def other_url(backend, postgres, tmp_path):
    """An empty database of the other kind."""
    return postgres.new_database() if backend == "sqlite" else f"sqlite:///{tmp_path / 'other.sqlite3'}"


def test_with_migration_off_a_node_waits_for_the_command(run, make_services):
    with pytest.raises(UnusableDatabase, match="checkers migrate"):
        make_services(migrate=False)
    run("migrate", CHECKERS_MIGRATE="off")
    make_services(migrate=False).store.ping()


def test_a_node_runs_on_a_newer_schema_only_if_that_says_it_may(services, make_services):
    for revision, oldest in (("9001", own_revision()), ("9002", "9001")):
        with services.store.database.write() as connection:
            connection.exec_driver_sql(f"UPDATE alembic_version SET version_num = '{revision}'")
            connection.execute(insert(compatibility).values(revision=revision, oldest=oldest))
        if revision == "9001":
            make_services().store.ping()
    with pytest.raises(UnusableDatabase, match="newer release"):
        make_services()


@pytest.mark.parametrize("newer", [{"added": 1}, {"rule_set": "turkish"}])
def test_rows_from_a_newer_release_are_passed_over_and_left_alone(client, services, clock, newer):
    ids = [ok(client.post("/v1/games", json={"move_seconds": 1}, token=ADA), 201)["match_id"] for _ in range(10)]
    with services.store.database.write() as connection:
        settings = connection.scalar(select(matches.c.settings)) | newer
        connection.execute(update(matches).where(matches.c.id != ids[-1]).values(settings=settings, due_at=1))
    clock.advance(2)
    services.sweeper.sweep()
    assert [len(game["moves"]) for game in ok(client.get("/v1/games", token=ADA))["items"]] == [1]
    refusal(client.get(f"/v1/matches/{ids[0]}"), 503, "busy")
    refusal(client.delete("/v1/me", token=ADA), 503, "busy")


def test_a_copy_answers_as_the_original_did(client, services, run, other_url, data_dir, clock):
    steps = write_every_kind(client, services)
    keyed = ok(client.post("/v1/games", token=ADA, key="once"), 201)["id"]
    ids = [row.id for row in services.store.database.rows(select(matches.c.id))]
    paths = [f"/v1/matches/{each}{tail}" for each in ids for tail in ("", "/pdn")] + ["/v1/me", "/v1/games?limit=100"]
    tokens = {step["token"] for step in steps if "token" in step}

    def answers(node):
        return [node.get(path, token=ADA).data for path in paths] + [node.get("/v1/me", token=t).data for t in tokens]

    answers(client)  # which settles what has come due
    before = answers(client)
    assert "in use" in run("copy", other_url, succeeds=False)
    services.close()
    assert "Copied and checked" in run("copy", other_url)
    assert "already has rows" in run("copy", other_url, succeeds=False)
    moved = Services(Settings(DATABASE_URL=other_url, data_dir=data_dir, rate_limit=False), clock)
    copy = Client(create_app(moved))
    assert answers(copy) == before
    assert ok(copy.post("/v1/games", token=ADA, key="once"), 201)["id"] == keyed
    moved.close()


def test_a_copy_that_breaks_off_leaves_nothing_and_can_be_run_again(client, services, database_url, other_url):
    paired(client)
    services.close()

    def fail(done, total):
        if done == total:
            raise CopyFailed

    with pytest.raises(CopyFailed):
        copy_database(Database(database_url), Database(other_url), fail)
    with pytest.raises(UnusableDatabase, match="not migrated"):
        Database(other_url, may_migrate=False).migrate()
    assert copy_database(Database(database_url), Database(other_url))["games"] == 1


def test_a_new_name_reaches_every_game_and_leaves_the_record(client, run):
    first, second = (paired(client, name="Rude") for _ in range(2))
    ok(client.post(f"/v1/matches/{first['id']}/resign", token=BEN))
    ada = json.loads(run("matches", "show", first["game"]["id"]))["players"]["red"]["player_id"]
    record = ok(client.get("/v1/me", token=ADA))
    assert json.loads(run("players", "show", ada))["names"] == ["Rude"]
    assert "control character" in run("players", "rename", ada, "a\nb", succeeds=False)
    assert "2" in run("players", "rename", ada, "Zoë")
    assert '"Zoë"' in client.get(f"/v1/matches/{first['id']}/pdn").text
    assert [len(ok(client.get(f"/v1/games?player={name}", token=BEN))["items"]) for name in ("rude", "zoe")] == [0, 2]
    assert ok(client.get("/v1/me", token=ADA))["games"] == record["games"]
    ok(client.post(f"/v1/games/{second['game']['id']}/moves", json={"move": "11-15"}, token=ADA))


def test_the_operator_erases_a_match_or_a_player(client, run):
    first, second = (paired(client, name="Ada") for _ in range(2))
    ok(client.post(f"/v1/matches/{first['id']}/resign", token=ADA))
    run("matches", "erase", first["id"])
    assert "no such match" in run("matches", "show", first["id"], succeeds=False)
    assert ok(client.get("/v1/me", token=BEN))["games"]["wins"] == 0
    ada = ok(client.get("/v1/me", token=ADA))["player_id"]
    run("players", "erase", ada)
    assert ok(client.get(f"/v1/matches/{second['id']}"))["players"]["red"]["name"] is None
    assert "no such player" in run("players", "show", ada, succeeds=False)


def test_a_missing_grant_stops_the_start_and_is_named(backend, database_url, run):
    if backend == "sqlite":
        pytest.skip("SQLite has no grants")
    user = f"u_{database_url.rpartition('/')[2]}"
    as_user = {"DATABASE_URL": database_url.replace("checkers@", f"{user}@")}
    with psycopg.connect(database_url, autocommit=True) as owner:
        owner.execute(f"CREATE ROLE {user} LOGIN; REVOKE CREATE ON SCHEMA public FROM PUBLIC")
        assert "permission denied for schema" in run("migrate", succeeds=False, **as_user)
        run("migrate")
        owner.execute(f"GRANT ALL ON ALL TABLES IN SCHEMA public TO {user}; REVOKE DELETE ON games FROM {user}")
        assert "DELETE on games" in run("migrate", succeeds=False, **as_user)
