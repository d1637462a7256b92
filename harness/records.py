"""Works a player's record out afresh from their lists of games and matches, as a client could."""

from collections.abc import Callable, Iterator
from typing import Any

Get = Callable[[str], Any]  # reads a path with the player's token


def listed(get: Get, kind: str, query: str = "") -> Iterator[Any]:
    """Every page of the player's `games` or `matches`."""
    path = f"/v1/{kind}?limit=100{query and '&'}{query}"
    page = get(path)
    yield from page["items"]
    while page["next_cursor"]:
        page = get(f"{path}&cursor={page['next_cursor']}")
        yield from page["items"]


def recount(get: Get) -> dict[str, Any]:
    """What `GET /v1/me` should give, without the `player_id`."""
    games, matches = (list(filter(_counts, listed(get, kind, "status=finished"))) for kind in ("games", "matches"))
    games.sort(key=lambda game: (game["finished_at"] or game["created_at"], game["match_id"], game["number"]))
    streaks = "".join("w" if _outcome(game) == "wins" else " " for game in games).split(" ")
    levels = {None, *map(_level, games)}
    by_level = {level: _tally([game for game in games if _level(game) == level]) for level in levels}
    return {
        "games": _tally(games),
        "matches": _tally(matches),
        "against_people": by_level.pop(None),
        "by_level": by_level,
        "streak": {"current": len(streaks[-1]), "best": max(map(len, streaks))},
    }


def _counts(item: Any) -> bool:
    result = item.get("result", item)
    return len(item["you"]) == 1 and (result["winner"], result["reason"]) != (None, "abandoned")


def _outcome(item: Any) -> str:
    winner = item.get("result", item)["winner"]
    return "draws" if winner is None else "wins" if winner in item["you"] else "losses"


def _tally(items: list[Any]) -> dict[str, int]:
    return {name: list(map(_outcome, items)).count(name) for name in ("wins", "draws", "losses")}


def _level(game: Any) -> Any:
    return game["players"]["red"]["computer"] or game["players"]["white"]["computer"]
