"""What a picture shows, whichever way it is drawn."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from service.languages import DEFAULT_LANGUAGE, Message
from service.notation.squares import Notation
from service.rules import Color, GameState, Move, Result, coordinates

# What a terminal would obey, what XML forbids, and what would turn the rest of a line around.
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True, slots=True)
class Scene:
    state: GameState
    orientation: Color = Color.WHITE  # the side at the bottom
    earlier: tuple[Move, ...] = ()  # the last moves that led here, as far as they are known
    square: int | None = None  # show where this piece can go
    hint: Move | None = None
    hint_reasons: tuple[Message, ...] = ()
    lit: frozenset[int] = frozenset()  # the squares that the hint's reasons point to
    arrows: tuple[tuple[int, ...], ...] = ()  # paths of the caller's own, legal or not
    names: Mapping[Color, str | None] = field(default_factory=dict)
    declared_result: Result | None = None  # one that the board cannot show, such as a resignation
    notation: Notation = Notation.NUMERIC
    language: str = DEFAULT_LANGUAGE

    @property
    def last_move(self) -> Move | None:
        return self.earlier[-1] if self.earlier else None

    @property
    def result(self) -> Result | None:
        return self.declared_result or self.state.result

    @property
    def choices(self) -> list[Move]:
        """The moves of the piece on `square`."""
        return [] if self.result else [move for move in self.state.legal_moves if move.path[0] == self.square]

    def cell(self, square: int) -> tuple[int, int]:
        """(row, column) from the top left of the picture."""
        row, column = coordinates(square, self.state.position.variant)
        return (row, column) if self.orientation is Color.WHITE else (7 - row, 7 - column)

    def name(self, color: Color) -> str:
        return _NOT_TEXT.sub("\ufffd", self.names.get(color) or "")
