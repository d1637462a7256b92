"""How long a seek waits, and whether its player is still there.

Only pairing makes a new version, so a sign of life from a seeker wakes no watcher.
"""

from service.match import seating
from service.match.model import ERASED, Match, MatchSettings, Seat, Seek
from service.match.series import revised
from service.rules import Color

OPEN_SECONDS = 60
# How long a player counts as being there after each sign of life.
GRACE_MS = 10_000  # The seek has been made, or a stream or long poll has closed. A client that is there follows it up.
WATCHED_MS = 15_000  # A watcher keeps renewing this, so that the seek also lapses when the watcher's node is killed.
READ_MS = 1000 * OPEN_SECONDS  # A client that polls may do so slowly.
_RENEWAL_STEP_MS = 1000  # so that a client that reads fast does not cause a write each time


def pool_key(settings: MatchSettings) -> str:
    """Seekers are paired when this is the same for both. It is stored, so a new term leaves the old keys alone."""
    key = f"{settings.flying_kings:d}/{settings.first_to or 0}/{settings.move_seconds or 0}/{settings.hints:d}"
    key += "" if settings.takebacks else "/no takebacks"
    key += "" if settings.variant.is_english else f"/{settings.rule_set}"
    key += "/ballot" if settings.ballot else ""
    return key if settings.forfeit_after == 5 else f"{key}/forfeit after {settings.forfeit_after or 0}"


def create(
    match_id: str, settings: MatchSettings, color: Color, seat: Seat, open_seconds: int | None, seed: int, now: int
) -> Match:
    """A seek that is not in the pool yet."""
    red, white = (seat, None) if color is Color.RED else (None, seat)
    match = seating.create(match_id, settings, red, white, seed, now)
    return seen(match._replace(seek=Seek(color, open_seconds)), GRACE_MS, now)


def requeued(aborted: Match, match_id: str, seed: int, now: int) -> Match | None:
    """A new seek for a player who was paired from the queue, when their opponent has called the match off."""
    if not (aborted.seek and aborted.cancellation and aborted.cancellation.by):
        return None
    color = aborted.cancellation.by.opponent
    seat, open_seconds = aborted.seat(color), aborted.seek.open_seconds if color is aborted.seek.color else None
    if seat is None or seat.owner == ERASED:
        return None
    return create(match_id, aborted.settings, color, seat, open_seconds, seed, now)


def seek_of(match: Match) -> Seek:
    assert match.seek
    return match.seek


def is_absent(match: Match, now: int) -> bool:
    seek = seek_of(match)
    return now > (seek.present_until if seek.open_seconds is None else match.expires_at or 0)


def is_watch_due(match: Match, now: int) -> bool:
    return not GRACE_MS < seek_of(match).present_until - now <= WATCHED_MS


def seen(match: Match, present_ms: int, now: int) -> Match:
    """Takes in a sign of life, which also puts off the expiry."""
    old = seek_of(match)
    seek, expires_at = old._replace(present_until=now + present_ms), now + 1000 * (old.open_seconds or OPEN_SECONDS)
    if max(abs(seek.present_until - old.present_until), abs(expires_at - (match.expires_at or 0))) < _RENEWAL_STEP_MS:
        return match
    return revised(match._replace(seek=seek, expires_at=expires_at), expires_at)


def asked_again(match: Match, open_seconds: int | None, now: int) -> Match:
    return seen(_with_seek(match, seek_of(match)._replace(open_seconds=open_seconds)), READ_MS, now)


def with_pool_key(match: Match, key: str | None) -> Match:
    """Without one it goes on waiting, but leaves its place to a seeker who is there."""
    return _with_seek(match, seek_of(match)._replace(pool_key=key))


def paired(match: Match, other: Match, now: int) -> Match:
    """Seats the player of another waiting seek. They know only that seek's id, so the match answers to both."""
    seat = other.seat(seek_of(other).color)
    assert seat
    return seating.join(match._replace(seek=seek_of(match)._replace(joined_by=other.id)), seat, now)


def _with_seek(match: Match, seek: Seek) -> Match:
    return match if seek == match.seek else revised(match._replace(seek=seek), match.due_at)
