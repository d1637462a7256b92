"""Brings a database up to this release's schema, and says whether this release can use it."""

import sqlite3
from functools import cache
from importlib.resources import files

from sqlalchemy import Connection, inspect, select, text

from service.store.tables import compatibility, metadata

_MIGRATIONS = files("service.migrations")
_LEAST_SQLITE = (3, 27, 0)  # for VACUUM INTO
_MISSING_GRANTS = text("""
    SELECT privilege || ' on ' || name
    FROM unnest(CAST(:tables AS text[])) name, unnest(ARRAY['SELECT', 'INSERT', 'UPDATE', 'DELETE']) privilege
    WHERE NOT has_table_privilege(name, privilege)
""")


class UnusableDatabase(Exception):
    """It answers, but this release cannot use it until the operator has done something."""


@cache
def own_revision() -> str:
    """A migration's file is named after its revision, as v0001_matches.py is."""
    return max(file.name[1:5] for file in (_MIGRATIONS / "versions").iterdir() if file.name.startswith("v"))


def revision_of(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()


def upgrade(connection: Connection, may_migrate: bool = True) -> None:
    """Runs inside the caller's transaction, which must keep out every other node's migration."""
    if connection.dialect.name == "sqlite" and sqlite3.sqlite_version_info < _LEAST_SQLITE:
        raise UnusableDatabase(f"This Python has SQLite {sqlite3.sqlite_version}: the service needs 3.27 or later.")
    current = revision_of(connection)
    if current and current > own_revision():
        oldest = connection.scalar(select(compatibility.c.oldest).where(compatibility.c.revision == current))
        if (oldest or current) > own_revision():
            raise UnusableDatabase(
                f"The database has schema {current}, from a newer release, and was left untouched: upgrade this node."
            )
    elif current != own_revision():
        if not may_migrate:
            raise UnusableDatabase("The database is not migrated, and CHECKERS_MIGRATE is off: run `checkers migrate`.")
        # Importing Alembic takes a tenth of a start, and few starts need it.
        from alembic import command, config

        settings = config.Config(attributes={"connection": connection})
        settings.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
        command.upgrade(settings, "head")
    if connection.dialect.name == "postgresql":
        _require_grants(connection)


def _require_grants(connection: Connection) -> None:
    written = [table.name for table in metadata.sorted_tables if table is not compatibility]
    if missing := connection.scalars(_MISSING_GRANTS, {"tables": written}).all():
        raise UnusableDatabase(f"The database's user lacks a grant: {', '.join(missing[:8])}.")
