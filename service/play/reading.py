"""Reading matches and games, one at a time or by the page."""

from typing import NamedTuple

from service.match import Game, Match, Status, split_game_id
from service.match.errors import HintsDisabled, NotFound
from service.match.seating import SEEK_LIFE_MS
from service.play.services import Services
from service.store import Cursor

_RENEWAL_STEP_MS = 1000  # a client that polls fast does not write each time


class GameView(NamedTuple):
    match: Match
    game: Game


def locate(game_id: str) -> tuple[str, int]:
    """A game's match id and number."""
    if parts := split_game_id(game_id):
        return parts
    raise _no_game()


def read_game(services: Services, game_id: str) -> GameView:
    match_id, number = locate(game_id)
    return view_of(services, services.matches.current(match_id), number)


def read_game_for_advice(services: Services, game_id: str) -> GameView:
    """For anything that shows the engine's opinion: a hint, a review, or a picture with a hint."""
    view = read_game(services, game_id)
    if not view.match.settings.hints and not view.game.result:
        raise HintsDisabled("This match was set up with hints off: ask again once the game is over.")
    return view


def view_of(services: Services, match: Match, number: int) -> GameView:
    if game := services.store.game(match, number):
        return GameView(match, game)
    raise _no_game()


def _no_game() -> NotFound:
    return NotFound("There is no such game: check the id. A match's `game.id` and `games` give its games' ids.")


def read_match(services: Services, match_id: str) -> Match:
    return with_previous(services, watched(services, services.matches.current(match_id)))


def watched(services: Services, match: Match) -> Match:
    """Someone is looking, so a seek stays on offer."""
    until = services.now() + SEEK_LIFE_MS
    if match.pool_key and match.expires_at and until - match.expires_at >= _RENEWAL_STEP_MS:
        services.store.keep_waiting(match, until)
        return match._replace(expires_at=until, due_at=until)
    return match


def with_previous(services: Services, match: Match) -> Match:
    if match.game and match.game.number > 1 and not match.previous:
        return match._replace(previous=services.store.game(match, match.game.number - 1))
    return match


def list_matches(
    services: Services, owner: str, status: str | None, before: Cursor | None, limit: int
) -> tuple[list[Match], Cursor | None]:
    statuses = (status,) if status else tuple(status.value for status in Status)
    keys = services.store.match_page(owner, statuses, before, limit + 1)
    found = services.store.load_many([match_id for _, _, match_id in keys[:limit]])
    items = [with_previous(services, found[match_id]) for _, _, match_id in keys[:limit] if match_id in found]
    return items, keys[limit - 1] if len(keys) > limit else None


def list_games(
    services: Services, owner: str, status: str | None, before: Cursor | None, limit: int
) -> tuple[list[GameView], Cursor | None]:
    keys = services.store.game_page(owner, (status,) if status else ("active", "finished"), before, limit + 1)
    found = services.store.load_many([match_id for _, _, match_id in keys[:limit]])
    items = [
        GameView(match, game)
        for _, number, match_id in keys[:limit]
        if (match := found.get(match_id)) and (game := services.store.game(match, number))
    ]
    return items, keys[limit - 1] if len(keys) > limit else None
