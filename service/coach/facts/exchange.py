"""Counts pieces through runs of compulsory captures, which needs no evaluation."""

from collections.abc import Iterator
from dataclasses import dataclass

from service.rules import Move, Position, after, legal_moves

# A board full of flying kings has capture trees far too wide to walk in Python for the sake of one sentence.
MAX_POSITIONS = 2000


@dataclass(frozen=True, slots=True)
class Exchange:
    """Moves by each side in turn, counted for the side that makes the first."""

    moves: tuple[Move, ...] = ()
    taken: int = 0
    given: int = 0

    @classmethod
    def of(cls, moves: tuple[Move, ...]) -> "Exchange":
        taken, given = (sum(len(move.captures) for move in moves[side::2]) for side in (0, 1))
        return cls(moves, taken, given)

    @property
    def gain(self) -> int:
        return self.taken - self.given

    @property
    def replies(self) -> tuple[Move, ...]:
        return self.moves[1:]

    @property
    def is_trade(self) -> bool:
        return self.taken == self.given > 0

    @property
    def is_shot(self) -> bool:
        """Forces the opponent to capture, and then takes more. What the first move captures is no part of that."""
        forces = len(self.moves) > 1 and bool(self.moves[1].captures)
        return forces and self.given < self.taken - len(self.moves[0].captures)

    @property
    def walks_into_shot(self) -> bool:
        """The opponent gives a piece by a move of its own choosing, and then takes more than it gave."""
        offered = any(not move.captures for move in self.moves[1:-1:2])
        return self.gain < 0 and offered and all(move.captures for move in self.moves[2::2])

    @property
    def enemy_crownings(self) -> list[int]:
        """The squares on which the opponent makes a king."""
        return [move.path[-1] for move in self.moves[1::2] if move.crowns]

    @property
    def victims(self) -> tuple[int, ...]:
        """Where the pieces that are captured stand before the first move."""
        came_from: dict[int, int] = {}
        victims = []
        for move in self.moves:
            victims += [came_from.pop(square, square) for square in move.captures]
            came_from[move.path[-1]] = came_from.pop(move.path[0], move.path[0])
        return tuple(victims)


def passed(position: Position) -> Position:
    """The same board with the other side to move, which shows what that side threatens."""
    return position._replace(turn=position.turn.opponent)


def captures_in(position: Position) -> list[Move]:
    return [move for move in legal_moves(position) if move.captures]


def threats_in(position: Position) -> list[Move]:
    """The captures that the side that has just moved could make if it were to move again."""
    return captures_in(passed(position))


class Lookahead:
    """Plays out captures. Past MAX_POSITIONS it follows only the largest one, and is no longer `exact`."""

    def __init__(self) -> None:
        self._settled: dict[Position, Exchange] = {}
        self._visits = 0

    @property
    def exact(self) -> bool:
        return self._visits <= MAX_POSITIONS

    def settle(self, position: Position) -> Exchange:
        """The captures now due, each side choosing those that leave it the most pieces."""
        if position not in self._settled:
            captures = captures_in(position)
            self._visits += len(captures)
            if not self.exact:
                captures = sorted(captures, key=lambda move: -len(move.captures))[:1]
            runs = [self.play(position, move) for move in captures]
            self._settled[position] = max(runs, key=lambda run: run.gain, default=Exchange())
        return self._settled[position]

    def play(self, position: Position, move: Move) -> Exchange:
        rest = self.settle(after(position, move))
        return Exchange((move, *rest.moves), len(move.captures) + rest.given, rest.taken)

    def safe_moves(self, position: Position) -> list[Move]:
        """The moves that do not end a piece down once the captures are over."""
        return [move for move in legal_moves(position) if self.play(position, move).gain >= 0]

    def shots(self, position: Position) -> Iterator[Exchange]:
        """The shots open to the side to move that need only one piece to be offered."""
        return (run for move in legal_moves(position) if (run := self.play(position, move)).is_shot)

    def must_crown(self, position: Position, square: int) -> bool:
        """Whether the man on `square` surely crowns by running on, whatever its opponent, who is to move, does."""
        return all(
            square not in reply.captures and self._runs_on(after(position, reply), square)
            for reply in legal_moves(position)
        )

    def _runs_on(self, position: Position, square: int) -> bool:
        self._visits += 1
        for move in legal_moves(position) if self.exact else ():
            if move.path[0] == square:
                if move.crowns or self.must_crown(after(position, move), move.path[-1]):
                    return True
            elif move.captures and self.must_crown(after(position, move), square):
                return True
        return False
