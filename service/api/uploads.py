"""Reads an uploaded file: the whole body, or the one part of a multipart form."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from tempfile import SpooledTemporaryFile

from flask import g, request
from werkzeug.sansio.multipart import Data, Epilogue, Field, File, MultipartDecoder

from service.api.context import anyone, until_sent
from service.api.errors import InvalidFields, MalformedBody
from service.api.parsing import receive
from service.play.caller import digest
from service.play.errors import Busy
from service.sharing import FairSemaphore, NoPlace, wait_for_turn

UPLOAD_SECONDS = 120
_ENVELOPE_BYTES = 4096
_LARGE_BYTES = 256 * 1024
_TURN_SECONDS = 60
_AT_ONCE = {"large": FairSemaphore(2), "small": FairSemaphore(4)}
_ONE_EACH = {kind: FairSemaphore(per_client=1) for kind in _AT_ONCE}


@contextmanager
def upload(limit: int, limit_name: str) -> Iterator[bytes]:
    """A large file arrives on disk. Only a few are worked on at once, which bounds a worker's memory and delays."""
    is_form = request.mimetype == "multipart/form-data"
    quotas = anyone().quotas
    with quotas.open_connection() as renew, SpooledTemporaryFile(_LARGE_BYTES) as spool:

        def keep(piece: bytes) -> None:
            renew()
            spool.write(piece)

        try:
            receive(keep, limit + is_form * _ENVELOPE_BYTES, limit_name, UPLOAD_SECONDS)
            size = spool.tell()
            spool.seek(0)
        except OSError as error:
            raise Busy("There is no room for the upload just now: try again later.") from error
        with _turn(quotas.client, size):
            data = _form_file(spool.read()) if is_form else spool.read()
            g.content = digest(data)
            yield data


@contextmanager
def _turn(client: str, size: int) -> Iterator[None]:
    """Small files never wait for large ones, and a client's files of one size wait for each other.

    An answer can be larger than its file, so a client's next file also waits until the client has read the last answer.
    """
    kind, give_up = "small" if size < _LARGE_BYTES else "large", time.monotonic() + _TURN_SECONDS
    with ExitStack() as working:
        try:
            until_sent().enter_context(_ONE_EACH[kind].place(_TURN_SECONDS, client))
            working.enter_context(_AT_ONCE[kind].place(give_up - time.monotonic(), client))
        except NoPlace:
            raise Busy("Other imports are under way: try again shortly.") from None
        wait_for_turn()
        yield


def _form_file(body: bytes) -> bytes:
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
