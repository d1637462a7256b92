"""A build of the service with one more migration and one more setting, to try an upgrade with."""

import shutil
from importlib.resources import files
from pathlib import Path

from service.store.migrate import own_revision

_MIGRATION = """
from alembic import op
from sqlalchemy import Column, Text

revision, down_revision = "{new}", "{old}"

def upgrade():
    op.add_column("matches", Column("added", Text))
    op.execute("INSERT INTO compatibility VALUES ('{new}', '{old}')")
"""
# Every match that this build creates has the setting.
_SETTING = """
_write_old, _read_old = _stored_settings, _settings
_stored_settings = lambda settings: _write_old(settings) | {"added": True}
_settings = lambda stored: _read_old({key: value for key, value in stored.items() if key != "added"})
"""


def build_next_release(folder: Path) -> dict[str, str]:
    """Gives the environment in which the `checkers` command runs that build."""
    package = shutil.copytree(str(files("service")), folder / "service", ignore=shutil.ignore_patterns("*.c"))
    shutil.copytree(str(files("service.migrations")), package / "migrations")
    new = f"{int(own_revision()) + 1:04}"
    (package / f"migrations/versions/v{new}_added.py").write_text(_MIGRATION.format(new=new, old=own_revision()))
    with (package / "store/rows.py").open("a") as rows:
        rows.write(_SETTING)
    return {"PYTHONPATH": str(folder)}
