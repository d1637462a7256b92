"""Pairing whoever is seeking with the same settings, as long as they are really there."""

from service.match import Change, Match, Seek, Status, seeks
from service.play.caller import Caller, new_id, new_seed
from service.play.matches.lobby import MatchOptions, seat_for
from service.play.runtime.services import Services
from service.rules import Color

_OWN_WAITING = 100  # how many of the caller's waiting matches are searched for the same seek


def seek(services: Services, caller: Caller, options: MatchOptions) -> Match:
    """Of two who arrive together, each looks again once their own seek is stored, so one of them finds the other."""
    settings, (color, player) = (
        options.settings,
        (Color.RED, options.red) if options.red else (Color.WHITE, options.white),
    )
    assert player
    seat = seat_for(services, caller, player, settings)
    rating = round(services.store.ratings.rating(caller.owner, settings.rule_set).rating) if settings.rated else None
    asked = Seek(color, options.open_seconds, rating=rating, avoid={color: options.avoid})

    def plan() -> list[Change]:
        now = services.now()
        if own := _own_seek(services, caller.owner, seeks.pool_key(settings)):
            again = seeks.asked_again(own, asked, now)
            return [Change(own, own if options.watch_first and seeks.asks_the_same(own, again) else again)]
        new = seeks.create(new_id(), settings, seat, asked, new_seed(), now)
        if options.watch_first:
            return [Change(None, new)]
        if other := services.queue.partner(new):
            return [Change(other, seeks.paired(other, new, now, is_stored=False))]
        return [Change(None, seeks.in_pool(new))]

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
