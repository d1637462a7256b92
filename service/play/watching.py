"""Waiting for a match to change: long polls and event streams. Neither holds a database connection."""

import time
from collections.abc import Callable, Iterator

from service.match import Match
from service.match.errors import NotFound
from service.play.reading import read_match, watched
from service.play.services import Services
from service.store import DatabaseUnavailable

HEARTBEAT_SECONDS = 15.0
STREAM_SECONDS = 3600.0
_OUTAGE_RETRY_SECONDS = 1.0

Connected = Callable[[], bool]  # whether the client is still there


def wait_for_change(services: Services, match_id: str, after: int, seconds: float, connected: Connected) -> Match:
    """The match as soon as its version passes `after`, or as it is when the time is up or the worker stops."""
    changes, end = services.store.changes, time.monotonic() + seconds
    with changes.watch(match_id) as watch:
        match = watched(services, services.matches.current(match_id))
        while match.version <= after and not changes.closed and (left := end - time.monotonic()) > 0:
            changed = watch.wait(match.version, min(left, HEARTBEAT_SECONDS))
            if changes.closed or not (changed or connected()):
                break
            if changed or match.pool_key:
                match = watched(services, services.matches.current(match_id))
        return match


def snapshots(services: Services, match_id: str, after: int, connected: Connected) -> Iterator[Match | None]:
    """The match whenever it is past the last version given out, and None as a heartbeat.

    It is loaded only when the reader is ready for it, so a slow reader skips to the latest.
    """
    changes, end = services.store.changes, time.monotonic() + STREAM_SECONDS
    with changes.watch(match_id) as watch:
        version, look = 0, True
        while not changes.closed and (left := end - time.monotonic()) > 0:
            try:
                match = read_match(services, match_id) if look else None
            except NotFound:
                return
            except DatabaseUnavailable:
                # Hold on: a browser that reconnected now would get an error, and then it never tries again.
                yield None
                time.sleep(_OUTAGE_RETRY_SECONDS)
                continue
            yield match if match and match.version > max(version, after) else None
            version = match.version if match else version
            changed = watch.wait(version, min(left, HEARTBEAT_SECONDS))
            if not (changed or connected()):
                return
            look = changed or bool(match and match.pool_key)
