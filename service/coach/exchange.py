"""Counts pieces through runs of compulsory captures, which needs no evaluation."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from service.rules import Move, Position, after, legal_moves

# A board full of flying kings has capture trees far too wide to walk in Python for the sake of one sentence.
MAX_POSITIONS = 1500


class TooIntricate(Exception):
    """The captures branch too widely to count."""


class Exchange(NamedTuple):
    """Moves by each side in turn, counted for the side that makes the first."""

    moves: tuple[Move, ...]

    @property
    def taken(self) -> int:
        return sum(len(move.captures) for move in self.moves[::2])

    @property
    def given(self) -> int:
        return sum(len(move.captures) for move in self.moves[1::2])

    @property
    def gain(self) -> int:
        return self.taken - self.given

    @property
    def is_trade(self) -> bool:
        return self.taken == self.given > 0

    @property
    def is_shot(self) -> bool:
        """Gives first and takes more afterwards: what the opening move itself captures is no part of the bargain."""
        return 0 < self.given < self.taken - len(self.moves[0].captures)


class Lookahead:
    """Plays out captures, and raises TooIntricate once it has visited MAX_POSITIONS."""

    def __init__(self) -> None:
        self._settled: dict[Position, Exchange] = {}
        self._visits = 0

    def _visit(self) -> None:
        self._visits += 1
        if self._visits > MAX_POSITIONS:
            raise TooIntricate

    def settle(self, position: Position) -> Exchange:
        """The captures now due, each side choosing those that leave it the most pieces."""
        if position not in self._settled:
            self._visit()
            runs = [self.play(position, move) for move in legal_moves(position) if move.captures]
            self._settled[position] = max(runs, key=lambda run: run.gain, default=Exchange(()))
        return self._settled[position]

    def play(self, position: Position, move: Move) -> Exchange:
        return Exchange((move, *self.settle(after(position, move)).moves))

    def follow(self, position: Position, line: Sequence[Move]) -> Exchange:
        """The part of a line in which the opponent only ever captures, played to its end if the line stops short."""
        moves = [line[0]]
        position = after(position, line[0])
        for move in line[1:]:
            following = after(position, move)
            # Some shots give twice, so the mover may put in a plain move that forces another capture.
            if not move.captures and (len(moves) % 2 or not self._gives_to_gain(position, line[len(moves) :])):
                break
            moves.append(move)
            position = following
        return Exchange((*moves, *self.settle(position).moves))

    def _gives_to_gain(self, position: Position, line: Sequence[Move]) -> bool:
        return self.follow(position, line).gain > 0

    def shots(self, position: Position) -> Iterator[Exchange]:
        """The shots open to the side to move that need only one piece to be offered."""
        return (run for move in legal_moves(position) if (run := self.play(position, move)).is_shot)

    def must_crown(self, position: Position, square: int) -> bool:
        """Whether the man on `square` crowns by running on, whatever its opponent, who is to move, does."""
        return all(
            square not in reply.captures and self._runs_on(after(position, reply), square)
            for reply in legal_moves(position)
        )

    def _runs_on(self, position: Position, square: int) -> bool:
        self._visit()
        for move in legal_moves(position):
            if move.path[0] == square:
                if move.crowns or self.must_crown(after(position, move), move.path[-1]):
                    return True
            elif move.captures and self.must_crown(after(position, move), square):
                return True
        return False
