"""Brings a database up to this release's schema."""

from importlib.resources import files

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection


class NewerDatabase(Exception):
    """A later release has migrated this database."""


def upgrade(connection: Connection) -> None:
    """Runs inside the caller's transaction, which must keep out every other node's migration."""
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(files("service.migrations")).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    current = MigrationContext.configure(connection).get_current_revision()
    if current is not None and current not in known:
        raise NewerDatabase(
            f"The database has schema {current}, from a newer release, and was left untouched: upgrade this service."
        )
    command.upgrade(config, "head")
