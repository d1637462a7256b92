"""A hinted move with everything that the checks for its reasons look at."""

from dataclasses import dataclass

from service.coach.exchange import Exchange
from service.engine.analysis import Analyse, Line, Query
from service.notation.moves import write_move
from service.rules import Color, GameState, Move, Position

# A millisecond or so: enough to confirm a tactic that counting pieces has already found.
CHECK_NODES = 3000


@dataclass(frozen=True, slots=True)
class Advice:
    state: GameState
    line: Line
    next_state: GameState
    exchange: Exchange  # the move, and the captures that it sets off
    analyse: Analyse

    @property
    def move(self) -> Move:
        return self.line.move

    @property
    def name(self) -> str:
        return write_move(self.move)

    @property
    def origin(self) -> int:
        return self.move.path[0]

    @property
    def landing(self) -> int:
        return self.move.path[-1]

    @property
    def before(self) -> Position:
        return self.state.position

    @property
    def after(self) -> Position:
        return self.next_state.position

    @property
    def mover(self) -> Color:
        return self.before.turn

    @property
    def us(self) -> str:
        return self.mover.title()

    @property
    def them(self) -> str:
        return self.mover.opponent.title()

    @property
    def lead(self) -> int:
        """How many more pieces the mover has, before the move."""
        return 2 * self.before.pieces(self.mover).bit_count() - self.before.piece_count

    @property
    def others(self) -> tuple[Move, ...]:
        return tuple(move for move in self.state.legal_moves if move != self.move)

    @property
    def is_calm(self) -> bool:
        """A plain move that the opponent cannot answer with a capture, in a game that goes on."""
        return not self.exchange.given and not self.move.captures and not self.next_state.result

    def best_of(self, moves: tuple[Move, ...]) -> Line:
        return self.analyse(self.state, Query(nodes=CHECK_NODES, moves=moves)).best
