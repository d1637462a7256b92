"""How long a seek waits, and whether its player is still there.

Only pairing makes a new version, so a sign of life from a seeker wakes no watcher.
"""

from service.match import seating
from service.match.model import ERASED, Match, MatchSettings, Seat, Seek, player_id
from service.match.series import revised
from service.rules import Color

OPEN_SECONDS = 60
# How long a player counts as being there after each sign of life.
GRACE_MS = 10_000  # The seek has been made, or a stream or long poll has closed. A client that is there follows it up.
WATCHED_MS = 15_000  # A watcher keeps renewing this, so that the seek also lapses when the watcher's node is killed.
READ_MS = 1000 * OPEN_SECONDS  # A client that polls may do so slowly.
_RENEWAL_STEP_MS = 1000  # so that a client that reads fast does not cause a write each time
# The gap in rating that a seeker accepts. It widens as they wait, until after a while any opponent will do.
_FIRST_WINDOW, _WIDER_EACH_SECOND, WIDENING_MS = 100, 20, 30_000


def pool_key(settings: MatchSettings) -> str:
    """Seekers are paired when this is the same for both. It is stored, so a new term leaves the old keys alone."""
    key = f"{settings.flying_kings:d}/{settings.first_to or 0}/{settings.move_seconds or 0}/{settings.hints:d}"
    key += "" if settings.takebacks else "/no takebacks"
    key += "" if settings.variant.is_english else f"/{settings.rule_set}"
    key += "/ballot" if settings.ballot else ""
    key += f"/{settings.clock_seconds}+{settings.increment_seconds}" if settings.clock_seconds else ""
    key += "/rated" if settings.rated else ""
    return key if settings.forfeit_after == 5 else f"{key}/forfeit after {settings.forfeit_after or 0}"


def create(match_id: str, settings: MatchSettings, seat: Seat, seek: Seek, seed: int, now: int) -> Match:
    """A seek that is not in the pool yet."""
    red, white = (seat, None) if seek.color is Color.RED else (None, seat)
    return seen(seating.create(match_id, settings, red, white, seed, now)._replace(seek=seek), GRACE_MS, now)


def requeued(aborted: Match, match_id: str, seed: int, now: int) -> Match | None:
    """A new seek for a player who was paired from the queue, when their opponent has called the match off."""
    if not (aborted.seek and aborted.game and aborted.cancellation and aborted.cancellation.by):
        return None
    color, old = aborted.cancellation.by.opponent, aborted.seek
    if (seat := aborted.seat(color)) is None or seat.owner == ERASED:
        return None
    seek = Seek(
        color,
        old.open_seconds if color is old.color else None,
        rating=marks.rating if (marks := aborted.game.rating_of(color)) else None,
        avoid={color: old.avoid.get(color, ())},
    )
    return create(match_id, aborted.settings, seat, seek, seed, now)


def window(match: Match, now: int) -> int:
    waited = now - match.created_at
    return _FIRST_WINDOW + _WIDER_EACH_SECOND * waited // 1000 if waited < WIDENING_MS else 100_000


def gap(match: Match, other: Match) -> int:
    return abs((seek_of(match).rating or 0) - (seek_of(other).rating or 0))


def suit(match: Match, other: Match, now: int) -> bool:
    """Whether two seeks with the same terms may be paired."""
    is_near = gap(match, other) <= min(window(match, now), window(other, now))
    return is_near and match.owners != other.owners and not (_avoids(match, other) or _avoids(other, match))


def _avoids(match: Match, other: Match) -> bool:
    seek = seek_of(match)
    return any(player_id(owner) in seek.avoid.get(seek.color, ()) for owner in other.owners)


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


def asked_again(match: Match, asked: Seek, now: int) -> Match:
    seek = seek_of(match)
    seek = seek._replace(open_seconds=asked.open_seconds, avoid={seek.color: asked.avoid[asked.color]})
    return seen(_with_seek(match, seek), READ_MS, now)


def asks_the_same(match: Match, other: Match) -> bool:
    one, two = seek_of(match), seek_of(other)
    return (one.open_seconds, one.avoid.get(one.color, ())) == (two.open_seconds, two.avoid.get(two.color, ()))


def in_pool(match: Match) -> Match:
    return _with_seek(match, seek_of(match)._replace(pool_key=pool_key(match.settings)))


def paired(match: Match, other: Match, now: int, is_stored: bool = True) -> Match:
    """Seats the player of another seek. If that was stored, they know only its id, so the match answers to both."""
    seek, theirs = seek_of(match), seek_of(other)
    seat, avoid = other.seat(theirs.color), {**seek.avoid, seek.color.opponent: theirs.avoid.get(theirs.color, ())}
    assert seat
    seek = seek._replace(joined_by=other.id if is_stored else None, avoid=avoid)
    return seating.join(match._replace(seek=seek), seat, now)


def _with_seek(match: Match, seek: Seek) -> Match:
    return match if seek == match.seek else revised(match._replace(seek=seek), match.due_at)
