"""One game of a match: its moves, its result, and what is on offer."""

from collections.abc import Iterator, Mapping
from enum import StrEnum
from typing import NamedTuple

from service.match.clock import Clock
from service.notation.moves import Pace, write_move
from service.notation.openings import opening_name
from service.notation.pdn import NO_ANNOTATIONS, Annotations
from service.rules import Color, GameState, Move, Position, Reason, Result, played_on

NO_CONTEST = Result(None, Reason.ABANDONED)  # The game was never played out. It is no draw, and counts for nobody.


class MoveSource(StrEnum):
    PLAYER = "player"
    COMPUTER = "computer"
    CLOCK = "clock"
    BALLOT = "ballot"


_SOURCE_OF_LETTER = {"p": MoveSource.PLAYER, "c": MoveSource.COMPUTER, "t": MoveSource.CLOCK, "b": MoveSource.BALLOT}
SOURCE_LETTERS = {source: letter for letter, source in _SOURCE_OF_LETTER.items()}


class OfferEnding(StrEnum):
    ACCEPTED = "accepted"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    PLAYED_ON = "played_on"  # a player moved instead
    LAPSED = "lapsed"  # its time ran out, the clock moved, a move was taken back, or the game ended


class Offer(NamedTuple):
    by: Color | None = None  # while it stands
    ended: OfferEnding | None = None  # once it stands no longer

    def ended_as(self, ending: OfferEnding) -> "Offer":
        return Offer(None, ending) if self.by else self


class Offers(NamedTuple):
    draw: Offer = Offer()
    undo: Offer = Offer()
    spent: tuple[str, ...] = ()  # such as "red draw": each player has one offer of each kind per move

    def cleared(self, ending: OfferEnding = OfferEnding.LAPSED) -> "Offers":
        return Offers(self.draw.ended_as(ending), self.undo.ended_as(ending))


class PlayedMove(NamedTuple):
    move: Move
    color: Color
    source: MoveSource
    state: GameState  # after the move


class SeatRating(NamedTuple):
    rating: int  # before the game
    change: int | None = None  # once the game has been rated


class Game(NamedTuple):
    number: int
    start: Position
    state: GameState
    created_at: int
    moves: tuple[str, ...] = ()  # whole paths, in canonical notation
    sources: str = ""  # one of SOURCE_LETTERS for each move
    last_move: Move | None = None
    result: Result | None = None  # this decides, not `state.result`: a game can be resigned, agreed or imported
    opening: str | None = None
    moved_version: int = 1  # the match's version when `moves` last changed
    clock: Clock | None = None  # of the side to move, while a person's time or a total time is running
    offers: Offers = Offers()
    # When each move was played, as milliseconds after `created_at` with spaces between. A ballot's or an import's moves
    # have no time, so the list lines up with the end of `moves`. Only the history needs it, so it is parsed only then.
    times: str = ""
    times_left: tuple[int, ...] = ()  # with a total time: what the mover had left after each move that has a time
    finished_at: int | None = None
    ratings: tuple[SeatRating, ...] = ()  # Red's and White's, in a rated game
    tags: Mapping[str, str] | None = None  # an imported game's PDN tags
    annotations: Annotations = NO_ANNOTATIONS  # an imported game's comments, marks and variations

    @property
    def turn(self) -> Color:
        return self.state.position.turn

    def source_of(self, index: int) -> MoveSource:
        return _SOURCE_OF_LETTER[self.sources[index]]

    @property
    def played_at(self) -> list[int | None]:
        """For each move."""
        known = [self.created_at + int(offset) for offset in self.times.split()]
        return [*[None] * (len(self.moves) - len(known)), *known]

    @property
    def is_clock_running(self) -> bool:
        """A total time starts once both sides have moved."""
        return len(self.times_left) >= 2

    def rating_of(self, color: Color) -> SeatRating | None:
        return self.ratings[color is Color.WHITE] if self.ratings else None

    def time_left(self, color: Color, total_ms: int) -> int:
        """Of a total time, as it stood after the colour's last move."""
        back = 2 if color is self.turn else 1
        return self.times_left[-back] if len(self.times_left) >= back else total_ms

    def play(self, move: Move, source: MoveSource, now: int | None = None) -> "Game":
        state = self.state.play(move)
        return self._replace(
            state=state,
            moves=(*self.moves, write_move(move)),
            sources=self.sources + SOURCE_LETTERS[source],
            times=self.times if now is None else f"{self.times} {now - self.created_at}".lstrip(),
            last_move=move,
            result=state.result,
            opening=opening_name(state.position) or self.opening,
            offers=self.offers.cleared(OfferEnding.LAPSED if source is MoveSource.CLOCK else OfferEnding.PLAYED_ON),
        )

    def plies(self) -> Iterator[PlayedMove]:
        """Replays the game from its start."""
        state = GameState(self.start)
        for index, notation in enumerate(self.moves):
            color = state.position.turn
            move = next(move for move in state.available_moves if write_move(move) == notation)
            state = played_on(state).play(move)
            yield PlayedMove(move, color, self.source_of(index), state)

    def rewound(self, length: int, pace: Pace = iter) -> "Game":
        """The game as it stood after its first `length` plies."""
        game = new_game(self.number, self.start, self.created_at)
        times_left = self.times_left[: max(0, len(self.times_left) - len(self.moves) + length)]
        game = game._replace(tags=self.tags, annotations=self.annotations.up_to(length), times_left=times_left)
        for played_at, ply in zip(self.played_at[:length], pace(self.plies()), strict=False):
            game = game._replace(state=played_on(game.state)).play(ply.move, ply.source, played_at)
        return game


def new_game(number: int, start: Position, now: int) -> Game:
    state = GameState(start)
    return Game(number, start, state, now, result=state.result, opening=opening_name(start))


def game_id(match_id: str, number: int) -> str:
    """Whoever may read a match may read its games, so a game needs no secret of its own."""
    return f"{match_id}-{number}"
