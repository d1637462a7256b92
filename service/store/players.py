"""Which player a token stands for.

A player's key in every table is their `owner`. It is the hash of their first token, so only a token that has been part
of a change needs a row: the new token leads to the owner, and the old one to a fresh owner who holds nothing.
"""

from typing import NamedTuple

from sqlalchemy import Text, bindparam, delete, exists, select, update
from sqlalchemy.dialects import postgresql, sqlite

from service.store import idempotency
from service.store.database import Database
from service.store.errors import Conflict
from service.store.idempotency import IdempotencyRecord
from service.store.tables import idempotency_records, matches, records, tokens


class Identity(NamedTuple):
    hash: str  # the token's
    owner: str
    former_owner: str | None = None  # whom the token stood for, before they replaced it


_FIND = select(tokens).where(tokens.c.hash == bindparam("hash"))
_REPLACE = {
    name: statement.on_conflict_do_update(
        index_elements=["hash"],
        set_={column: statement.excluded[column] for column in ("owner", "former_owner")},
        where=tokens.c.owner == bindparam("expected"),
    ).execution_options(preserve_rowcount=True)
    for name, statement in (("sqlite", sqlite.insert(tokens)), ("postgresql", postgresql.insert(tokens)))
}
_erased, _others = bindparam("erased", type_=Text), tokens.alias("others")
_in_use = exists().where(matches.c.red_owner == tokens.c.owner) | exists().where(
    matches.c.white_owner == tokens.c.owner
)
# Without its row, another player's first token would lead to that player again.
_was_anothers = exists().where(_others.c.owner == tokens.c.hash, _others.c.owner != _erased)
_FORGET = (
    delete(tokens).where(tokens.c.owner == _erased, ~_was_anothers),
    delete(tokens).where(tokens.c.former_owner == _erased, ~_in_use, ~_was_anothers),
    update(tokens).where(tokens.c.former_owner == _erased).values(former_owner=None),
    delete(records).where(records.c.owner == _erased),
    delete(idempotency_records).where(idempotency_records.c.owner == _erased),
)


class Players:
    def __init__(self, database: Database) -> None:
        self._database = database

    def identity(self, token_hash: str) -> Identity:
        with self._database.read() as connection:
            row = connection.execute(_FIND, {"hash": token_hash}).first()
        return Identity(*row) if row else Identity(token_hash, token_hash)

    def move(self, old: Identity, new: Identity, fresh_owner: str, record: IdempotencyRecord | None) -> None:
        """Moves the player from one token to another, or raises `Conflict` if either has changed since it was read."""
        rows = {old: Identity(old.hash, fresh_owner, old.owner), new: Identity(new.hash, old.owner)}
        with self._database.write() as connection:
            for seen in sorted(rows):  # in one order on every node, so that two changes cannot deadlock
                values = rows[seen]._asdict() | {"expected": seen.owner}
                if not connection.execute(_REPLACE[connection.dialect.name], values).rowcount:
                    raise Conflict
            if record and not idempotency.insert(connection, record):
                raise Conflict

    def forget(self, owner: str) -> None:
        """Deletes all that is stored of a player outside their matches."""
        with self._database.write() as connection:
            for statement in _FORGET:
                connection.execute(statement, {"erased": owner})
