"""What a player can do in a match. `version` is the one that the player has seen, if they name it."""

from collections.abc import Callable

from service.match import Change, Match, Status, leaving, offers, resigning, seating, seeks, turns
from service.match.offers import Action, StandsBetter
from service.match.rematch import offer_rematch, successor
from service.notation.moves import WrittenMove
from service.notation.squares import Notation
from service.play.caller import Caller, new_id, new_seed
from service.play.matches.reading import GameView, locate, view_of
from service.play.runtime.services import Services
from service.rules import Color

# It takes the match, the game's number, the computer's view of a draw offer, and the time.
GameCommand = Callable[[Match, int, StandsBetter, int], Match]


def move(
    services: Services,
    caller: Caller,
    game_id: str,
    written: WrittenMove,
    version: int | None,
    offer_draw: bool,
    notation: Notation = Notation.USUAL,
) -> GameView:
    def command(match: Match, number: int, stands_better: StandsBetter, now: int) -> Match:
        moved = turns.play(
            services.deadlines.credited(match, arrived), number, caller.owner, written, version, now, notation, arrived
        )
        return offers.draw_with_move(moved, number, stands_better, now) if offer_draw else moved

    with services.deadlines.move_under_way(locate(game_id)[0]) as arrived:
        caller.wait_for_turn()
        return _on_game(services, caller, game_id, None, command)


def resign_game(services: Services, caller: Caller, game_id: str, color: Color | None, version: int | None) -> GameView:
    def command(match: Match, number: int, _: StandsBetter, now: int) -> Match:
        return resigning.resign_game(match, number, caller.owner, color, now)

    return _on_game(services, caller, game_id, version, command)


def draw(services: Services, caller: Caller, game_id: str, action: Action, version: int | None) -> GameView:
    def command(match: Match, number: int, stands_better: StandsBetter, now: int) -> Match:
        return offers.draw(match, number, caller.owner, action, stands_better, now)

    return _on_game(services, caller, game_id, version, command)


def undo(
    services: Services, caller: Caller, game_id: str, action: Action, version: int | None, reopen: bool
) -> GameView:
    def command(match: Match, number: int, _: StandsBetter, now: int) -> Match:
        return offers.undo(match, number, caller.owner, action, now, reopen, caller.paced)

    return _on_game(services, caller, game_id, version, command)


def _on_game(services: Services, caller: Caller, game_id: str, version: int | None, command: GameCommand) -> GameView:
    match_id, number = locate(game_id)

    def update(stands_better: StandsBetter) -> Match:
        def decide(match: Match, now: int) -> Match:
            view_of(services, match, number)  # a game that does not exist is refused as that
            _require_player(match, caller, version)
            return command(match, number, stands_better, now)

        return services.matches.update(caller, match_id, decide)

    return view_of(services, services.computer.replied(services.computer.answering_draw(caller, update)), number)


def resign_match(services: Services, caller: Caller, match_id: str, color: Color | None, version: int | None) -> Match:
    def decide(match: Match, now: int) -> Match:
        _require_player(match, caller, version)
        return resigning.resign_match(match, caller.owner, color, now)

    return services.matches.update(caller, match_id, decide)


def abort(services: Services, caller: Caller, match_id: str, version: int | None) -> Match:
    def plan() -> list[Change]:
        old, now = services.matches.current(match_id), services.now()
        _require_player(old, caller, version)
        new = leaving.abort(old, caller.owner, now)
        if new is old or not new.cancellation or not (seek := seeks.requeued(new, new_id(), new_seed(), now)):
            return [Change(old, new)]
        return [Change(old, new._replace(cancellation=new.cancellation._replace(seek_id=seek.id))), Change(None, seek)]

    match, *requeued = services.matches.transact(caller, plan)
    if requeued and seeks.seek_of(requeued[0]).open_seconds:  # any other seek waits for a sign of its player
        services.queue.enter(requeued[0])
    return match


def rematch(services: Services, caller: Caller, match_id: str, action: Action, version: int | None) -> Match:
    def plan() -> list[Change]:
        old, next_id, now = services.matches.current(match_id), new_id(), services.now()
        _require_player(old, caller, version)
        new = offer_rematch(old, caller.owner, action, next_id, now)
        if new.rematch_id != next_id:
            return [Change(old, new)]
        return [Change(old, new), Change(None, successor(new, next_id, new_seed(), now, caller.paced))]

    match, *started = services.matches.transact(caller, plan)
    if started:
        services.computer.replied(started[0])  # so that its opening move is there when the client looks
    return match


def cancel(services: Services, caller: Caller, match_id: str, version: int | None) -> None:
    def decide(match: Match, now: int) -> Match:
        cancelled = seating.cancel(match, caller.owner, now)
        match.require_version(version)
        return cancelled

    services.matches.update(caller, match_id, decide)


def erase(services: Services, caller: Caller, match_id: str, version: int | None) -> None:
    """A rated game that is still running is lost first."""

    def plan() -> list[Change]:
        match = services.matches.current(match_id)
        seating.check_erasable(match, caller.owner)
        match.require_version(version)
        if match.settings.rated and match.status is Status.ACTIVE:
            resigned = resigning.resign_match(match, caller.owner, None, services.now())
            match = services.matches.commit([Change(match, resigned)])[0].match
        return [Change(match, None)]

    services.matches.transact(caller, plan)


def _require_player(match: Match, caller: Caller, version: int | None) -> None:
    match.require_seat(caller.owner)
    match.require_version(version)
