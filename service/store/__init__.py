"""Matches on disk, in SQLite or PostgreSQL, and notifications of their changes."""

from service.store.backup import BackupFailed, back_up
from service.store.database import Database, DatabaseUnavailable
from service.store.idempotency import IdempotencyRecord
from service.store.matches import Conflict, Cursor, Store
from service.store.migrate import NewerDatabase

__all__ = [
    "BackupFailed",
    "Conflict",
    "Cursor",
    "Database",
    "DatabaseUnavailable",
    "IdempotencyRecord",
    "NewerDatabase",
    "Store",
    "back_up",
]
