"""Starting matches: at once, in a room with a code, or with whoever else is seeking."""

import secrets
from collections.abc import Mapping
from typing import Any

from service.match import Match, MatchSettings, Seat, Status, seating
from service.match.errors import NotFound
from service.match.model import random_number
from service.notation.fen import read_fen, write_fen
from service.notation.typed import plain
from service.play.allowance import Quota, allowance
from service.play.caller import Caller, new_id, new_seed
from service.play.loop import Plan
from service.play.reading import watched, with_previous
from service.play.services import Services
from service.rules import Color
from service.rules.errors import InvalidRequest

RANDOM = "random"
# No 0, 1, I, L or O, which are misread for one another.
CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
CODE_LENGTH = 6

Wishes = Mapping[str, Any]  # the settings as a request gives them, each already in range


def start(services: Services, caller: Caller, wishes: Wishes) -> Match:
    settings = _settings(wishes)
    red, white = (Seat(caller.owner, **wishes.get(color) or {}) for color in ("red", "white"))

    def attempt() -> Plan:
        match = seating.create(new_id(), settings, red, white, new_seed(), services.now())
        if match.between_computers and match.status is Status.ACTIVE:
            match = match._replace(computer_slot=allowance.get().computer_slot(services.store.slots_taken))
        return _creating(match)

    return with_previous(services, services.computer.replied(services.matches.commit(caller, attempt)))


def open_room(services: Services, caller: Caller, wishes: Wishes) -> Match:
    settings = _settings(wishes)
    red, white = _one_seat(caller, wishes)

    def attempt() -> Plan:
        code = "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))
        return _creating(seating.create(new_id(), settings, red, white, new_seed(), services.now(), code))

    return with_previous(services, services.matches.commit(caller, attempt))


def find_room(services: Services, owner: str | None, typed_code: str) -> Match:
    """Counted as a wrong code until it proves right, so that guesses made at once cannot pass the limit."""
    client, wrong = allowance.get(), False
    client.take(Quota.WRONG_CODES)
    try:
        return _room(services, owner, typed_code)
    except NotFound:
        wrong = True
        raise
    finally:
        client.spend(Quota.WRONG_CODES, 0 if wrong else -1)


def _room(services: Services, owner: str | None, typed_code: str) -> Match:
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
    def attempt() -> Plan:
        match = find_room(services, caller.owner, typed_code)
        if match.status is not Status.WAITING:
            return Plan(match)
        return Plan(seating.join(match, Seat(caller.owner, name), services.now()), match)

    return with_previous(services, services.matches.commit(caller, attempt))


def seek(services: Services, caller: Caller, wishes: Wishes) -> Match:
    """At most one seek waits under each pool key, so of two who arrive together one fails to save, and then joins."""
    settings = _settings(wishes)

    def attempt() -> Plan:
        found = services.store.seek(seating.pool_key(settings))
        match = found and services.matches.settled(found)
        if not match or match.status is not Status.WAITING:
            red, white = _one_seat(caller, wishes)
            return _creating(seating.create(new_id(), settings, red, white, new_seed(), services.now()))
        if match.colors_of(caller.owner):
            return Plan(match)
        return Plan(seating.join(match, Seat(caller.owner, wishes.get("name")), services.now()), match)

    return with_previous(services, watched(services, services.matches.commit(caller, attempt)))


def _creating(match: Match) -> Plan:
    return Plan(match, new=(match,))


def _one_seat(caller: Caller, wishes: Wishes) -> tuple[Seat | None, Seat | None]:
    seat = Seat(caller.owner, wishes.get("name"))
    color = _chosen(wishes.get("color", RANDOM), wishes.get("seed"), "color")
    return (seat, None) if color is Color.RED else (None, seat)


def _chosen(wish: str, seed: int | None, occasion: str) -> Color:
    if wish != RANDOM:
        return Color(wish)
    return Color.RED if random_number(new_seed() if seed is None else seed, occasion) % 2 else Color.WHITE


def _settings(wishes: Wishes) -> MatchSettings:
    given = {name: wishes[name] for name in MatchSettings._fields if name in wishes}
    first_to, max_games, fen = given.get("first_to"), given.get("max_games"), given.get("fen")
    if max_games is not None and first_to is None:
        raise InvalidRequest("max_games", "A single game has no `max_games`: give `first_to` too, or leave it out.")
    given["max_games"] = max_games or (10 * first_to if first_to else 1)
    if fen is None:
        given["first"] = _chosen(given.get("first") or Color.RED, given.get("seed"), "first")
    elif first_to is not None:
        raise InvalidRequest("fen", "A `fen` sets up a single game, not a series: leave out `fen` or `first_to`.")
    elif given.get("first"):
        raise InvalidRequest("first", "The FEN already says who moves first: leave out `first` or `fen`.")
    elif given.get("ballot"):
        raise InvalidRequest("ballot", "A ballot opens from the usual start: leave out `ballot` or `fen`.")
    else:
        position = read_fen(fen)
        given |= {"fen": write_fen(position), "first": position.turn}
    return MatchSettings(**given)
