"""A game as PDN holds it, and what can be wrong with one."""

from collections.abc import Mapping
from itertools import accumulate
from typing import NamedTuple

from service.notation.pdn.annotations import NO_ANNOTATIONS, Annotations
from service.rules import GameState, Move, Position, Result, after
from service.rules.errors import Refusal


class GameRecord(NamedTuple):
    tags: Mapping[str, str]
    start: Position
    moves: tuple[Move, ...]
    result: Result | None
    annotations: Annotations = NO_ANNOTATIONS


class Fault(NamedTuple):
    """Why one record can't be read. `code` is one of the API's error codes."""

    code: str
    detail: str
    line: int
    ply: int | None = None
    move: str | None = None  # as written


class ParsedRecord(NamedTuple):
    """One record of a file: a game, or a fault.

    A file's records are all held at once, so this keeps only the position from which `state` can be made again.
    """

    line: int
    tags: dict[str, str]
    warnings: list[str]
    game: GameRecord | None = None
    resume: Position | None = None  # from which the draw counts run
    quiet_plies: int = 0
    fault: Fault | None = None

    @property
    def state(self) -> GameState | None:
        """The state at the game's end."""
        if not self.game or not self.resume:
            return None
        quiet_moves = self.game.moves[len(self.game.moves) - self.quiet_plies :]
        *earlier, position = accumulate(quiet_moves, after, initial=self.resume)
        return GameState(position, tuple(earlier), quiet_moves)

    @property
    def stored_bytes(self) -> int:
        """The size of its tags and notes."""
        notes = self.game.annotations.text if self.game else ""
        return len("".join([*self.tags, *self.tags.values(), notes]).encode())


class BadRecord(Exception):
    """Ends the reading of one record, and of no other."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.detail)
        self.fault = fault


class InvalidPdn(Refusal):
    code = "invalid_pdn"


class PdnTooLarge(Refusal):
    code = "too_large"
