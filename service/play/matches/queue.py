"""The queue of seeks: who is still there, and who the next seeker would meet."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from service.match import Change, Match, seeks
from service.match.errors import NotFound
from service.play.matches.commit import Matches
from service.store import Conflict, DatabaseUnavailable, Store
from service.times import Now

_TURN_SECONDS = 5
_SAVED_WITHIN_MS = 2000


class SeekQueue:
    def __init__(self, store: Store, matches: Matches, now: Now) -> None:
        self._store, self._matches, self._now = store, matches, now
        self._signs: dict[str, tuple[int, int]] = {}  # by match: how long its player counts as there, and from when
        self._lock = threading.Lock()

    def note(self, match: Match, present_ms: int) -> Match:
        """Notes a sign of life for the sweeper to save, so that a read of a seek that is on offer writes nothing.

        A player who has been away rejoins the queue at once, and may be paired. Their match is then given instead.
        """
        if not match.is_seek:
            return match
        self._signs[match.id] = present_ms, (now := self._now())
        if seeks.seek_of(match).pool_key and not seeks.is_absent(match, now + _SAVED_WITHIN_MS):
            return seeks.seen(match, present_ms, now)
        with suppress(DatabaseUnavailable):  # on a full disk, reads go on
            self._save(match.id)
        return self._matches.current(match.id)

    def save_signs(self) -> None:
        for match_id in list(self._signs):
            self._save(match_id)

    def _save(self, match_id: str) -> None:
        sign = self._signs.pop(match_id, None)
        while sign and (match := self._store.load(match_id)) and match.is_seek:
            with suppress(Conflict):  # someone else has renewed it, or joined it
                if (seen := seeks.seen(match, *sign)) is not match:
                    self._matches.commit([Change(match, seen)])
                with suppress(NotFound):
                    self.enter(seen)
                return

    def enter(self, match: Match) -> Match:
        """Puts a seek that is out of the pool into it, or pairs it with the one that is there."""
        while match.is_seek and not seeks.seek_of(match).pool_key and not seeks.is_absent(match, self._now()):
            with suppress(Conflict), self.turn():
                other = self.first(key := seeks.pool_key(match.settings))
                if other is None:
                    self._matches.commit([Change(match, seeks.with_pool_key(match, key))])
                elif seeks.is_absent(other, self._now()):
                    self._matches.commit([Change(other, seeks.with_pool_key(other, None))])
                elif other.owners == match.owners:
                    break
                else:
                    self._matches.commit([Change(other, seeks.paired(other, match, self._now())), Change(match, None)])
            match = self._matches.current(match.id)
        return match

    def first(self, pool_key: str) -> Match | None:
        found = self._store.seek(pool_key)
        match = found and self._matches.settled(found)
        return match if match and match.is_seek else None

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Of many seekers who race, all but one plan again, so a crowd would cost the square of its size in queries.

        The lock only saves work. Whoever waits too long for it goes ahead, and the pool key settles the race.
        """
        acquired = self._lock.acquire(timeout=_TURN_SECONDS)
        try:
            yield
        finally:
            if acquired:
                self._lock.release()
