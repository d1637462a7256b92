"""Refusals, each under the stable code that the API reports."""

from collections.abc import Sequence
from typing import ClassVar

from service.rules.board import Move
from service.rules.variant import ENGLISH, Variant


class Refusal(Exception):
    """A request that cannot be granted. Its text names the cause and says what to do next."""

    code: ClassVar[str]


class InvalidRequest(Refusal):
    """One field's value is out of range, or does not fit with the others."""

    code = "invalid_request"

    def __init__(self, field: str, detail: str) -> None:
        super().__init__(detail)
        self.field = field


class InvalidFen(Refusal):
    code = "invalid_fen"


class MoveRefusal(Refusal):
    def __init__(self, detail: str, legal_moves: Sequence[Move] = (), variant: Variant = ENGLISH) -> None:
        super().__init__(detail)
        self.legal_moves, self.variant = tuple(legal_moves), variant


class GameOver(MoveRefusal):
    code = "game_over"


class InvalidMove(MoveRefusal):
    code = "invalid_move"


class IllegalMove(MoveRefusal):
    code = "illegal_move"


class CaptureRequired(MoveRefusal):
    code = "capture_required"


class IncompleteCapture(MoveRefusal):
    code = "incomplete_capture"


class AmbiguousMove(MoveRefusal):
    code = "ambiguous_move"

    def __init__(self, detail: str, legal_moves: Sequence[Move], candidates: Sequence[Move]) -> None:
        super().__init__(detail, legal_moves)
        self.candidates = tuple(candidates)
