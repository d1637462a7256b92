"""Reads an uploaded file: the whole body, or the one part of a multipart form."""

from flask import request
from werkzeug.sansio.multipart import Data, Epilogue, Field, File, MultipartDecoder

from service.api.errors import InvalidFields, MalformedBody
from service.api.incoming import read_bytes

UPLOAD_SECONDS = 120
_ENVELOPE_BYTES = 4096


def read_upload(limit: int, limit_name: str) -> bytes:
    if request.mimetype != "multipart/form-data":
        return read_bytes(limit, limit_name, UPLOAD_SECONDS)
    body = read_bytes(limit + _ENVELOPE_BYTES, limit_name, UPLOAD_SECONDS)
    try:
        return _only_part(body, request.mimetype_params["boundary"].encode())
    except (KeyError, ValueError):
        raise MalformedBody("The multipart form is malformed: send the file as `-F file=@games.pdn` does.") from None


def _only_part(body: bytes, boundary: bytes) -> bytes:
    """As bytes even if it has no file name, where Flask's form would decode it as UTF-8."""
    decoder = MultipartDecoder(boundary)
    decoder.receive_data(body)
    decoder.receive_data(None)
    names: list[str] = []
    pieces = []
    while not isinstance(event := decoder.next_event(), Epilogue):
        if isinstance(event, Data):
            pieces.append(event.data)
        elif isinstance(event, Field | File):
            names.append((event.name or "body")[:100])
            if len(names) > 1:
                advice = "Send one file and nothing else: options such as `dry_run` go in the URL."
                raise InvalidFields({name: [advice] for name in names if name != "file"} or {"file": [advice]})
    return b"".join(pieces)
