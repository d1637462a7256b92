"""Following a match: reads, long polls and event streams. Waiting holds no database connection."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress

from service.match import Change, Match, seating
from service.match.errors import NotFound
from service.play.caller import Caller
from service.play.services import Services
from service.store import Conflict, DatabaseUnavailable

HEARTBEAT_SECONDS = 15.0
STREAM_SECONDS = 3600.0
_OUTAGE_RETRY_SECONDS = 1.0

Connected = Callable[[], bool]  # whether the client is still there


def look_at(services: Services, match_id: str) -> Match:
    """Reads a match for someone who is following it. If it is a seek, their interest keeps it on offer."""
    return keep_on_offer(services, services.matches.current(match_id))


def keep_on_offer(services: Services, match: Match) -> Match:
    renewed = seating.renewed(match, services.now())
    if renewed is not match:
        with suppress(Conflict):  # someone else has renewed it, or joined it
            services.matches.commit([Change(match, renewed)])
    return renewed


def wait_for_change(
    services: Services, caller: Caller, match_id: str, after: int, seconds: float, connected: Connected
) -> Match:
    """The match as soon as its version passes `after`, or as it is when the time is up or the worker stops."""
    notifier, end = services.store.notifier, time.monotonic() + seconds
    with caller.quotas.open_connection(), notifier.watch(match_id) as watch:
        match = look_at(services, match_id)
        while match.version <= after and not notifier.closed and (left := end - time.monotonic()) > 0:
            changed = watch.wait(match.version, min(left, HEARTBEAT_SECONDS))
            if notifier.closed or not (changed or connected()):
                break
            if changed or match.pool_key:
                match = look_at(services, match_id)
        return match


def snapshots(services: Services, match_id: str, after: int, connected: Connected) -> Iterator[Match | None]:
    """The match whenever it is past the last version given out, and None as a heartbeat.

    It is loaded only when the reader is ready for it, so a slow reader skips to the latest.
    """
    notifier, end = services.store.notifier, time.monotonic() + STREAM_SECONDS
    with notifier.watch(match_id) as watch:
        version, look = 0, True
        while not notifier.closed and (left := end - time.monotonic()) > 0:
            try:
                match = look_at(services, match_id) if look else None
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
