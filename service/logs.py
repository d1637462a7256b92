"""Logs, as one JSON object a line on standard error."""

import logging
import sys
from contextlib import suppress
from contextvars import ContextVar
from datetime import UTC, datetime
from typing import Any

import orjson

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        texts = {"message": record.getMessage()}
        if record.exc_info:
            texts["exception"] = self.formatException(record.exc_info)
        # An exception may quote a lone surrogate, which is not JSON.
        fields = {name: text.encode(errors="backslashreplace").decode() for name, text in texts.items()}
        return _line(record.levelname.lower(), record.name, fields)


def configure(level: str = "warning") -> None:
    """Libraries are heard only when something is wrong."""
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter())
    logging.basicConfig(handlers=[handler], level=max(logging.WARNING, logging.getLevelNamesMapping()[level.upper()]))
    logging.getLogger("service").setLevel(level.upper())
    logging.captureWarnings(True)


def write(logger: logging.Logger, level: int, fields: dict[str, Any]) -> None:
    """For the line that every request gets, where a LogRecord would cost several times as much."""
    if logger.isEnabledFor(level):
        with suppress(OSError):  # a full disk must not fail the request
            sys.stderr.write(_line(logging.getLevelName(level).lower(), logger.name, fields) + "\n")


def _line(level: str, logger: str, fields: dict[str, Any]) -> str:
    entry = {"time": datetime.now(UTC), "level": level, "logger": logger, "request_id": request_id.get(), **fields}
    return orjson.dumps(entry, option=orjson.OPT_UTC_Z).decode()
