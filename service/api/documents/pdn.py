"""The report on an imported PDN file."""

from collections.abc import Sequence

import orjson

from service.api.documents import Document
from service.api.documents.positions import result_document
from service.notation.fen import write_fen
from service.notation.moves import write_move
from service.notation.pdn import Fault, ParsedRecord
from service.play.importing import Stored
from service.play.timeslices import sliced


def import_document(records: Sequence[ParsedRecord], stored: Sequence[Stored], token: str | None) -> Document:
    refused = sum(record.game is None for record in records)
    return {"accepted": len(records) - refused, "refused": refused, "games": _encoded(records, stored), "token": token}


def _encoded(records: Sequence[ParsedRecord], stored: Sequence[Stored]) -> orjson.Fragment:
    """One record at a time, because encoding thousands at once would hold up the worker."""
    items = bytearray()
    for index, (record, outcome) in enumerate(sliced(zip(records, stored, strict=True)), 1):
        items += orjson.dumps(_record_document(index, record, outcome)) + b","
    return orjson.Fragment(b"[" + items[:-1] + b"]")


def _record_document(index: int, record: ParsedRecord, stored: Stored) -> Document:
    game, state = record.game, record.state
    return {
        "index": index,
        "line": record.line,
        "id": stored.id,
        "duplicate": stored.is_duplicate,
        "tags": record.tags,
        "start_fen": game and write_fen(game.start),
        "moves": list(map(write_move, game.moves)) if game else [],
        "fen": state and write_fen(state.position),
        "result": game and result_document(game.result),
        "warnings": record.warnings,
        "error": record.fault and _fault_document(record.fault),
    }


def _fault_document(fault: Fault) -> Document:
    place = f"Line {fault.line}, ply {fault.ply}" if fault.ply else f"Line {fault.line}"
    return fault._asdict() | {"detail": f"{place}: {fault.detail}"}
