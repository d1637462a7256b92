"""Decides whether a deadline that has passed is the player's fault, or the service's, which costs them nothing."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from service.match import Match, turns
from service.store import Database

Clock = Callable[[], int]  # milliseconds since the epoch

RETRY_SLACK_MS = 10_000  # what a player has left after an outage
_STALL_MS = 750  # the sweeper runs ten times a second, so a longer silence means that this worker served nobody


class Deadlines:
    """Each worker judges by what it has seen itself: its own start, its own stalls, and its database's failures."""

    def __init__(self, database: Database, now: Clock) -> None:
        self._database, self._now = database, now
        self._failures = database.failures
        self._heartbeat: int | None = None
        self._outage_end: int | None = None
        self._arrivals: dict[str, list[int]] = {}  # when each move that is under way reached this worker, by match

    def heartbeat(self) -> None:
        """Called after each sweep. The time before the first call counts as an outage."""
        if self._heartbeat is None:
            self._outage_end = self._now()
        self._note_outage()
        self._heartbeat = self._now()

    @contextmanager
    def move_under_way(self, match_id: str) -> Iterator[None]:
        """A move is judged by when it arrived, however long it then waits for its turn or for the database."""
        arrived = self._now()
        (arrivals := self._arrivals.setdefault(match_id, [])).append(arrived)
        try:
            yield
        finally:
            arrivals.remove(arrived)
            if not arrivals:
                self._arrivals.pop(match_id, None)

    def settle(self, match: Match) -> Match:
        now, deadline = self._now(), match.game and match.game.deadline
        if deadline is not None and deadline <= now:
            if any(arrived < deadline for arrived in self._arrivals.get(match.id, ())):
                return match
            self._note_outage()
            end, turn_began = self._outage_end, deadline - 1000 * (match.settings.move_seconds or 0)
            if end is not None and turn_began < end and now < end + RETRY_SLACK_MS:
                return turns.extend(match, end + RETRY_SLACK_MS, now)
        return turns.settle(match, now)

    def _note_outage(self) -> None:
        if self._heartbeat is not None:
            now = self._now()
            if self._failures != self._database.failures or now - self._heartbeat > _STALL_MS:
                self._failures, self._outage_end = self._database.failures, now
