"""A game as PDN holds it, and what can be wrong with one."""

from collections.abc import Mapping
from typing import NamedTuple

from service.rules import Move, Position, Result
from service.rules.errors import Refusal


class GameRecord(NamedTuple):
    tags: Mapping[str, str]
    start: Position
    moves: tuple[Move, ...]
    result: Result | None


class Fault(NamedTuple):
    """Why one record can't be read. `code` is one of the API's error codes."""

    code: str
    detail: str
    line: int
    ply: int | None = None
    move: str | None = None  # as written


class BadRecord(Exception):
    """Ends the reading of one record, and of no other."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.detail)
        self.fault = fault


class InvalidPdn(Refusal):
    code = "invalid_pdn"


class PdnTooLarge(Refusal):
    code = "too_large"
