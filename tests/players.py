"""What the tests of accounts and records have in common."""

from service.store.tables import compatibility, metadata, uptime
from tests.support import ADA, ok

ABOUT_PLAYERS = [table for table in metadata.sorted_tables if table not in (uptime, compatibility)]


def me(client, token=ADA):
    return ok(client.get("/v1/me", token=token))


def change(client, old, new=None, key=None):
    return client.post("/v1/me/token", json={"token": new} if new else {}, token=old, key=key)


def resign(client, game, token):
    return ok(client.post(f"/v1/games/{game['id']}/resign", token=token))


def everything_stored(services):
    with services.store.database.read() as connection:
        return str([list(connection.execute(table.select())) for table in ABOUT_PLAYERS])
