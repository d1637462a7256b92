"""Matches on disk, in SQLite or PostgreSQL, and word of their changes."""

from service.store.backup import BackupFailed, back_up
from service.store.changes import Changes, Watch
from service.store.database import Database, DatabaseUnavailable
from service.store.matches import Change, Conflict, Cursor, Store
from service.store.migrate import NewerDatabase
from service.store.receipts import Receipt

__all__ = [
    "BackupFailed",
    "Change",
    "Changes",
    "Conflict",
    "Cursor",
    "Database",
    "DatabaseUnavailable",
    "NewerDatabase",
    "Receipt",
    "Store",
    "Watch",
    "back_up",
]
