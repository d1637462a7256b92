"""Brings a database up to this release's schema."""

from importlib.resources import files

from sqlalchemy import Connection, inspect

_MIGRATIONS = files("service.migrations")


class NewerDatabase(Exception):
    """A later release has migrated this database."""


def upgrade(connection: Connection) -> None:
    """Runs inside the caller's transaction, which must keep out every other node's migration."""
    # A migration's file is named after its revision, as v0001_matches.py is.
    known = {file.name[1:5] for file in (_MIGRATIONS / "versions").iterdir() if file.name.startswith("v")}
    is_new = not inspect(connection).has_table("alembic_version")
    current = None if is_new else connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    if current is not None and current not in known:
        raise NewerDatabase(
            f"The database has schema {current}, from a newer release, and was left untouched: upgrade this service."
        )
    if current != max(known):
        # Importing Alembic takes a tenth of a start, and few starts need it.
        from alembic import command, config

        settings = config.Config(attributes={"connection": connection})
        settings.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
        command.upgrade(settings, "head")
