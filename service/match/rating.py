"""Which changes to a match read or move its players' ratings."""

from collections.abc import Mapping
from typing import NamedTuple

from service.match.events import Change
from service.match.game import NO_CONTEST, Game, SeatRating
from service.match.glicko import Rating
from service.match.model import Match, Seat
from service.rules import Color

# From play among the levels, with Medium at 1500: see `python -m benchmarks.levels ladder`.
LEVEL_RATINGS = {
    "beginner": 580,
    "easy": 1020,
    "casual": 1300,
    "medium": 1500,
    "strong": 2020,
    "hard": 2370,
    "expert": 2820,
}
ADAPTIVE = "adaptive"
_LEVEL_DEVIATION = 60


class RatedGame(NamedTuple):
    """One player's side of a game: an entry of the ledger."""

    owner: str
    number: int
    opponent: Rating
    points: float
    before: Rating
    after: Rating


def nearest_level(rating: float) -> str:
    return min(LEVEL_RATINGS, key=lambda level: abs(LEVEL_RATINGS[level] - rating))


def owners_to_rate(change: Change) -> set[str]:
    """The players whose ratings `rated` needs for this change, which for most changes is nobody."""
    match = change.new
    if not (match and match.settings.rated and (_just_finished(change) or _is_unmarked(match.game))):
        return set()
    return {seat.owner for seat in _seats(change) if not seat.computer}


def rated(change: Change, ratings: Mapping[str, Rating]) -> tuple[Change, list[RatedGame]]:
    """Rates a game that the change finishes, and notes the players' ratings in one that it opens."""
    match, seats, entries = change.match, _seats(change), []
    now = [
        Rating(LEVEL_RATINGS[seat.computer], _LEVEL_DEVIATION) if seat.computer else ratings[seat.owner]
        for seat in seats
    ]
    if (game := _just_finished(change)) and game.result:
        before, winner = now.copy(), game.result.winner
        for side, color in enumerate(Color):
            if not seats[side].computer:
                points = 0.5 if winner is None else float(winner is color)
                now[side] = before[side].after([(before[1 - side], points)])
                entries.append(
                    RatedGame(seats[side].owner, game.number, before[1 - side], points, before[side], now[side])
                )
        marks = (
            SeatRating(round(was.rating), round(new.rating) - round(was.rating))
            for was, new in zip(before, now, strict=True)
        )
        marked = game._replace(ratings=tuple(marks))
        match = match._replace(game=marked) if game is match.game else match._replace(previous=marked)
    if match.game and _is_unmarked(match.game):
        match = match._replace(game=match.game._replace(ratings=tuple(SeatRating(round(each.rating)) for each in now)))
    return Change(change.old, match), entries


def _is_unmarked(game: Game | None) -> bool:
    return game is not None and not game.ratings


def _just_finished(change: Change) -> Game | None:
    old, match = change.old, change.match
    if len(match.results) <= (len(old.results) if old else 0) or match.results[-1] == NO_CONTEST:
        return None
    return match.game if match.game and match.game.result else match.previous


def _seats(change: Change) -> list[Seat]:
    """As they were before the change, so that a player who is being erased still loses to their opponent."""
    match: Match = change.old if change.old and change.old.game else change.match
    return [seat for seat in (match.red, match.white) if seat]
