from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import Engine, event, select

from service.app import create_app
from service.match import Change, turns
from service.play.caller import token_hash
from service.store import Conflict, Database, DatabaseUnavailable, IdempotencyRecord, Store, UnusableDatabase, rows
from service.store.tables import matches, metadata
from tests.support import ADA, Client, ok

pytestmark = pytest.mark.storage


def test_the_migrations_build_the_schema_that_the_queries_expect(services):
    with services.store.database.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_database_from_a_newer_release_is_refused(services, database_url):
    with services.store.database.write() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(UnusableDatabase):
        Database(database_url).migrate()


def test_a_change_and_its_key_are_saved_together_or_not_at_all(client, services, clock):
    store, ada = services.store, token_hash(ADA)
    old = store.load(ok(client.post("/v1/games", token=ADA), 201)["match_id"])
    first, rival = (turns.play(old, 1, ada, move, None, clock()) for move in ("11-15", "9-13"))
    used, unused = (IdempotencyRecord(ada, key, "print", old.id, clock()) for key in "ab")
    store.save([Change(old, first)], used)
    with pytest.raises(Conflict):
        store.save([Change(old, rival)], unused)
    with pytest.raises(Conflict):
        store.save([Change(first, turns.play(first, 1, ada, "22-18", None, clock()))], used)
    assert (store.load(old.id), store.idempotency_record(ada, "b", clock())) == (first, None)
    assert [store.purge_idempotency_records(clock() + hours * 3_600_000) for hours in (23, 24)] == [0, 1]


def test_only_a_tokens_hash_is_stored(client, services):
    ok(client.post("/v1/games", token=ADA, key="key"), 201)
    with services.store.database.read() as connection:
        rows = [row for table in metadata.sorted_tables for row in connection.execute(table.select())]
    assert token_hash(ADA) in str(rows) and not any(ADA in str(value) for row in rows for value in row)


def test_a_move_is_one_read_and_two_updates(client):
    game, statements = ok(client.post("/v1/games", token=ADA), 201), []

    def note(connection, cursor, statement, *_):
        if "matches" in statement or "games" in statement:
            statements.append(statement.split()[0])

    event.listen(Engine, "before_cursor_execute", note)
    ok(client.post(f"/v1/games/{game['id']}/moves", json={"move": "11-15"}, token=ADA))
    event.remove(Engine, "before_cursor_execute", note)
    assert statements == ["SELECT", "UPDATE", "UPDATE"]


def test_a_reply_lost_with_its_node_is_played_by_another_once_the_lease_ends(client, services, make_services, clock):
    path = client.post("/v1/games", json={"white": {"computer": "easy"}}, token=ADA).location
    services.computer.close()
    game = ok(client.post(f"{path}/moves", json={"move": "11-15"}, token=ADA))
    assert game["turn"] == "white"
    other = make_services()
    assert other.store.due(clock(), 10) == []
    clock.advance(5)
    with ThreadPoolExecutor(1) as thread:
        waiting = thread.submit(client.get, f"{path}?after={game['version']}&wait=30")
        other.sweeper.sweep()
        assert ok(waiting.result())["last_move"]["source"] == "computer"


def test_a_move_racing_its_deadline_on_another_node_gives_one_move(client, make_services, clock):
    ahead = make_services()
    ahead.sweeper._now = ahead.deadlines._now = lambda: (
        clock() + 45_000
    )  # the deadline has come there, and not yet here
    reader = Client(create_app(ahead))
    with ThreadPoolExecutor(1) as thread:
        for _ in range(25):
            settings = {"move_seconds": 45, "forfeit_after": None}
            game = ok(client.post("/v1/games", json=settings, token=ADA), 201)
            path, sweep = f"/v1/games/{game['id']}/moves", thread.submit(ahead.sweeper.sweep)
            answer = client.post(path, json={"move": "11-15", "version": 1}, token=ADA)
            sweep.result()
            red = [played["source"] for played in ok(reader.get(path))["items"] if played["color"] == "red"]
            assert red == [{200: "player", 409: "clock"}[answer.status_code]]
            client.delete(f"/v1/matches/{game['match_id']}?erase=true", token=ADA)


def test_a_node_that_finds_a_newer_database_only_after_its_start_serves_nothing_from_it(services, database_url):
    with services.store.database.write() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(DatabaseUnavailable) as refused:
        Store(Database(database_url)).ping()
    assert "newer release" in refused.value.cause


def test_a_node_whose_last_copy_of_a_match_is_stale_decides_on_the_stored_one(client, make_services):
    other, game = Client(create_app(make_services())), ok(client.post("/v1/games", token=ADA), 201)

    def move(node, written):
        return node.post(f"/v1/games/{game['id']}/moves", json={"move": written}, token=ADA)

    for node, written in ((client, "11-15"), (other, "24-20"), (client, "8-11")):
        ok(move(node, written))
    ok(move(other, "22-17"))
    assert move(client, "23-19").json["code"] == "illegal_move"  # though it is legal in the copy
    assert ok(move(client, "9-13"))["moves"] == ["11-15", "24-20", "8-11", "22-17", "9-13"]
    assert other.delete(f"/v1/matches/{game['match_id']}?erase=true", token=ADA).status_code == 204
    assert move(client, "17-14").status_code == move(other, "17-14").status_code == 404


def test_every_setting_is_stored_under_the_key_that_the_releases_use(client, services):
    chosen = {"first": "white", "flying_kings": True, "seed": 7, "move_seconds": 30, "forfeit_after": 2}
    chosen |= {"hints": False, "takebacks": False, "moves": ["22-18"]}
    match_id = ok(client.post("/v1/games", json=chosen, token=ADA), 201)["match_id"]
    ((stored,),) = services.store.database.rows(select(matches.c.settings))
    assert stored == chosen | {"first_to": None, "max_games": 1, "fen": None, "ballot": False}
    assert {*stored, *rows._LATER_SETTINGS} == set(services.store.load(match_id).settings._fields)
