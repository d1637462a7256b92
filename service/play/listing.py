"""A player's matches and games, by the page."""

from typing import NamedTuple

from service.match import Match, Status
from service.play.caller import Caller
from service.play.reading import GameView
from service.play.services import Services
from service.store import Cursor, GameFilter


class PageRequest(NamedTuple):
    limit: int
    cursor: Cursor | None = None
    wanted: GameFilter = GameFilter()  # of which a list of matches uses only the status


def list_matches(services: Services, caller: Caller, page: PageRequest) -> tuple[list[Match], Cursor | None]:
    statuses = (page.wanted.status,) if page.wanted.status else tuple(status.value for status in Status)
    keys = services.store.lists.matches(caller.owner, statuses, page.cursor, page.limit + 1)
    return [match for match, _ in _load(services, keys[: page.limit])], _next_cursor(keys, page.limit)


def list_games(services: Services, caller: Caller, page: PageRequest) -> tuple[list[GameView], Cursor | None]:
    keys = services.store.lists.games(caller.owner, page.wanted, page.cursor, page.limit + 1)
    return load_games(services, keys[: page.limit]), _next_cursor(keys, page.limit)


def load_games(services: Services, keys: list[Cursor]) -> list[GameView]:
    found = _load(services, keys)
    return [GameView(match, game) for match, number in found if (game := services.store.game(match, number))]


def _load(services: Services, keys: list[Cursor]) -> list[tuple[Match, int]]:
    """Each key's match and game number, unless the match has been erased since."""
    matches = services.store.load_many([match_id for _, _, match_id in keys])
    return [(matches[match_id], number) for _, number, match_id in keys if match_id in matches]


def _next_cursor(keys: list[Cursor], limit: int) -> Cursor | None:
    return keys[limit - 1] if len(keys) > limit else None
