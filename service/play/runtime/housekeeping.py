"""Keeps the database in bounds: measures it, purges old keys, finishes erasures and records, and expires matches."""

import logging
import threading
from contextlib import suppress

from service import metrics
from service.match import Change, Status, turns
from service.play.matches.commit import Matches
from service.play.players import Accounts
from service.quotas import MEGABYTE
from service.settings import Settings
from service.sharing import Job, pause
from service.store import Conflict, DatabaseUnavailable, Store
from service.times import Now

log = logging.getLogger(__name__)

_ROUND_SECONDS = 10
_EXPIRE_EVERY_MS = 3_600_000
_DAY_MS = 86_400_000


class Housekeeper:
    def __init__(self, store: Store, matches: Matches, accounts: Accounts, settings: Settings, now: Now) -> None:
        self._store, self._matches, self._settings, self._now = store, matches, settings, now
        self._accounts = accounts
        self._next_expiry = 0

    def tidy(self) -> None:
        size, most = self._store.database.size(), self._settings.max_database_megabytes
        metrics.DATABASE_BYTES.set(size)
        self._store.usage.is_full = most is not None and size >= most * MEGABYTE
        while self._store.purge_idempotency_records(self._now()):
            pause()
        self._accounts.finish_erasures()
        self._store.records.save_counts()
        if self._settings.abandoned_days and self._now() >= self._next_expiry:
            self._expire(self._now() - self._settings.abandoned_days * _DAY_MS)
            self._next_expiry = self._now() + _EXPIRE_EVERY_MS

    def _expire(self, before: int) -> None:
        after: str | None = ""
        while after is not None:
            ids, after = self._store.usage.idle_matches(after, before)
            for match in self._store.load_many(ids):
                # Nobody has to finish an imported record, and a match that is due will end by itself.
                is_idle = match.status is Status.ACTIVE and match.changed_at < before
                if is_idle and not (match.is_imported or match.due_at):
                    with suppress(Conflict):
                        self._matches.commit([Change(match, turns.expire(match, self._now()))])
            pause()

    def run(self, stopping: threading.Event) -> None:
        seconds = 0
        while not stopping.wait(seconds):
            try:
                with suppress(DatabaseUnavailable), Job("housekeeper"):  # the sweeper reports outages
                    self.tidy()
            except Exception:
                log.exception("Housekeeping failed")
            seconds = _ROUND_SECONDS
