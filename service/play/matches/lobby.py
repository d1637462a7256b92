"""Starting matches: at once, or in a room with a code."""

import secrets
from typing import NamedTuple

from service.match import Change, Match, MatchSettings, Seat, Status, seating
from service.match.errors import NotFound
from service.match.rating import ADAPTIVE, nearest_level
from service.notation.typed import plain
from service.play.caller import Caller, new_id, new_seed
from service.play.runtime.services import Services
from service.quotas import Quota

# No 0, 1, I, L or O, which are misread for one another.
CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
CODE_LENGTH = 6


class Player(NamedTuple):
    name: str | None = None
    computer: str | None = None  # its level


class MatchOptions(NamedTuple):
    """A match as it is asked for. A room or a seek leaves one side empty."""

    settings: MatchSettings
    red: Player | None
    white: Player | None
    open_seconds: int | None = None  # for a seek
    watch_first: bool = False  # a seek meets nobody until it is read or watched
    avoid: tuple[str, ...] = ()  # the `player_id`s that a seek is never paired with


def start(services: Services, caller: Caller, options: MatchOptions) -> Match:
    return services.computer.replied(services.matches.transact(caller, lambda: _create(services, caller, options))[0])


def open_room(services: Services, caller: Caller, options: MatchOptions) -> Match:
    def plan() -> list[Change]:
        return _create(services, caller, options, "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH)))

    return services.matches.transact(caller, plan)[0]


def find_room(services: Services, caller: Caller, typed_code: str) -> Match:
    """The limit is applied last, so guesses made at once cannot pass it together, and right codes never count."""
    try:
        match = _room(services, caller.owner, typed_code)
    except NotFound:
        caller.quotas.take(Quota.WRONG_CODES)
        raise
    caller.quotas.require(Quota.WRONG_CODES)
    return match


def _room(services: Services, owner: str, typed_code: str) -> Match:
    """A code that has been used is known only to the two players."""
    code = "".join(plain(typed_code).upper().replace("-", " ").split())
    well_formed = len(code) == CODE_LENGTH and set(code) <= set(CODE_ALPHABET)
    if well_formed and (found := services.store.room(code)):
        match = services.matches.current(found.id)
        if match.status is Status.WAITING or (match.room_code and match.colors_of(owner)):
            return match
    if well_formed:
        raise NotFound("No room is open under that code: it may have expired, or someone else may have joined it.")
    raise NotFound(f"That is no room code: a code has {CODE_LENGTH} letters and digits, and never 0, 1, I, L or O.")


def join_room(services: Services, caller: Caller, typed_code: str, name: str | None) -> Match:
    def plan() -> list[Change]:
        match = find_room(services, caller, typed_code)
        has_joined = match.status is not Status.WAITING
        return [
            Change(
                match,
                match
                if has_joined
                else seating.join(
                    match, Seat(caller.owner, caller.identity.name if name is None else name), services.now()
                ),
            )
        ]

    return services.matches.transact(caller, plan)[0]


def seat_for(services: Services, caller: Caller, player: Player, settings: MatchSettings) -> Seat:
    if player.computer == ADAPTIVE:
        level = nearest_level(services.store.ratings.rating(caller.owner, settings.rule_set).rating)
        return Seat(caller.owner, player.name, level)
    if player.computer is None and player.name is None:
        return Seat(caller.owner, caller.identity.name)
    return Seat(caller.owner, *player)


def _create(services: Services, caller: Caller, options: MatchOptions, room_code: str | None = None) -> list[Change]:
    red, white = (
        player and seat_for(services, caller, player, options.settings) for player in (options.red, options.white)
    )
    match = seating.create(new_id(), options.settings, red, white, new_seed(), services.now(), room_code, caller.paced)
    if match.between_computers and match.status is Status.ACTIVE:
        match = match._replace(computer_slot=caller.quotas.computer_slot(services.store.slots_taken))
    return [Change(None, match)]
