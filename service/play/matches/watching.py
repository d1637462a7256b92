"""Following a match: reads, long polls and event streams. Waiting holds no database connection."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, suppress
from functools import partial

from service.match import Match
from service.match.errors import NotFound
from service.match.seeks import GRACE_MS, READ_MS, WATCHED_MS, is_watch_due
from service.play.caller import Caller
from service.play.runtime.services import Services
from service.store import DatabaseUnavailable

HEARTBEAT_SECONDS = 15.0
STREAM_SECONDS = 3600.0
_OUTAGE_RETRY_SECONDS = 1.0
_SEEK_CHECK_SECONDS = 0.5  # how soon it is noticed that a seeker has gone

Connected = Callable[[], bool]  # whether the client is still there


def look_at(services: Services, match_id: str) -> Match:
    """Reads a match. If it is a seek, that puts off its expiry."""
    return services.queue.note(services.matches.current(match_id), READ_MS)


class _Watcher:
    """One long poll or stream. While it follows a seek, the seek's player counts as being there."""

    def __init__(self, services: Services, match_id: str, connected: Connected) -> None:
        self._services, self._connected = services, connected
        self._watches = ExitStack()
        self._follow(match_id)
        self._match: Match | None = None
        self.is_over = False  # the client has gone, or the worker is stopping

    def _follow(self, match_id: str) -> None:
        self._match_id = match_id
        self._watch = self._watches.enter_context(self._services.store.notifier.watch(match_id))

    def look(self) -> Match:
        load = partial(self._services.matches.current, self._match_id)
        is_shared = self._match is not None and not self._match.is_seek  # a seek changes without a new version
        match = self._watch.changed_match(load) if is_shared else load()
        match = self._match = self._services.queue.note(match, WATCHED_MS)
        if match.id == self._match_id:
            return match
        self._follow(match.id)  # the seek has been paired into another match
        return self.look()

    def wait(self, seconds: float) -> bool:
        """Whether it is time to look again."""
        match, end = self._match, time.monotonic() + min(seconds, HEARTBEAT_SECONDS)
        assert match
        while True:
            left = max(0, end - time.monotonic())
            changed = self._watch.wait(match.version, min(left, _SEEK_CHECK_SECONDS) if match.is_seek else left)
            self.is_over = self._services.store.notifier.closed or not (changed or self._connected())
            is_due = changed or (match.is_seek and is_watch_due(match, self._services.now()))
            if self.is_over or is_due or time.monotonic() >= end:
                return is_due and not self.is_over

    def close(self) -> None:
        self._watches.close()
        if self._match:
            with suppress(NotFound, DatabaseUnavailable):
                self._services.queue.note(self._match, GRACE_MS)


def wait_until(
    services: Services, match_id: str, is_news: Callable[[Match], bool], seconds: float, connected: Connected
) -> Match:
    """The match as soon as it is news, or as it is when the time is up or the worker stops."""
    notifier, end = services.store.notifier, time.monotonic() + seconds
    with closing(_Watcher(services, match_id, connected)) as watcher:
        match = watcher.look()
        while not (is_news(match) or notifier.closed or watcher.is_over) and time.monotonic() < end:
            if watcher.wait(end - time.monotonic()):
                match = watcher.look()
        return match


def viewer_now(services: Services, caller: Caller, match: Match) -> Caller:
    """A player whose token has been replaced while they waited sees the match as anyone does."""
    is_signed_out = match.colors_of(caller.owner) and not services.accounts.is_signed_in(caller)
    return Caller(caller.quotas) if is_signed_out else caller


def snapshots(
    services: Services, caller: Caller, match_id: str, after: int, connected: Connected
) -> Iterator[tuple[Match, Caller] | None]:
    """The match and its viewer whenever it is past the last version given out, and None as a heartbeat.

    It is loaded only when the reader is ready for it, so a slow reader skips to the latest.
    """
    notifier, end = services.store.notifier, time.monotonic() + STREAM_SECONDS
    with closing(_Watcher(services, match_id, connected)) as watcher:
        version, look = after, True
        while not (notifier.closed or watcher.is_over) and (left := end - time.monotonic()) > 0:
            try:
                match = watcher.look() if look else None
                news = (match, viewer_now(services, caller, match)) if match and match.version > version else None
            except NotFound:
                return
            except DatabaseUnavailable:
                # Hold on: a browser that reconnected now would get an error, and then it never tries again.
                yield None
                time.sleep(_OUTAGE_RETRY_SECONDS)
                continue
            yield news
            version = max(after, match.version) if match else version
            look = watcher.wait(left)
