"""A draft is one record as it was written: its tags, main line and notes, not yet tried on a board."""

from array import array
from dataclasses import dataclass, field

from service.notation.pdn.annotations import NO_ANNOTATIONS, Annotations
from service.notation.pdn.record import Fault, InvalidPdn

_MOST_PROSE_WARNINGS = 5


@dataclass(slots=True)
class Draft:
    line: int
    tags: dict[str, str] = field(default_factory=dict)
    tag_lines: dict[str, int] = field(default_factory=dict)  # of the tags that can be at fault
    moves: list[str] = field(default_factory=list)  # up to the fault, if there is one
    move_lines: "array[int]" = field(default_factory=lambda: array("I"))
    annotations: Annotations = NO_ANNOTATIONS
    terminator: str | None = None  # the result or star after the moves
    warnings: dict[str, str] = field(default_factory=dict)  # the first of each kind
    fault: Fault | None = None

    def refuse(self, detail: str, line: int, code: str = InvalidPdn.code) -> None:
        self.fault = self.fault or Fault(code, detail, line)

    def warn(self, kind: str, detail: str, line: int) -> None:
        if not kind.startswith("prose") or len(self.warnings) < _MOST_PROSE_WARNINGS:
            self.warnings.setdefault(kind, f"Line {line}: {detail}")
