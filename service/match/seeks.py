"""How long a seek waits, and whether its player is still there.

None of this makes a new version, so watching a seek wakes no other watcher.
"""

from service.match.model import Match, MatchSettings

OPEN_SECONDS = 60
GRACE_MS = 10_000  # for a stream or long poll that has closed to come back
# A watcher renews this whenever only the grace is left, so a seek also lapses when the watcher's node is killed.
_WATCH_LEASE_MS = 15_000
_RENEWAL_STEP_MS = 1000  # so that a client that reads fast does not write each time


def pool_key(settings: MatchSettings) -> str:
    """Seekers are paired when this is the same for both."""
    key = f"{settings.flying_kings:d}/{settings.first_to or 0}/{settings.move_seconds or 0}/{settings.hints:d}"
    return key if settings.takebacks else f"{key}/no takebacks"


def is_absent(seek: Match, now: int) -> bool:
    return seek.open_seconds is None and seek.present_until is not None and now > seek.present_until


def asked_for(seek: Match, open_seconds: int | None, now: int) -> Match:
    """A seek that is new, or asked for again, counts as never having been watched."""
    if (seek.open_seconds, seek.present_until) == (open_seconds, None):
        return read(seek, now)
    return _renewed(seek._replace(open_seconds=open_seconds, present_until=None), now)


def read(seek: Match, now: int) -> Match:
    """A plain read puts off the expiry, but is no sign that the player is waiting."""
    renewed = _renewed(seek, now)
    return renewed if (renewed.expires_at or 0) - (seek.expires_at or 0) >= _RENEWAL_STEP_MS else seek


def is_watch_due(seek: Match, now: int) -> bool:
    return (seek.present_until or 0) - now <= GRACE_MS


def watched(seek: Match, now: int) -> Match:
    return _renewed(seek._replace(present_until=now + _WATCH_LEASE_MS), now) if is_watch_due(seek, now) else seek


def unwatched(seek: Match, now: int) -> Match:
    return _renewed(seek._replace(present_until=now + GRACE_MS), now)


def out_of_pool(seek: Match) -> Match:
    """It goes on waiting, but leaves its pool key for a seeker who is there."""
    return seek._replace(pool_key=None)


def back_in_pool(seek: Match, now: int) -> Match:
    return _renewed(seek._replace(pool_key=pool_key(seek.settings)), now)


def _renewed(seek: Match, now: int) -> Match:
    until = now + 1000 * (seek.open_seconds or OPEN_SECONDS)
    # The version stays, so only a new `due_at` shows the compare-and-swap that the seek has changed.
    return seek._replace(expires_at=until, due_at=until + (until == seek.due_at))
