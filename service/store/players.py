"""Players, and which of them a token stands for.

A player gets a row with their first write. Their key in every table is their `owner`: the hash of their first token, so
that their public id is known before then. A write that could outlast their erasure or their token checks the row.
"""

import secrets
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, exc, select, update

from service.match import player_id
from service.store import idempotency, outbox
from service.store.database import Database, insert_unless_present
from service.store.errors import Conflict, PlayerErased, TokenReplaced
from service.store.idempotency import IdempotencyRecord
from service.store.ratings import RANK
from service.store.tables import idempotency_records, ledger, players, ratings, records, replaced_tokens


class Identity(NamedTuple):
    """What a token stood for when it was looked up."""

    owner: str
    token: str | None  # its hash
    incarnation: int | None = None  # None: the player had no row
    token_salt: str | None = None  # set until a token that the service made is first used
    name: str | None = None
    is_listed: bool = False
    is_replaced: bool = False  # then `owner` is a stand-in, who holds nothing
    is_erasing: bool = False  # for the erasure's own writes, which alone go on once it has begun


_IDENTITY = select(*players.c["owner", "token", "incarnation", "token_salt", "name", "is_listed"])
_BY_TOKEN = _IDENTITY.where(players.c.token == bindparam("hash"))
_BY_ID = _IDENTITY.where(players.c.id == bindparam("id"))
_BEING_ERASED = _IDENTITY.where(players.c.is_being_erased)
_STAND_IN = select(replaced_tokens.c.stand_in).where(replaced_tokens.c.hash == bindparam("hash"))
_SUCCESSORS = _IDENTITY.join_from(players, replaced_tokens).where(
    replaced_tokens.c.hash == bindparam("hash"), replaced_tokens.c.successor == players.c.token
)
_is_player = players.c.owner == bindparam("player")
_SHARE = select(players).where(_is_player).with_for_update(read=True)
_LOCK = select(players).where(_is_player).with_for_update()
_UPDATE = update(players).where(_is_player)
_CLEAR_SALT = update(players).where(players.c.token == bindparam("hash")).values(token_salt=None)
_FORGET = [
    delete(table).where(table.c.owner == bindparam("player"))
    for table in (players, records, idempotency_records, ratings, ledger)
]


class Players:
    def __init__(self, database: Database) -> None:
        self._database = database

    def identity(self, token_hash: str) -> Identity:
        if rows := self._database.rows(_BY_TOKEN, hash=token_hash):
            return Identity(*rows[0])
        rows = self._database.rows(_STAND_IN, hash=token_hash)
        return Identity(rows[0].stand_in if rows else token_hash, token_hash, is_replaced=bool(rows))

    def by_id(self, public_id: str) -> Identity | None:
        return next((Identity(*row) for row in self._database.rows(_BY_ID, id=public_id)), None)

    def successors(self, replaced: Identity) -> list[Identity]:
        """The token that replaced this one, if it still stands. In data from 1.1.0 there can be several."""
        return [Identity(*row) for row in self._database.rows(_SUCCESSORS, hash=replaced.token)]

    def note_first_use(self, identity: Identity) -> None:
        with self._database.write() as connection:
            connection.execute(_CLEAR_SALT, {"hash": identity.token})

    def enrol(self, identity: Identity) -> Identity:
        with self._database.write() as connection:
            return admit(connection, identity)

    def set_profile(self, identity: Identity, **columns: object) -> None:
        """Takes `name` and `is_listed`."""
        with self._database.write() as connection:
            admit(connection, identity, alone=True)
            connection.execute(_UPDATE, {"player": identity.owner, **columns})
            connection.execute(RANK, {"player": identity.owner})

    def change_token(self, identity: Identity, new: str, salt: str | None, record: IdempotencyRecord | None) -> None:
        """Raises `Conflict` if the new hash is or was a player's, or the record's key is in use."""
        replaced = {
            "hash": identity.token,
            "owner": identity.owner,
            "successor": new,
            "stand_in": secrets.token_hex(16),
        }
        try:
            with self._database.write() as connection:
                admit(connection, identity, alone=True)
                if connection.execute(_STAND_IN, {"hash": new}).first():
                    raise Conflict
                connection.execute(_UPDATE, {"player": identity.owner, "token": new, "token_salt": salt})
                insert_unless_present(connection, replaced_tokens, replaced)
                if record and not idempotency.insert(connection, record):
                    raise Conflict
        except exc.IntegrityError as error:
            raise Conflict from error

    def begin_erasure(self, identity: Identity) -> Identity:
        """Waits for the player's writes that are under way. From then on `admit` refuses them."""
        with self._database.write() as connection:
            identity = admit(connection, identity._replace(is_erasing=True), alone=True)
            connection.execute(_UPDATE, {"player": identity.owner, "is_being_erased": True})
            return identity

    def being_erased(self) -> list[Identity]:
        return [Identity(*row) for row in self._database.rows(_BEING_ERASED)]

    def forget(self, identity: Identity) -> None:
        """Deletes all that is stored of a player outside their matches."""
        with self._database.write() as connection:
            admit(connection, identity, alone=True)
            for statement in _FORGET:
                connection.execute(statement, {"player": identity.owner})
            outbox.leave_out(connection, player_id(identity.owner))


def admit(connection: Connection, identity: Identity, alone: bool = False) -> Identity:
    """Refuses unless the token still stands for the same player, and keeps that so until the transaction ends.

    It gives a new player their row. `alone` is for a transaction that will change the row. So that two transactions
    cannot deadlock, this must come before any other lock.
    """
    if identity.is_replaced:
        raise TokenReplaced
    if identity.incarnation is None:
        new = {"owner": identity.owner, "id": player_id(identity.owner), "token": identity.token}
        insert_unless_present(
            connection, players, new | {"incarnation": secrets.randbits(53), "is_being_erased": False}
        )
    row = connection.execute(_LOCK if alone else _SHARE, {"player": identity.owner}).first()
    if row is None or identity.incarnation not in (None, row.incarnation):
        raise PlayerErased
    if row.token != identity.token:
        raise TokenReplaced
    if row.is_being_erased and not identity.is_erasing:
        raise PlayerErased
    return identity._replace(incarnation=row.incarnation)
