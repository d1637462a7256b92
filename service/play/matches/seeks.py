"""Pairing whoever is seeking with the same settings, as long as they are really there."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from service.match import Change, Match, Seat, Status, seating, seeks
from service.play.caller import Caller, new_id, new_seed
from service.play.matches.lobby import MatchOptions
from service.play.runtime.services import Services
from service.rules import Color
from service.store import Conflict, DatabaseUnavailable

_OWN_WAITING = 100  # how many of the caller's waiting matches are searched for the same seek
_TURN_SECONDS = 5


def seek(services: Services, caller: Caller, options: MatchOptions) -> Match:
    """One seek holds each pool key, so of two who arrive together one fails to save, and then joins."""
    key = seeks.pool_key(options.settings)
    color, player = (Color.RED, options.red) if options.red else (Color.WHITE, options.white)
    assert player
    seat = Seat(caller.owner, player.name)

    def plan() -> list[Change]:
        other, now = _in_pool(services, key), services.now()
        own = other if other and other.colors_of(caller.owner) else _own_seek(services, caller.owner, key)
        if own:
            is_same = options.watch_first and options.open_seconds == seeks.seek_of(own).open_seconds
            return [Change(own, own if is_same else seeks.asked_again(own, options.open_seconds, now))]
        if other and not (options.watch_first or seeks.is_absent(other, now)):
            return [Change(other, seating.join(other, seat, now))]
        new = seeks.create(new_id(), options.settings, color, seat, options.open_seconds, new_seed(), now)
        if options.watch_first:
            return [Change(None, new)]
        return [Change(None, seeks.in_pool(new)), *([Change(other, seeks.out_of_pool(other))] if other else [])]

    with _taking_turns(services):
        match = services.matches.transact(caller, plan)[0]
    return match if options.watch_first else pooled(services, match)


@contextmanager
def _taking_turns(services: Services) -> Iterator[None]:
    """Of many seekers who race, all but one plan again, so a crowd would cost the square of its size in queries.

    The lock only saves work. Whoever waits too long for it goes ahead, and the pool key settles the race as before.
    """
    acquired = services.seek_lock.acquire(timeout=_TURN_SECONDS)
    try:
        yield
    finally:
        if acquired:
            services.seek_lock.release()


def note_read(services: Services, match: Match) -> Match:
    """A seek whose player has come back may be paired at once. The match that it joins is then given instead."""
    return pooled(services, _note(services, match, seeks.READ_MS))


def note_watched(services: Services, match: Match) -> Match:
    is_due = match.is_seek and seeks.is_watch_due(match, services.now())
    return pooled(services, _note(services, match, seeks.WATCHED_MS) if is_due else match)


def note_unwatched(services: Services, match: Match) -> None:
    _note(services, match, seeks.GRACE_MS)


def _note(services: Services, match: Match, present_ms: int) -> Match:
    """Any match but a waiting seek is left as it is."""
    while match.is_seek and (changed := seeks.seen(match, present_ms, services.now())) is not match:
        try:
            services.matches.commit([Change(match, changed)])
            return changed
        except Conflict:  # someone else has renewed it, or joined it
            match = services.matches.current(match.id)
        except DatabaseUnavailable:  # on a full disk, reads go on
            break
    return match


def pooled(services: Services, match: Match) -> Match:
    """Puts a seek that is out of the pool back, or pairs it with the one that has taken its place."""
    while match.is_seek and not seeks.seek_of(match).pool_key and not seeks.is_absent(match, now := services.now()):
        with suppress(Conflict):
            other = _in_pool(services, seeks.pool_key(match.settings))
            if other is None:
                services.matches.commit([Change(match, seeks.in_pool(match))])
            elif seeks.is_absent(other, now):
                services.matches.commit([Change(other, seeks.out_of_pool(other))])
            elif other.owners == match.owners:
                break
            else:
                services.matches.commit([Change(other, seeks.paired(other, match, now)), Change(match, None)])
        match = services.matches.current(match.id)
    return match


def _in_pool(services: Services, key: str) -> Match | None:
    found = services.store.seek(key)
    match = found and services.matches.settled(found)
    return match if match and match.is_seek else None


def _own_seek(services: Services, owner: str, key: str) -> Match | None:
    """The caller's seek with these settings, which may be out of the pool."""
    keys = services.store.lists.matches(owner, (Status.WAITING.value,), None, _OWN_WAITING)
    for match in services.store.load_many([match_id for _, _, match_id in keys]):
        if match.is_seek and seeks.pool_key(match.settings) == key and services.matches.settled(match).is_seek:
            return match
    return None
