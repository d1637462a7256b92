"""Attends to matches that have come due. Every worker sweeps, and versions settle who was first, so none leads."""

import logging
import threading
from contextlib import suppress

from service.match import Change, Match, Status, turns
from service.match.series import REPLY_LEASE_MS
from service.play.matches import Clock, Matches
from service.store import Conflict, DatabaseUnavailable, Store

log = logging.getLogger(__name__)

_BATCH = 50
_IDLE_SECONDS = 0.1
_BUSY_SECONDS = 0.001  # long enough to let requests in between batches
_PURGE_EVERY_MS = 60_000


class Sweeper:
    def __init__(self, store: Store, matches: Matches, now: Clock) -> None:
        self._store = store
        self._matches = matches
        self._now = now
        self._next_purge = 0
        self._closed = threading.Event()

    def start(self) -> None:
        threading.Thread(target=self._run, daemon=True).start()

    def close(self) -> None:
        self._closed.set()

    def sweep(self) -> bool:
        """Deals with one batch, and says whether more may be waiting."""
        now = self._now()
        due = self._store.due(now, _BATCH)
        if changes := [change for match in due if (change := _attend(match, now)).new is not match]:
            with suppress(Conflict):  # a player or another worker was first, and the next sweep takes what is left
                self._matches.commit(changes)
        if now >= self._next_purge and not self._store.purge_idempotency_records(now):
            self._next_purge = now + _PURGE_EVERY_MS
        return len(due) == _BATCH

    def _run(self) -> None:
        pause, reachable = 0.0, True
        while not self._closed.wait(pause):
            try:
                pause = _BUSY_SECONDS if self.sweep() else _IDLE_SECONDS
                if not reachable:
                    log.warning("The database is answering again")
                reachable = True
            except DatabaseUnavailable as error:
                if reachable:
                    log.warning("The database is not answering: %s", error.cause)
                pause, reachable = 0.5, False
            except Exception:
                log.exception("A sweep failed")
                pause = 5


def _attend(match: Match, now: int) -> Change:
    if match.status is Status.CANCELLED:
        return Change(match, None)
    if match.computer_to_move:  # the reply is late, so this worker takes the lease on it
        return Change(match, match._replace(due_at=now + REPLY_LEASE_MS))
    return Change(match, turns.settle(match, now))
