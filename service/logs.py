"""Logs, as one JSON object a line on standard error."""

import logging
from contextvars import ContextVar
from datetime import UTC, datetime

import orjson

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)


class JsonFormatter(logging.Formatter):
    """A record's `fields`, if it has any, stand in place of its message."""

    def format(self, record: logging.LogRecord) -> str:
        fields = getattr(record, "fields", None) or {"message": _encodable(record.getMessage())}
        if record.exc_info:
            fields["exception"] = _encodable(self.formatException(record.exc_info))
        source = {"level": record.levelname.lower(), "logger": record.name, "request_id": request_id.get()}
        return orjson.dumps({"time": datetime.now(UTC), **source, **fields}, option=orjson.OPT_UTC_Z).decode()


def _encodable(text: str) -> str:
    """An exception may quote a lone surrogate, which JSON cannot hold."""
    return text.encode(errors="backslashreplace").decode()


def configure(level: str = "warning") -> None:
    """Libraries are heard only when something is wrong."""
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter())
    logging.basicConfig(handlers=[handler], level=max(logging.WARNING, logging.getLevelNamesMapping()[level.upper()]))
    logging.getLogger("service").setLevel(level.upper())
    logging.logThreads = logging.logProcesses = logging.logMultiprocessing = False  # no line shows them
    logging.captureWarnings(True)
