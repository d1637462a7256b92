"""A player's record of wins, draws and losses, and which games count toward it."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from service.match.game import NO_CONTEST
from service.match.model import ERASED, Seat
from service.rules import Color, Result

PERSON = "person"  # the opponent, where that is not one of the computer's levels

# Games count in the order in which they ended: the time, then the match's id and the game's number.
Order = tuple[int, str, int]


class Tally(NamedTuple):
    wins: int = 0
    draws: int = 0
    losses: int = 0

    def plus(self, color: Color, winner: Color | None) -> "Tally":
        return Tally(
            self.wins + (winner is color), self.draws + (winner is None), self.losses + (winner is color.opponent)
        )


class CountedGame(NamedTuple):
    order: Order
    color: Color  # the player's
    opponent: str
    result: Result
    ends_match: bool
    match_winner: Color | None


class Record(NamedTuple):
    by_opponent: Mapping[str, Tally] = {}
    matches: Tally = Tally()
    streak: int = 0
    best_streak: int = 0
    last: Order = (0, "", 0)

    @property
    def games(self) -> Tally:
        return Tally(*map(sum, zip(*self.by_opponent.values(), strict=True)))

    def plus(self, game: CountedGame) -> "Record":
        """The game must come after `last`, or the streaks would be wrong."""
        is_played = game.result != NO_CONTEST
        # A match that is left unfinished is no draw either, but it has a winner if someone was leading.
        is_decided = game.ends_match and (is_played or game.match_winner)
        matches = self.matches.plus(game.color, game.match_winner) if is_decided else self.matches
        if not is_played:
            return self._replace(matches=matches, last=game.order)
        tally = self.by_opponent.get(game.opponent, Tally()).plus(game.color, game.result.winner)
        streak = self.streak + 1 if game.result.winner is game.color else 0
        by_opponent = {**self.by_opponent, game.opponent: tally}
        return Record(by_opponent, matches, streak, max(streak, self.best_streak), game.order)


def counted_seats(red: Seat, white: Seat) -> Iterator[tuple[str, Color, str]]:
    """The owner, colour and opponent of each player who plays one side, as an importer never does."""
    for color, seat, other in ((Color.RED, red, white), (Color.WHITE, white, red)):
        if not seat.computer and seat.owner != ERASED and (other.computer or other.owner != seat.owner):
            yield seat.owner, color, other.computer or PERSON
