"""The clock of the player to move."""

from typing import NamedTuple

_SHORTEST_WARNED_SECONDS = 600


class Outage(NamedTuple):
    """A time in which the service could take no move."""

    start: int
    end: int
    retry_ms: int = 0  # if moves were turned away: the least time that a player has afterwards to send theirs again


class Clock(NamedTuple):
    since: int  # the start of the turn, or the end of the last outage that has been given back
    deadline: int
    warn_at: int | None = None  # when the player is told that time is short, unless they have been told already

    @property
    def due_at(self) -> int:
        return self.warn_at or self.deadline

    def after(self, outage: Outage) -> "Clock":
        """The clock as if it had stood still in the outage. Time that two workers both report is given back once."""
        if outage.end <= self.since:
            return self
        lost = outage.end - max(outage.start, self.since)
        deadline = max(self.deadline + lost, outage.end + outage.retry_ms)
        return Clock(outage.end, deadline, self.warn_at and self.warn_at + lost)


def start_clock(seconds: int, now: int, grace_ms: int = 0) -> Clock:
    """In a long turn, the player is warned with a fifth of the time left."""
    deadline = now + 1000 * seconds + grace_ms
    return Clock(now, deadline, deadline - 1000 * seconds // 5 if seconds >= _SHORTEST_WARNED_SECONDS else None)
