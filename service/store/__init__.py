"""Matches on disk, in SQLite or PostgreSQL, and notifications of their changes."""

from service.store.backup import BackupFailed, back_up
from service.store.copying import CopyFailed, copy_database
from service.store.database import Database, DatabaseUnavailable
from service.store.errors import Conflict, PlayerErased, TokenReplaced
from service.store.idempotency import IdempotencyRecord
from service.store.lists import Cursor, GameFilter
from service.store.matches import Store
from service.store.migrate import UnusableDatabase
from service.store.outbox import Message, Outbox, Report
from service.store.players import Identity

__all__ = [
    "BackupFailed",
    "Conflict",
    "CopyFailed",
    "Cursor",
    "Database",
    "DatabaseUnavailable",
    "GameFilter",
    "IdempotencyRecord",
    "Identity",
    "Message",
    "Outbox",
    "PlayerErased",
    "Report",
    "Store",
    "TokenReplaced",
    "UnusableDatabase",
    "back_up",
    "copy_database",
]
