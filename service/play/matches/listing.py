"""A player's matches and games, by the page."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from service.match import Match, Status
from service.play.caller import Caller
from service.play.matches.reading import GameView
from service.play.runtime.services import Services
from service.store import Cursor, GameFilter


class PageRequest(NamedTuple):
    limit: int
    cursor: Cursor | None = None
    wanted: GameFilter = GameFilter()  # of which a list of matches uses only the status
    whole: bool = False  # refuse, rather than pass over, a game that only a newer release can read


def list_matches(services: Services, caller: Caller, page: PageRequest) -> tuple[Iterator[Match], Cursor | None]:
    statuses = (page.wanted.status,) if page.wanted.status else tuple(status.value for status in Status)
    keys = services.store.lists.matches(caller.owner, statuses, page.cursor, page.limit + 1)
    ids = [match_id for _, _, match_id in keys[: page.limit]]
    return services.store.load_many(ids), _next_cursor(keys, page.limit)


def list_games(services: Services, caller: Caller, page: PageRequest) -> tuple[Iterator[GameView], Cursor | None]:
    keys = services.store.lists.games(caller.owner, page.wanted, page.cursor, page.limit + 1)
    return load_games(services, keys[: page.limit], page.whole), _next_cursor(keys, page.limit)


def load_games(services: Services, keys: list[Cursor], whole: bool = True) -> Iterator[GameView]:
    """Each is loaded as it is asked for, and left out if it has been erased by then."""
    runs = [(match_id, [number for _, number, _ in run]) for match_id, run in groupby(keys, lambda key: key[2])]
    remaining = iter(runs)
    for match in services.store.load_many([match_id for match_id, _ in runs], whole):
        numbers = next(numbers for match_id, numbers in remaining if match_id == match.id)
        yield from (GameView(match, game) for number in numbers if (game := services.store.game(match, number)))


def _next_cursor(keys: list[Cursor], limit: int) -> Cursor | None:
    return keys[limit - 1] if len(keys) > limit else None
