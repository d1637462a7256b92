"""Portable Draughts Notation: bytes -> tokens -> drafts -> game records, and records back to text."""

from service.notation.pdn.reader import MAX_BYTES, Entry, read_pdn
from service.notation.pdn.record import Fault, GameRecord, InvalidPdn, PdnTooLarge
from service.notation.pdn.tags import player_name
from service.notation.pdn.writer import write_pdn

__all__ = [
    "MAX_BYTES",
    "Entry",
    "Fault",
    "GameRecord",
    "InvalidPdn",
    "PdnTooLarge",
    "player_name",
    "read_pdn",
    "write_pdn",
]
