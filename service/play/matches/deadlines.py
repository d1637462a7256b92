"""Keeps the clocks fair: time in which the service could take no move is given back to the player."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from functools import reduce

from service.match import Match, turns
from service.match.clock import Clock, Outage
from service.store import Database, DatabaseUnavailable
from service.store.uptime import Uptime
from service.times import Now

_RETRY_MS = 10_000  # the least that a player has left after requests have failed, so that their retry is in time
_STALL_MS = 750  # the sweeper runs ten times a second, so a longer silence means that this worker served nobody
_NOTICEABLE_MS = 2000  # Less is given back only when the clock runs out, which spares a busy worker the writes.
_REMEMBERED = 100


class Deadlines:
    """A worker knows of its own stalls, of its database's failures, and of the last time that every node was down."""

    def __init__(self, database: Database, now: Now) -> None:
        self._database, self._uptime, self._now = database, Uptime(database), now
        self._failures = database.failures
        self._heartbeat: int | None = None
        self._started: int | None = None  # until the database has said how long the service was down before that
        self._outages = deque[Outage](maxlen=_REMEMBERED)
        self._arrivals: dict[str, list[int]] = {}  # when each move that is under way reached this worker, by match
        self.interrupted = False  # by an outage that players would notice, and that the sweeper has yet to make good

    def start(self) -> None:
        self._started = self._heartbeat = self._now()

    def heartbeat(self) -> None:
        """Called after each sweep."""
        self._note_outage()
        self._heartbeat = self._now()
        self._uptime.note_alive(self._heartbeat)

    @contextmanager
    def move_under_way(self, match_id: str) -> Iterator[int]:
        """A move is judged by when it arrived, however long it then waits for its turn or for the database."""
        arrived = self._now()
        (arrivals := self._arrivals.setdefault(match_id, [])).append(arrived)
        try:
            yield arrived
        finally:
            arrivals.remove(arrived)
            if not arrivals:
                self._arrivals.pop(match_id, None)

    def settle(self, match: Match) -> Match:
        now, clock = self._now(), match.game and match.game.clock
        if clock and not match.computer_to_move:
            if any(arrived < clock.deadline for arrived in self._arrivals.get(match.id, ())):
                return match
            try:
                self._note_outage()
            except DatabaseUnavailable:  # on a full disk reads go on
                return match
            fair = self._fair(match, clock, now)
            if now < fair.deadline and (clock.deadline <= now or fair.deadline - clock.deadline >= _NOTICEABLE_MS):
                return turns.set_clock(match, fair, now)
        return turns.settle(match, now)

    def credited(self, match: Match, arrived: int) -> Match:
        """For a move: a total time gets back even an outage that was too short to be worth a write of its own."""
        if not (match.settings.clock_seconds and match.game and match.game.clock):
            return match
        self._note_outage()
        return match._replace(game=match.game._replace(clock=self._fair(match, match.game.clock, arrived)))

    def _fair(self, match: Match, clock: Clock, until: int) -> Clock:
        """A total time gets back what it lost and no more, since a few seconds can decide its game."""
        is_total = match.settings.clock_seconds and match.game and match.game.is_clock_running
        outages = [Outage(start, min(end, until), 0 if is_total else retry) for start, end, retry in self._outages]
        return reduce(Clock.after, (outage for outage in outages if outage.start <= outage.end), clock)

    def _note_outage(self) -> None:
        if (started := self._started) is not None:
            self._uptime.note_alive(started)
            downtime = self._uptime.last_downtime()
            if self._started is not None:  # unless another request was quicker
                self._started = None
                self._add(downtime)
                self._add(Outage(started, started, _RETRY_MS))  # a worker that starts may replace one that was killed
        if self._heartbeat is not None:
            now, has_failed = self._now(), self._failures != self._database.failures
            if has_failed or now - self._heartbeat > _STALL_MS:
                self._add(Outage(self._heartbeat, now, _RETRY_MS if has_failed else 0))
                self._failures, self._heartbeat = self._database.failures, now

    def _add(self, outage: Outage) -> None:
        if self._outages and (last := self._outages[-1]).start <= outage.start <= last.end:
            self._outages.pop()
            outage = Outage(last.start, max(last.end, outage.end), max(last.retry_ms, outage.retry_ms))
        self._outages.append(outage)
        self.interrupted |= outage.end - outage.start >= _NOTICEABLE_MS
