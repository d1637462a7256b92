"""The report on an imported PDN file."""

from collections.abc import Sequence

import orjson

from service.api.documents import Document
from service.api.documents.positions import result_document
from service.notation.fen import write_fen
from service.notation.moves import write_move
from service.notation.pdn import Entry, Fault
from service.play.timeslices import sliced


def import_document(entries: Sequence[Entry], ids: Sequence[str | None], token: str | None) -> Document:
    refused = sum(entry.game is None for entry in entries)
    return {"accepted": len(entries) - refused, "refused": refused, "games": _encoded(entries, ids), "token": token}


def _encoded(entries: Sequence[Entry], ids: Sequence[str | None]) -> orjson.Fragment:
    """One record at a time, because encoding thousands at once would hold up the worker."""
    items = bytearray()
    for index, (entry, game_id) in enumerate(sliced(zip(entries, ids, strict=True)), 1):
        items += orjson.dumps(_entry_document(index, entry, game_id)) + b","
    return orjson.Fragment(b"[" + items[:-1] + b"]")


def _entry_document(index: int, entry: Entry, game_id: str | None) -> Document:
    game = entry.game
    return {
        "index": index,
        "line": entry.line,
        "id": game_id,
        "tags": entry.tags,
        "start_fen": game and write_fen(game.start),
        "moves": list(map(write_move, game.moves)) if game else [],
        "fen": entry.state and write_fen(entry.state.position),
        "result": game and result_document(game.result),
        "warnings": entry.warnings,
        "error": entry.fault and _fault_document(entry.fault),
    }


def _fault_document(fault: Fault) -> Document:
    place = f"Line {fault.line}, ply {fault.ply}" if fault.ply else f"Line {fault.line}"
    return fault._asdict() | {"detail": f"{place}: {fault.detail}"}
