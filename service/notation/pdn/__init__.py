"""Portable Draughts Notation: bytes -> tokens -> drafts -> game records, and records back to text."""

from service.notation.pdn.annotations import NO_ANNOTATIONS, Annotations
from service.notation.pdn.reader import MAX_BYTES, read_pdn
from service.notation.pdn.record import Fault, GameRecord, InvalidPdn, ParsedRecord, PdnTooLarge
from service.notation.pdn.tags import player_name
from service.notation.pdn.writer import write_pdn

__all__ = [
    "MAX_BYTES",
    "NO_ANNOTATIONS",
    "Annotations",
    "Fault",
    "GameRecord",
    "InvalidPdn",
    "ParsedRecord",
    "PdnTooLarge",
    "player_name",
    "read_pdn",
    "write_pdn",
]
