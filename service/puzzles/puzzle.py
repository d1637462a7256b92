"""One puzzle, and its row in the collection's file."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from hashlib import blake2b
from string import ascii_letters
from typing import NamedTuple, Self

from service.notation.fen import read_fen, write_fen
from service.notation.moves import replay, write_move
from service.rules import ENGLISH, GameState, Move, Outcome, Position, Variant, after, legal_moves

GOALS = (Outcome.WIN, Outcome.DRAW)
DIFFICULTIES = range(1, 6)
_NO_REFUTATION = "."


class PuzzleTheme(StrEnum):
    SHOT = "shot"
    SACRIFICE = "sacrifice"
    FORK = "fork"
    BREECHES = "breeches"
    TRAP = "trap"
    ZUGZWANG = "zugzwang"
    BLOCK = "block"
    ENDING = "ending"
    SAVE = "save"


class Puzzle(NamedTuple):
    """The position and the moves stay as text until they are asked for, so that the collection is quick to open."""

    id: str
    fen: str
    goal: Outcome
    themes: tuple[PuzzleTheme, ...]
    difficulty: int
    solution: tuple[str, ...]  # the moves of both sides, from the solver's first to the solver's last
    # For each of the solver's turns, a letter for each legal move: its refutation's place among the legal replies.
    refutations: tuple[str, ...]
    variant: Variant = ENGLISH  # that of its file, and so no part of its row

    @classmethod
    def of(
        cls,
        start: Position,
        goal: Outcome,
        themes: Iterable[PuzzleTheme],
        difficulty: int,
        solution: Sequence[Move],
        refutations: Sequence[Mapping[Move, Move]],
    ) -> Self:
        """The id comes from the position alone, so that no later mining can give it to another puzzle."""
        fen, position, words = write_fen(start), start, []
        for ply, move in enumerate(solution):
            if ply % 2 == 0:
                words.append(_word(position, refutations[ply // 2]))
            position = after(position, move)
        id_ = blake2b(
            fen.encode(), digest_size=4, person=b"" if start.variant is ENGLISH else start.variant.name.encode()
        ).hexdigest()
        return cls(
            id_, fen, goal, tuple(themes), difficulty, tuple(map(write_move, solution)), tuple(words), start.variant
        )

    @classmethod
    def from_row(cls, row: Sequence[str], variant: Variant) -> Self:
        id_, fen, goal, themes, difficulty, solution, refutations = row
        named = tuple(map(PuzzleTheme, themes.split()))
        return cls(
            id_,
            fen,
            Outcome(goal),
            named,
            int(difficulty),
            tuple(solution.split()),
            tuple(refutations.split()),
            variant,
        )

    def row(self) -> list[str]:
        return [" ".join(field) if isinstance(field, tuple) else str(field) for field in self[:-1]]

    @property
    def start(self) -> GameState:
        return GameState(read_fen(self.fen, self.variant))

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(replay(self.start, self.solution)[1])

    def refutation(self, ply: int, move: Move) -> Move | None:
        """The answer to a try that is made after `ply` plies of the solution, or None if the try is right."""
        position = replay(self.start, self.solution[:ply])[0].position
        letter = self.refutations[ply // 2][legal_moves(position).index(move)]
        return None if letter == _NO_REFUTATION else legal_moves(after(position, move))[ascii_letters.index(letter)]


def _word(position: Position, refutations: Mapping[Move, Move]) -> str:
    return "".join(
        ascii_letters[legal_moves(after(position, move)).index(refutations[move])]
        if move in refutations
        else _NO_REFUTATION
        for move in legal_moves(position)
    )
