"""PDN in and out."""

from collections.abc import Sequence
from typing import Any

import orjson
from flask import Response

from service.api.context import newcomer, services
from service.api.documents import Document, result_document
from service.api.replies import reply
from service.api.resource import Resource, Token
from service.api.schemas.pdn import Import, ImportQuery
from service.api.uploads import upload
from service.notation.fen import write_fen
from service.notation.moves import write_move
from service.notation.pdn import MAX_BYTES, Entry, Fault
from service.play import exporting, importing
from service.play.caller import digest
from service.play.pacing import paced

blueprint = Resource("pdn", "Games in Portable Draughts Notation. `1-0` means that Red (Black) won.")

_EXAMPLE = '[Black "Ada"]\n[White "Ben"]\n[Result "*"]\n[GameType "21"]\n\n1. 11-15 23-19 2. 8-11 *\n'
_PDN = {"text/plain": {"schema": {"type": "string"}, "example": _EXAMPLE}}
_FILE = {"type": "string", "format": "binary"}
_UPLOAD = {
    "required": True,
    "content": {
        **_PDN,
        "application/octet-stream": {"schema": _FILE},
        "multipart/form-data": {"schema": {"type": "object", "properties": {"file": _FILE}, "required": ["file"]}},
    },
}


@blueprint.operation("GET", "/v1/games/<game_id>/pdn", answer=_PDN, token=Token.OPTIONAL)
def export_game(game_id: str) -> Response:
    """Export a game as PDN"""
    return _pdn_file(exporting.export_game(services(), game_id), "game.pdn")


@blueprint.operation("GET", "/v1/matches/<match_id>/pdn", answer=_PDN, token=Token.OPTIONAL, errors=["not_allowed_now"])
def export_match(match_id: str) -> Response:
    """Export a match's games as PDN"""
    return _pdn_file(exporting.export_match(services(), match_id), "match.pdn")


def _pdn_file(text: str, name: str) -> Response:
    headers = {
        "Cache-Control": "no-store",
        "Content-Disposition": f'attachment; filename="{name}"',
        "X-Content-Type-Options": "nosniff",
    }
    return Response(text, headers=headers, mimetype="text/plain")


@blueprint.operation(
    "POST",
    "/v1/games/import",
    query=ImportQuery,
    answer=Import,
    token=Token.OPTIONAL,
    errors=["invalid_pdn"],
    requestBody=_UPLOAD,
)
def import_games(query: dict[str, Any]) -> Response:
    """Import a PDN file

    The body is the file, raw or multipart: at most 16 MB, 20,000 games and 2,000,000 plies, received within 120
    seconds. A bad record gets an `error`, and does not stop the others. Games are stored a few at a time, so an
    outage can leave some stored: repeat the request with the same token and `Idempotency-Key` to store the rest.
    """
    with upload(MAX_BYTES, "16 MB") as data:
        who, token = newcomer(digest(data))
        entries = importing.check(data)
        ids = [None] * len(entries) if query["dry_run"] else importing.store(services(), who, entries)
        games = _encoded(entries, ids)
    refused = sum(entry.game is None for entry in entries)
    counts = {"accepted": len(entries) - refused, "refused": refused}
    return reply({**counts, "games": games, "token": None if query["dry_run"] else token})


def _encoded(entries: Sequence[Entry], ids: Sequence[str | None]) -> orjson.Fragment:
    """One record at a time, because encoding thousands at once would hold up the worker."""
    items = bytearray()
    for index, (entry, game_id) in enumerate(paced(zip(entries, ids, strict=True)), 1):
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
