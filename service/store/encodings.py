"""Lets a PostgreSQL database in any encoding, such as LATIN1, hold all of Unicode.

A character that the encoding lacks is stored as a mark and five digits, which are all control characters. So stored
text is never mistaken for one, and a search never matches part of one. This is a stored format, and cannot change.
"""

import codecs
import json
import re
from functools import lru_cache
from typing import Any
from weakref import WeakKeyDictionary

import psycopg
from psycopg.types.json import set_json_dumps
from sqlalchemy import Dialect, Text, TypeDecorator

_MARK = "\x01"
_DIGITS = "".join(map(chr, range(0x0E, 0x20)))
_PLACES = [len(_DIGITS) ** power for power in reversed(range(5))]
_ESCAPE = re.compile(f"{_MARK}([{_DIGITS}]{{5}})")

_narrow_codecs = WeakKeyDictionary[Dialect, str]()  # for each engine whose database needs escapes


def note_encoding(dialect: Dialect, connection: psycopg.Connection[Any]) -> None:
    """Runs first on a new connection."""
    server, client = map(connection.info.parameter_status, ("server_encoding", "client_encoding"))
    if client == "SQL_ASCII":  # it stores whatever bytes it is given, so it holds UTF-8 too
        connection.execute("SET client_encoding TO UTF8")
    codec = connection.info.encoding
    if server not in ("UTF8", "SQL_ASCII", client):  # the server converts what it is sent, and may have to refuse it
        codec = "latin-1" if (server, client) == ("LATIN1", "UTF8") else "ascii"
    if codec != "utf-8":
        _narrow_codecs[dialect] = codec
        set_json_dumps(json.dumps, connection)  # which writes JSON's own escapes


class AnyText(TypeDecorator[str]):
    """For a column that holds or is compared with users' text. It reads escapes in any database, as after a copy."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        if value is None:
            return None
        value, codec = value.replace(_MARK, _ESCAPED_MARK), _narrow_codecs.get(dialect)
        return value.encode(codec, __name__).decode(codec) if codec else value

    def process_result_value(self, value: str | None, dialect: Dialect) -> str | None:
        return _ESCAPE.sub(_character, value) if value and _MARK in value else value


@lru_cache(maxsize=4096)
def _escaped(character: str) -> str:
    return _MARK + "".join(_DIGITS[ord(character) // place % len(_DIGITS)] for place in _PLACES)


def _character(escape: re.Match[str]) -> str:
    return chr(sum(_DIGITS.index(digit) * place for digit, place in zip(escape[1], _PLACES, strict=True)))


def _escape_what_failed(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(_escaped, error.object[error.start : error.end])), error.end


_ESCAPED_MARK = _escaped(_MARK)
codecs.register_error(__name__, _escape_what_failed)
