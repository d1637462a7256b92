"""Pairing whoever is seeking with the same settings, as long as they are really there."""

from service.match import Change, Match, Seat, Status, seating, seeks
from service.play.caller import Caller, new_id, new_seed
from service.play.matches.lobby import MatchOptions
from service.play.runtime.services import Services
from service.rules import Color

_OWN_WAITING = 100  # how many of the caller's waiting matches are searched for the same seek


def seek(services: Services, caller: Caller, options: MatchOptions) -> Match:
    """One seek holds each pool key, so of two who arrive together one fails to save, and then joins."""
    key = seeks.pool_key(options.settings)
    color, player = (Color.RED, options.red) if options.red else (Color.WHITE, options.white)
    assert player
    seat = Seat(caller.owner, player.name)

    def plan() -> list[Change]:
        other, now = services.queue.first(key), services.now()
        own = other if other and other.colors_of(caller.owner) else _own_seek(services, caller.owner, key)
        if own:
            is_same = options.watch_first and options.open_seconds == seeks.seek_of(own).open_seconds
            return [Change(own, own if is_same else seeks.asked_again(own, options.open_seconds, now))]
        if other and not (options.watch_first or seeks.is_absent(other, now)):
            return [Change(other, seating.join(other, seat, now))]
        new = seeks.create(new_id(), options.settings, color, seat, options.open_seconds, new_seed(), now)
        if options.watch_first:
            return [Change(None, new)]
        passed_over = [Change(other, seeks.with_pool_key(other, None))] if other else []
        return [Change(None, seeks.with_pool_key(new, key)), *passed_over]

    services.queue.save_signs()
    with services.queue.turn():
        match = services.matches.transact(caller, plan)[0]
    return match if options.watch_first else services.queue.enter(match)


def _own_seek(services: Services, owner: str, key: str) -> Match | None:
    """The caller's seek with these settings, which may be out of the pool."""
    keys = services.store.lists.matches(owner, (Status.WAITING.value,), None, _OWN_WAITING)
    for match in services.store.load_many([match_id for _, _, match_id in keys]):
        if match.is_seek and seeks.pool_key(match.settings) == key and services.matches.settled(match).is_seek:
            return match
    return None
