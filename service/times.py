"""Times are milliseconds since the epoch inside the service, and RFC 3339 outside it."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta

Now = Callable[[], int]

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def timestamp(milliseconds: int) -> str:
    return (_EPOCH + timedelta(milliseconds=milliseconds)).isoformat(timespec="milliseconds")[:-6] + "Z"
