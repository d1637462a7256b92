"""Turns documents into responses, with the headers that say how they may be cached."""

from base64 import urlsafe_b64encode
from collections.abc import Iterable, Iterator
from hashlib import blake2b
from typing import Any

import orjson
from flask import Response, request

from service.api.context import services
from service.api.documents import Document
from service.api.documents.matches import game_document, match_document
from service.match import Match
from service.notation.squares import Notation
from service.play.caller import Caller
from service.play.matches.reading import GameView
from service.sharing import sliced
from service.store import Cursor

JSON = "application/json"
_PIECE_BYTES = 128 * 1024
_NO_STORE = {"Cache-Control": "no-store"}


def uncached(document: Document) -> Response:
    return Response(orjson.dumps(document), headers=_NO_STORE, content_type=JSON)


def uncached_long(document: Document, name: str) -> Response:
    pieces = _in_pieces(document, name)
    return Response(pieces, headers=_NO_STORE | {"Content-Length": str(sum(map(len, pieces)))}, content_type=JSON)


def cacheable_long(document: Document, name: str) -> Response:
    return cacheable(b"".join(_in_pieces(document, name)))


def _in_pieces(document: Document, name: str) -> list[bytes]:
    """For a document whose member `name` yields many items. They are encoded one by one, with pauses in between."""
    head, tail = orjson.dumps(document | {name: orjson.Fragment(b"[\0]")}).split(b"\0")  # JSON has no other NUL
    pieces, piece = [], bytearray(head)
    for index, item in enumerate(sliced(document[name])):
        if len(piece) > _PIECE_BYTES:
            pieces.append(bytes(piece))
            piece.clear()
        piece += b"," * (index > 0) + orjson.dumps(item)
    return [*pieces, bytes(piece + tail)]


def cacheable(content: Document | bytes, content_type: str = JSON) -> Response:
    """For an answer that depends on the URL alone."""
    body = content if isinstance(content, bytes) else orjson.dumps(content)
    tag = blake2b(body, digest_size=12).hexdigest()
    return _tagged(body, 200, tag, content_type, {"Cache-Control": "public, max-age=3600"})


def versioned(document: Document, version: int, status: int = 200) -> Response:
    """Never stored, because a copy's clock would stand still. A client may still send If-None-Match itself."""
    return _tagged(orjson.dumps(document), status, str(version), JSON, _NO_STORE | {"Vary": "Authorization"})


def _tagged(body: bytes, status: int, tag: str, content_type: str, headers: dict[str, str]) -> Response:
    environ = request.environ
    conditional = "HTTP_IF_NONE_MATCH" in environ and environ["REQUEST_METHOD"] in ("GET", "HEAD")
    if conditional and request.if_none_match.contains_weak(tag):
        status = 304
    return Response(body, status, headers | {"ETag": f'"{tag}"'}, content_type=content_type)


def game_response(
    view: GameView, caller: Caller, status: int = 200, notation: Notation = Notation.USUAL, **more: Any
) -> Response:
    document = game_document(view.match, view.game, caller.owner, services().now(), notation) | more
    return _located(versioned(document, view.match.version, status), f"/v1/games/{document['id']}")


def match_response(
    match: Match, caller: Caller, status: int = 200, notation: Notation = Notation.USUAL, **more: Any
) -> Response:
    document = match_document(match, caller.owner, services().now(), notation) | more
    return _located(versioned(document, match.version, status), f"/v1/matches/{match.id}")


def _located(response: Response, path: str) -> Response:
    if response.status_code == 201:
        response.headers["Location"] = request.script_root + path
    return response


def pdn_file(text: str | Iterator[str], name: str) -> Response:
    headers = _NO_STORE | {"Content-Disposition": f'attachment; filename="{name}"', "X-Content-Type-Options": "nosniff"}
    return Response(text, headers=headers, mimetype="text/plain")


def no_content() -> Response:
    response = Response(status=204)
    del response.headers["Content-Type"]
    return response


def page_response(items: Iterable[Document], last: Cursor | None) -> Response:
    cursor = last and urlsafe_b64encode(".".join(map(str, last)).encode()).rstrip(b"=").decode()
    return uncached_long({"items": items, "next_cursor": cursor}, "items")
