"""Copies a SQLite database that is in use."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from service.store.database import url_of


class BackupFailed(Exception):
    pass


def back_up(location: str | Path, target: Path) -> None:
    """The copy is the database at one moment, in one file, which appears only once it is whole and on disk."""
    parts = url_of(location)
    if parts.get_backend_name() != "sqlite":
        raise BackupFailed("DATABASE_URL names a PostgreSQL database: back it up with pg_dump.")
    source = Path(parts.database or "").resolve()
    if not source.is_file():
        raise BackupFailed(f"There is no database at {source}: check DATABASE_URL and CHECKERS_DATA_DIR.")
    if target.exists():
        raise BackupFailed(f"{target} exists already, and was left alone: name a new file.")
    try:
        with TemporaryDirectory(prefix=".backup-", dir=target.parent) as folder:
            partial = Path(folder, target.name).resolve()
            with closing(sqlite3.connect(source, timeout=10)) as connection:
                connection.execute("VACUUM INTO ?", [str(partial)])
            with partial.open("rb") as written:
                os.fsync(written.fileno())
            partial.rename(target)
    except (OSError, sqlite3.Error) as error:
        raise BackupFailed(f"No backup was written to {target}: {getattr(error, 'strerror', error)}.") from None
