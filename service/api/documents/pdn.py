"""The report on an imported PDN file."""

from collections.abc import Iterator, Sequence

from service.api.documents import Document
from service.api.documents.history import record_history
from service.api.documents.positions import result_document
from service.notation.fen import write_fen
from service.notation.pdn import Fault, ParsedRecord
from service.notation.squares import Notation
from service.play.archives.importing import Stored

# A ply of a history takes forty times the room that it did in the file.
MAX_HISTORY_PLIES = 60_000
NOTE_CHARACTERS_A_PLY = 6


def import_document(records: Sequence[ParsedRecord], stored: Sequence[Stored], token: str | None) -> Document:
    """A dry run has no token. The `games` are made as they are encoded, since there may be thousands."""
    refused = sum(record.game is None for record in records)
    games = _record_documents(records, stored, 0 if token else MAX_HISTORY_PLIES)
    return {"accepted": len(records) - refused, "refused": refused, "games": games, "token": token}


def _record_documents(records: Sequence[ParsedRecord], stored: Sequence[Stored], room: int) -> Iterator[Document]:
    for index, (record, outcome) in enumerate(zip(records, stored, strict=True), 1):
        history: Document = {"comment": None, "history": None}
        if (game := record.game) and room > 0:
            history = record_history(game)
            room -= len(game.moves) + len(game.annotations.text) // NOTE_CHARACTERS_A_PLY
        yield _record_document(index, record, outcome) | history


def _record_document(index: int, record: ParsedRecord, stored: Stored) -> Document:
    game, state = record.game, record.state
    return {
        "index": index,
        "line": record.line,
        "id": stored.id,
        "duplicate": stored.is_duplicate,
        "tags": record.tags,
        "variant": game and game.start.variant.rule_set,
        "start_fen": game and write_fen(game.start),
        "moves": Notation.USUAL.of(game.start.variant).moves(game.moves) if game else [],
        "fen": state and write_fen(state.position),
        "result": game and result_document(game.result),
        "warnings": record.warnings,
        "error": record.fault and _fault_document(record.fault),
    }


def _fault_document(fault: Fault) -> Document:
    place = f"Line {fault.line}, ply {fault.ply}" if fault.ply else f"Line {fault.line}"
    return fault._asdict() | {"detail": f"{place}: {fault.detail}"}
