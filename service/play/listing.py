"""A player's matches and games, by the page."""

from typing import NamedTuple

from service.match import Match, Status
from service.play.caller import Caller
from service.play.reading import GameView
from service.play.services import Services
from service.store import Cursor


class PageRequest(NamedTuple):
    limit: int
    cursor: Cursor | None = None
    status: str | None = None


def list_matches(services: Services, caller: Caller, page: PageRequest) -> tuple[list[Match], Cursor | None]:
    statuses = (page.status,) if page.status else tuple(status.value for status in Status)
    keys = services.store.match_page(caller.owner, statuses, page.cursor, page.limit + 1)
    found, last = _load(services, keys, page.limit)
    return [match for match, _ in found], last


def list_games(services: Services, caller: Caller, page: PageRequest) -> tuple[list[GameView], Cursor | None]:
    statuses = (page.status,) if page.status else ("active", "finished")
    keys = services.store.game_page(caller.owner, statuses, page.cursor, page.limit + 1)
    found, last = _load(services, keys, page.limit)
    return [GameView(match, game) for match, number in found if (game := services.store.game(match, number))], last


def _load(services: Services, keys: list[Cursor], limit: int) -> tuple[list[tuple[Match, int]], Cursor | None]:
    """Each key's match and game number, and the cursor to go on from if there is a key beyond the limit."""
    matches = services.store.load_many([match_id for _, _, match_id in keys[:limit]])
    found = [(matches[match_id], number) for _, number, match_id in keys[:limit] if match_id in matches]
    return found, keys[limit - 1] if len(keys) > limit else None
