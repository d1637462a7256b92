"""What a player can do in a match."""

from collections.abc import Callable

from service.match import Match, offers, seating, turns
from service.match.offers import Action
from service.notation.moves import WrittenMove
from service.play.caller import Caller, new_id, new_seed
from service.play.loop import Plan
from service.play.reading import GameView, locate, view_of, with_previous
from service.play.services import Services
from service.rules import Color

GameCommand = Callable[[Match, int, int], Match]  # the match, the game's number, and the time


def move(services: Services, caller: Caller, game_id: str, written: WrittenMove, version: int | None) -> GameView:
    def command(match: Match, number: int, now: int) -> Match:
        return turns.play(match, number, caller.owner, written, version, now)

    return _on_game(services, caller, game_id, None, command)


def resign_game(services: Services, caller: Caller, game_id: str, color: Color | None, version: int | None) -> GameView:
    def command(match: Match, number: int, now: int) -> Match:
        return offers.resign_game(match, number, caller.owner, color, now)

    return _on_game(services, caller, game_id, version, command)


def draw(services: Services, caller: Caller, game_id: str, action: Action, version: int | None) -> GameView:
    def command(match: Match, number: int, now: int) -> Match:
        return offers.draw(match, number, caller.owner, action, services.computer.stands_better, now)

    return _on_game(services, caller, game_id, version, command)


def undo(services: Services, caller: Caller, game_id: str, action: Action, version: int | None) -> GameView:
    def command(match: Match, number: int, now: int) -> Match:
        return offers.undo(match, number, caller.owner, action, now)

    return _on_game(services, caller, game_id, version, command)


def _on_game(services: Services, caller: Caller, game_id: str, version: int | None, command: GameCommand) -> GameView:
    match_id, number = locate(game_id)

    def decide(match: Match, now: int) -> Match:
        view_of(services, match, number)
        offers.check_view(match, caller.owner, version)
        return command(match, number, now)

    match = services.matches.change(match_id, caller, decide)
    replied = services.computer.replied(match)
    if replied.game and match.game and replied.game.number == match.game.number:
        replied = replied._replace(previous=match.previous)  # saves a read, which could fail after the commit
    return view_of(services, replied, number)


def resign_match(services: Services, caller: Caller, match_id: str, color: Color | None, version: int | None) -> Match:
    def decide(match: Match, now: int) -> Match:
        offers.check_view(match, caller.owner, version)
        return offers.resign_match(with_previous(services, match), caller.owner, color, now)

    return with_previous(services, services.matches.change(match_id, caller, decide))


def rematch(services: Services, caller: Caller, match_id: str, action: Action, version: int | None) -> Match:
    started: list[Match] = []

    def attempt() -> Plan:
        old, next_id, now = with_previous(services, services.matches.current(match_id)), new_id(), services.now()
        offers.check_view(old, caller.owner, version)
        match = offers.rematch(old, caller.owner, action, next_id, now)
        started[:] = [offers.successor(match, next_id, new_seed(), now)] if match.rematch_id == next_id else []
        return Plan(match, old, tuple(started))

    match = services.matches.commit(caller, attempt)
    if started and started[0].id == match.rematch_id:
        services.computer.replied(started[0])  # so that its opening move is there when the client looks
    return with_previous(services, match)


def cancel(services: Services, caller: Caller, match_id: str, version: int | None) -> None:
    def decide(match: Match, now: int) -> Match:
        cancelled = seating.cancel(match, caller.owner, now)
        offers.check_version(match, version)
        return cancelled

    services.matches.change(match_id, None, decide)


def erase(services: Services, caller: Caller, match_id: str, version: int | None) -> None:
    def attempt() -> Plan:
        match = services.matches.current(match_id)
        seating.check_erasable(match, caller.owner)
        offers.check_version(match, version)
        services.store.erase(match)
        return Plan(match)

    services.matches.commit(None, attempt)
