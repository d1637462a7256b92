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
_WIDEN_EVERY_MS = 1000


class SeekQueue:
    def __init__(self, store: Store, matches: Matches, now: Now) -> None:
        self._store, self._matches, self._now = store, matches, now
        self._signs: dict[str, tuple[int, int]] = {}  # by match: how long its player counts as there, and from when
        self._lock = threading.Lock()
        self._widened_at = 0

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
        """Pairs a seek with the best that suits it, or else sees that it is in the pool."""
        while match.is_seek and not seeks.is_absent(match, self._now()):
            with suppress(Conflict), self.turn():
                if other := self.partner(match):
                    self._matches.commit([Change(other, seeks.paired(other, match, self._now())), Change(match, None)])
                elif seeks.seek_of(match).pool_key:
                    break
                else:
                    self._matches.commit([Change(match, seeks.in_pool(match))])
            match = self._matches.current(match.id)
        return match

    def partner(self, match: Match) -> Match | None:
        now, rating = self._now(), seeks.seek_of(match).rating
        on_offer = self._store.seeks(seeks.pool_key(match.settings), rating, seeks.window(match, now), now)
        return next((other for other in on_offer if seeks.suit(match, other, now)), None)

    def widen(self) -> None:
        """Once a second, looks again for the rated seekers whose windows have grown since the last look."""
        if (now := self._now()) - self._widened_at >= _WIDEN_EVERY_MS:
            for match in self._store.rated_seeks(self._widened_at - seeks.WIDENING_MS, now):
                with suppress(NotFound):
                    self.enter(match)
            self._widened_at = now

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Of many seekers who race, all but one plan again, so a crowd would cost the square of its size in queries.

        The lock only saves work. Whoever waits too long for it goes ahead, and the versions settle the race.
        """
        acquired = self._lock.acquire(timeout=_TURN_SECONDS)
        try:
            yield
        finally:
            if acquired:
                self._lock.release()
