"""Reads an uploaded file: the whole body, or the one part of a multipart form."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import IO

from flask import request
from werkzeug.datastructures import Headers
from werkzeug.exceptions import RequestEntityTooLarge
from werkzeug.formparser import MultiPartParser

from service.api.context import anyone, until_sent
from service.api.errors import InvalidFields, MalformedBody
from service.api.parsing import receive
from service.play.errors import Busy
from service.sharing import FairSemaphore, NoPlace, wait_for_turn

UPLOAD_SECONDS = 120
_ENVELOPE_BYTES = 4096
_MAX_PARTS = 20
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
            yield _form_file(spool, size) if is_form else spool.read()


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


class _FormParser(MultiPartParser):
    def get_part_charset(self, headers: Headers) -> str:
        return "latin-1"  # which keeps the bytes of a part that has no file name, where UTF-8 would lose some


def _form_file(body: IO[bytes], size: int) -> bytes:
    parser = _FormParser(lambda *_, **__: BytesIO(), max_form_parts=_MAX_PARTS)
    try:
        texts, files = parser.parse(body, request.mimetype_params["boundary"].encode(), size)
    except (KeyError, ValueError, RequestEntityTooLarge):
        raise MalformedBody("The multipart form is malformed: send the file as `-F file=@games.pdn` does.") from None
    parts = [(name, file.read()) for name, file in files.items(multi=True)]
    # A generated Dart client adds a field that holds only the name of the file's part.
    names = {*texts, *files}
    parts += [(name, text.encode("latin-1")) for name, text in texts.items(multi=True) if text not in names]
    if len(parts) > 1:
        advice = ["Send one file and nothing else: options such as `dry_run` go in the URL."]
        raise InvalidFields({(name or "body")[:100]: advice for name, _ in parts if name != "file"} or {"file": advice})
    return b"".join(data for _, data in parts)
