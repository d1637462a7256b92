"""Reads an uploaded file: the whole body, or the one part of a multipart form."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import SpooledTemporaryFile
from weakref import WeakValueDictionary

from flask import g, request
from werkzeug.sansio.multipart import Data, Epilogue, Field, File, MultipartDecoder

from service.api.context import anyone, until_sent
from service.api.errors import InvalidFields, MalformedBody
from service.api.parsing import receive
from service.play.caller import digest
from service.play.errors import Busy
from service.timeslices import wait_for_turn

UPLOAD_SECONDS = 120
_ENVELOPE_BYTES = 4096
_LARGE_BYTES = 256 * 1024
_TURN_SECONDS = 60
_AT_ONCE = {"large": threading.Semaphore(2), "small": threading.Semaphore(4)}
_own_turns = WeakValueDictionary[tuple[str, str], threading.Semaphore]()  # by client and size, while in use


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
    until_sent().enter_context(_holding(_own_turns.setdefault((client, kind), threading.Semaphore()), give_up))
    with _holding(_AT_ONCE[kind], give_up):
        wait_for_turn()
        yield


@contextmanager
def _holding(turns: threading.Semaphore, give_up: float) -> Iterator[None]:
    if not turns.acquire(timeout=max(0, give_up - time.monotonic())):
        raise Busy("Other imports are under way: try again shortly.")
    try:
        yield
    finally:
        turns.release()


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
