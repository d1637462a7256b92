"""One game of a match: its moves, its result, and what is on offer."""

import re
from collections.abc import Iterator, Mapping
from enum import StrEnum
from typing import NamedTuple

from service.notation.moves import Pace, write_move
from service.notation.openings import opening_name
from service.notation.pdn import NO_ANNOTATIONS, Annotations
from service.rules import Color, GameState, Move, Position, Result

_GAME_ID = re.compile(r"([0-9a-f]+)-([1-9][0-9]{0,3})")


class MoveSource(StrEnum):
    PLAYER = "player"
    COMPUTER = "computer"
    CLOCK = "clock"
    BALLOT = "ballot"


_SOURCE_OF_LETTER = {"p": MoveSource.PLAYER, "c": MoveSource.COMPUTER, "t": MoveSource.CLOCK, "b": MoveSource.BALLOT}
SOURCE_LETTERS = {source: letter for letter, source in _SOURCE_OF_LETTER.items()}


class Offers(NamedTuple):
    draw: Color | None = None
    undo: Color | None = None
    spent: tuple[str, ...] = ()  # such as "red draw": each player has one offer of each kind per move


class PlayedMove(NamedTuple):
    move: Move
    color: Color
    source: MoveSource
    state: GameState  # after the move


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
    deadline: int | None = None
    offers: Offers = Offers()
    tags: Mapping[str, str] | None = None  # an imported game's PDN tags
    # Milliseconds after `created_at`, separated by spaces, for the last moves: the time of earlier ones may be unknown.
    # It stays text, since every move loads it and only the history reads it.
    times: str = ""
    finished_at: int | None = None
    annotations: Annotations = NO_ANNOTATIONS  # and its comments, marks and variations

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
            offers=Offers(),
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
        game = game._replace(tags=self.tags, annotations=self.annotations.up_to(length))
        for played_at, ply in zip(self.played_at[:length], pace(self.plies()), strict=False):
            game = game._replace(state=played_on(game.state)).play(ply.move, ply.source, played_at)
        return game


def played_on(state: GameState) -> GameState:
    """An imported game may go on past an automatic draw. The counts then start again, as they did at its import."""
    return GameState(state.position) if state.result else state


def new_game(number: int, start: Position, now: int) -> Game:
    state = GameState(start)
    return Game(number, start, state, now, result=state.result, opening=opening_name(start))


def game_id(match_id: str, number: int) -> str:
    """Whoever may read a match may read its games, so a game needs no secret of its own."""
    return f"{match_id}-{number}"


def split_game_id(text: str) -> tuple[str, int] | None:
    parts = _GAME_ID.fullmatch(text)
    return (parts[1], int(parts[2])) if parts else None
