"""Attends to matches that have come due. Every worker sweeps, and versions settle who was first, so none leads."""

import logging
import threading
from contextlib import suppress

from service.match import Change, Match, Status
from service.match.series import late_reply_lease
from service.play.matches.commit import Matches
from service.play.matches.deadlines import Deadlines
from service.play.matches.queue import SeekQueue
from service.sharing import Job, wait_for_turn
from service.store import Conflict, DatabaseUnavailable, Store
from service.times import Now

log = logging.getLogger(__name__)

_BATCH = 8  # one transaction, which takes about as long as two requests
_IDLE_SECONDS = 0.1
_WATCHED_CLOCK_MS = 600_000  # A clock with more left gets its time back when it is next read, or comes due.


class Sweeper:
    def __init__(self, store: Store, matches: Matches, deadlines: Deadlines, queue: SeekQueue, now: Now) -> None:
        self._store, self._matches, self._deadlines, self._queue, self._now = store, matches, deadlines, queue, now

    def sweep(self, due_by: int | None = None) -> bool:
        """Deals with one batch, and says whether more may be waiting."""
        self._queue.save_signs()
        self._queue.widen()
        due = self._store.due(due_by or self._now(), _BATCH)
        changes = [change for match in due if (change := self._attend(match)).new is not match]
        if changes:
            with suppress(Conflict):  # a player or another worker was first, and the next sweep takes what is left
                self._matches.commit(changes)
        return len(due) == _BATCH and bool(changes)

    def restore_clocks(self) -> None:
        """After an outage, gives the time back at once, so that clients who are counting down hear of it."""
        if self._deadlines.interrupted:
            self._deadlines.interrupted = False
            for match in self._store.load_many(self._store.due_ids(self._now() + _WATCHED_CLOCK_MS)):
                with suppress(Conflict):
                    self._matches.settled(match)
                self._deadlines.heartbeat()

    def _attend(self, match: Match) -> Change:
        if match.status is Status.CANCELLED:
            return Change(match, None)
        if match.computer_to_move:  # the reply is late, so this worker takes it on
            return Change(match, late_reply_lease(match, self._now()))
        return Change(match, self._deadlines.settle(match))

    def run(self, stopping: threading.Event) -> None:
        pause, reachable = 0.0, True
        # Only what was due before the pause is swept, so that a move already in a socket is read first.
        while (due_by := self._now()) and not stopping.wait(pause):
            try:
                self._catch_up(due_by)
                if not reachable:
                    log.warning("The database is answering again")
                pause, reachable = _IDLE_SECONDS, True
            except DatabaseUnavailable as error:
                if reachable:
                    log.warning("The database is not answering: %s", error.cause)
                pause, reachable = 0.5, False
            except Exception:
                log.exception("A sweep failed")
                pause = 5

    def _catch_up(self, due_by: int) -> None:
        with Job("sweeper"):
            self.restore_clocks()
            while self.sweep(due_by):
                self._deadlines.heartbeat()
                wait_for_turn()
        self._deadlines.heartbeat()
