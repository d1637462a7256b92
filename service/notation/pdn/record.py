"""A game as PDN holds it, and what can be wrong with one."""

from array import array
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from service.notation.pdn.annotations import NO_ANNOTATIONS, Annotations
from service.rules import GameState, Move, Position, Result, after
from service.rules.errors import Refusal

_MOST_PROSE_WARNINGS = 5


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


@dataclass(slots=True)
class Draft:
    """One record as it was written: its tags, main line and notes, not yet tried on a board."""

    line: int
    tags: dict[str, str] = field(default_factory=dict)
    tag_lines: dict[str, int] = field(default_factory=dict)  # of the tags that can be at fault
    moves: list[str] = field(default_factory=list)  # up to the fault, if there is one
    move_lines: "array[int]" = field(default_factory=lambda: array("I"))
    annotations: Annotations = NO_ANNOTATIONS
    terminator: str = ""  # the result or star after the moves
    warnings: dict[str, str] = field(default_factory=dict)  # the first of each kind
    fault: Fault | None = None

    def refuse(self, detail: str, line: int, code: str = InvalidPdn.code) -> None:
        self.fault = self.fault or Fault(code, detail, line)

    def warn(self, kind: str, detail: str, line: int) -> None:
        if not kind.startswith("prose") or len(self.warnings) < _MOST_PROSE_WARNINGS:
            self.warnings.setdefault(kind, f"Line {line}: {detail}")
