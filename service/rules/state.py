"""A position with the history that decides draws, and how a game ends."""

from enum import StrEnum
from typing import NamedTuple

from service.rules.board import Move, Position
from service.rules.color import Color
from service.rules.native.bridge import after, legal_moves


class Reason(StrEnum):
    NO_PIECES = "no_pieces"
    NO_MOVES = "no_moves"
    REPETITION = "repetition"
    FORTY_MOVES = "forty_moves"
    MOVE_LIMIT = "move_limit"
    RESIGNED = "resigned"
    AGREED = "agreed"
    ABANDONED = "abandoned"
    TIMEOUT = "timeout"
    RECORDED = "recorded"


class Outcome(StrEnum):
    """How a game stands for the side to move."""

    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"

    @property
    def sign(self) -> int:
        return {Outcome.WIN: 1, Outcome.DRAW: 0, Outcome.LOSS: -1}[self]


class Result(NamedTuple):
    winner: Color | None
    reason: Reason


class GameState:
    """All that the rules need to go on: the positions and moves that count towards a draw. Immutable.

    `history[0]` and `quiet_moves` are the API's `resume`.
    """

    __slots__ = ("available_moves", "history", "position", "quiet_moves")

    def __init__(
        self, position: Position, earlier: tuple[Position, ...] = (), quiet_moves: tuple[Move, ...] = ()
    ) -> None:
        self.position = position
        self.history = (*earlier, position)
        self.quiet_moves = quiet_moves
        # What the pieces can do, even where a draw has ended the game.
        self.available_moves: tuple[Move, ...] = legal_moves(position)

    @property
    def quiet_plies(self) -> int:
        return len(self.quiet_moves)

    @property
    def plies_left(self) -> int:
        """How many more quiet plies draw the game."""
        return self.position.move_limit.plies - self.quiet_plies

    @property
    def repetitions(self) -> int:
        return self.history.count(self.position)

    @property
    def result(self) -> Result | None:
        if not self.available_moves:
            loser = self.position.turn
            return Result(loser.opponent, Reason.NO_MOVES if self.position.pieces(loser) else Reason.NO_PIECES)
        if self.repetitions >= self.position.variant.repetition_limit:
            return Result(None, Reason.REPETITION)
        if self.quiet_moves and self.plies_left <= 0:
            return Result(None, Reason.FORTY_MOVES if self.position.variant.is_english else Reason.MOVE_LIMIT)
        return None

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        return () if self.result else self.available_moves

    @property
    def must_capture(self) -> bool:
        moves = self.legal_moves
        return bool(moves and moves[0].captures)

    def play(self, move: Move) -> "GameState":
        """The state after one of `available_moves`. Nothing is checked: users' moves come from `read_move`."""
        if self.position.restarts_count(move):
            return GameState(after(self.position, move))
        return GameState(after(self.position, move), self.history, (*self.quiet_moves, move))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, GameState) and self.history == other.history

    def __hash__(self) -> int:
        return hash(self.history)

    def __repr__(self) -> str:
        return f"GameState({self.position}, quiet_plies={self.quiet_plies})"


def played_on(state: GameState) -> GameState:
    """An imported game may go on past an automatic draw. The counts then start again."""
    return GameState(state.position) if state.result else state
