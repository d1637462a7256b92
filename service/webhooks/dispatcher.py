"""Delivers what the outbox holds. Every worker has a dispatcher, and leases settle which sends a match's queue."""

import logging
import random
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from math import inf
from queue import Empty, Queue
from typing import TYPE_CHECKING

from service.metrics import WEBHOOK_BACKLOG, WEBHOOK_DELIVERIES, WEBHOOK_OLDEST
from service.settings import Settings
from service.sharing import Job
from service.store import DatabaseUnavailable, Message, Outbox, Report

if TYPE_CHECKING:
    from service.webhooks.endpoint import Failure

log = logging.getLogger(__name__)

RETRY_FOR_MS = 3 * 86_400_000
_LONGEST_BACK_OFF_MS = 600_000
_SENDERS = 32
_LEASES_HELD = 256
# One transaction serves all that has come up in this time.
_ROUND_SECONDS = 0.1
# However many messages wait for a receiver that is down, a worker makes few attempts a second.
_REST_AFTER_FAILURE_SECONDS = 0.25
_PURGE_EVERY_MS = 60_000
_WARN_EVERY_SECONDS = 60


class Dispatcher:
    def __init__(self, outbox: Outbox, settings: Settings, now: Callable[[], int]) -> None:
        from service.webhooks.endpoint import Endpoint  # httpx is slow to import, and most nodes send no webhooks

        assert settings.webhook_url
        self._outbox, self._now = outbox, now
        self._endpoint = Endpoint(settings.webhook_url, settings.webhook_keys, settings.webhook_timeout_seconds)
        self._timeout_ms = 1000 * settings.webhook_timeout_seconds
        self._leased: Queue[tuple[list[Message], int] | None] = Queue()  # a match's queue, and when its lease ends
        self._reports: list[Report] = []
        self._held = 0
        self._silent_until = 0.0  # as the receiver has asked
        self._next_purge, self._next_count, self._next_warning = 0, 0.0, 0.0
        self._closed = threading.Event()
        self._rounds = threading.Thread(target=self._run, daemon=True)

    def start(self) -> None:
        self._rounds.start()
        for _ in range(_SENDERS):
            threading.Thread(target=self._send_queues, daemon=True).start()

    def close(self) -> None:
        """Hands back the leases that are not in use, so that another worker need not wait for them to end."""
        self._closed.set()
        if self._rounds.is_alive():
            self._rounds.join()

    def _run(self) -> None:
        pause = 0.0
        while not self._closed.wait(pause):
            try:
                with Job("webhooks"):
                    self._exchange(_LEASES_HELD if self._now() >= self._silent_until else 0)
                    self._purge()
                    self._count()
                pause = _ROUND_SECONDS
            except DatabaseUnavailable:
                pause = 0.5  # the sweeper reports outages
            except Exception:
                log.exception("Dispatching webhooks failed")
                pause = 5
        with suppress(Empty):
            while leased := self._leased.get_nowait():
                self._reports.append(self._send(*leased))
        for _ in range(_SENDERS):
            self._leased.put(None)
        with suppress(DatabaseUnavailable):
            self._exchange(0)
        self._endpoint.close()

    def _exchange(self, most_held: int) -> None:
        reports, now = self._reports[:], self._now()
        room = max(0, most_held - self._held + len(reports))
        if reports or (room and self._outbox.is_any_due(now)):
            until = now + 3 * self._timeout_ms
            queues = self._outbox.exchange(reports, now, until, room)
            del self._reports[: len(reports)]
            self._held += len(queues) - len(reports)
            for queue in queues:
                self._leased.put((queue, until))

    def _send_queues(self) -> None:
        while leased := self._leased.get():
            report = self._send(*leased)
            self._reports.append(report)
            if report.retry_at:
                self._closed.wait(_REST_AFTER_FAILURE_SECONDS)

    def _send(self, queue: list[Message], until: int) -> Report:
        """Stops at the first failure, and starts no attempt that could outlast the lease."""
        match_id, delivered = queue[0].match_id, 0
        for message in queue:
            if self._closed.is_set() or not self._silent_until <= self._now() < until - self._timeout_ms:
                return Report(match_id, delivered, message.attempts)
            if failure := self._endpoint.post(message.body.encode()):
                WEBHOOK_DELIVERIES.labels("failed").inc()
                self._heed(failure)
                retry_at = self._now() + max(_back_off(message.attempts), failure.wait_ms)
                return Report(match_id, delivered, message.attempts + 1, retry_at)
            WEBHOOK_DELIVERIES.labels("delivered").inc()
            delivered = message.sequence
        return Report(match_id, delivered)

    def _heed(self, failure: "Failure") -> None:
        if failure.is_gone:
            self._silent_until = inf
            log.error("The webhook receiver answered 410 Gone, so this worker sends no more until it is restarted")
            return
        if failure.wait_ms:
            self._silent_until = max(self._silent_until, self._now() + failure.wait_ms)
        if time.monotonic() >= self._next_warning:
            self._next_warning = time.monotonic() + _WARN_EVERY_SECONDS
            log.warning("A webhook was not delivered, and will be tried again: %s", failure.cause)

    def _purge(self) -> None:
        if (now := self._now()) < self._next_purge:
            return
        if expired := self._outbox.purge(now - RETRY_FOR_MS, now):
            WEBHOOK_DELIVERIES.labels("expired").inc(expired)
            log.warning("Gave up on %d webhooks that could not be delivered for three days", expired)
        else:
            self._next_purge = now + _PURGE_EVERY_MS

    def _count(self) -> None:
        """Once a second, or less often when the backlog is so long that counting it takes time."""
        if (started := time.monotonic()) < self._next_count:
            return
        waiting, oldest = self._outbox.backlog()
        WEBHOOK_BACKLOG.set(waiting)
        WEBHOOK_OLDEST.set(0 if oldest is None else max(0, self._now() - oldest) / 1000)
        self._next_count = started + min(max(1, 100 * (time.monotonic() - started)), 30)


def _back_off(failures: int) -> int:
    """Doubles from a second. The jitter keeps the messages of an outage from all coming due together."""
    return round(min(1000 << min(failures, 20), _LONGEST_BACK_OFF_MS) * random.uniform(0.5, 1))
