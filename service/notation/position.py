"""A position as a request gives it: a FEN, a board or the usual start, and the moves played from there."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from service.notation.board import read_board
from service.notation.fen import read_fen
from service.notation.moves import Pace, WrittenMove, advise_turning, legal_move, plies, split_moves
from service.notation.squares import Notation
from service.rules import ENGLISH, Color, GameState, Move, Position, Variant, starting_position
from service.rules.errors import InvalidFen, MoveRefusal


class Played(NamedTuple):
    start: GameState
    moves: tuple[Move, ...]
    state: GameState  # after `moves`
    move: Move | None = None  # the one asked about, not yet played


class WrittenPosition(NamedTuple):
    fen: str | None = None
    board: str | None = None
    turn: Color | None = None  # goes with `board`, or with the usual start; by default, the side that opens
    variant: Variant = ENGLISH
    moves: str | Sequence[WrittenMove] = ()
    notation: Notation = Notation.USUAL
    pace: Pace = iter

    def read(self, move: WrittenMove | None = None) -> Played:
        """If all that was read, and the part refused, would do with the board turned round, the refusal says so."""
        states: list[GameState] = []
        moves: list[Move] = []
        try:
            asked = self._play(move, states, moves)
        except (InvalidFen, MoveRefusal) as refusal:
            turned: list[GameState] = []
            with suppress(InvalidFen, MoveRefusal):
                self._replace(notation=self.notation.turned)._play(move, turned, [])
            if len(turned) > len(states):
                advise_turning(refusal, self.notation)
            raise
        return Played(states[0], tuple(moves), states[len(moves)], asked)

    def _play(self, move: WrittenMove | None, states: list[GameState], moves: list[Move]) -> Move | None:
        """Adds to `states` as it goes, so that they show how far a refused reading got."""
        states.append(GameState(self._start()))
        written = split_moves(self.moves) if isinstance(self.moves, str) else self.moves
        for earlier, state in self.pace(plies(states[0], written, self.notation)):
            moves.append(earlier)
            states.append(state)
        if move is None:
            return None
        asked = legal_move(states[-1], move, self.notation)
        states.append(states[-1].play(asked))
        return asked

    def _start(self) -> Position:
        if self.board is not None:
            return read_board(self.board, self.turn or self.variant.first, self.variant)
        if self.fen is not None:
            return read_fen(self.fen, self.variant, self.notation)
        return starting_position(self.turn, self.variant)
