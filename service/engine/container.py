"""The header on the files that the engine ships: what the file is, its version, its shape and a hash."""

import hashlib
import struct
from collections.abc import Sequence

_HEADER = struct.Struct("<4sHH32s")  # the kind, the version, how many numbers the shape has, and the SHA-256


def pack(kind: bytes, version: int, shape: Sequence[int], content: bytes) -> bytes:
    body = struct.pack(f"<{len(shape)}I", *shape) + content
    return _HEADER.pack(kind, version, len(shape), hashlib.sha256(body).digest()) + body


def unpack(file: bytes, kind: bytes, version: int) -> tuple[tuple[int, ...], bytes]:
    """The shape and the content. Raises ValueError, with the cause, for anything but a sound file of this kind."""
    if len(file) < _HEADER.size or not file.startswith(kind):
        raise ValueError(f"This is not a {kind.decode()} file.")
    _, found, dimensions, digest = _HEADER.unpack_from(file)
    if found != version:
        raise ValueError(f"This {kind.decode()} file is of version {found}, and the engine reads version {version}.")
    body = file[_HEADER.size :]
    if hashlib.sha256(body).digest() != digest:
        raise ValueError(f"This {kind.decode()} file is damaged: its hash does not match.")
    return struct.unpack_from(f"<{dimensions}I", body), body[4 * dimensions :]
