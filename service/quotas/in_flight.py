"""What each client holds in this worker at the moment: requests under way, and answers that it has not yet read."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from service.quotas.limits import MEGABYTE, RateLimited
from service.settings import Settings

MOST_REQUESTS = 1000  # besides the streams and long polls that the client may have open
MOST_UNREAD_MEGABYTES = 32


@dataclass(slots=True)
class Held:
    most_requests: int | None  # None where limits are off
    requests: int = 0
    unread_bytes: int = 0

    @property
    def too_many(self) -> bool:
        return self.most_requests is not None and self.requests > self.most_requests

    def check(self) -> None:
        if self.too_many:
            raise RateLimited(f"{self.most_requests:,} requests at once")
        if self.most_requests and self.unread_bytes > MOST_UNREAD_MEGABYTES * MEGABYTE:
            raise RateLimited(f"{MOST_UNREAD_MEGABYTES} MB of answers left unread")


class InFlight:
    def __init__(self, settings: Settings) -> None:
        self._most_requests = MOST_REQUESTS + settings.waits_at_once if settings.rate_limit else None
        self._held: dict[str, Held] = {}

    @contextmanager
    def request(self, client: str) -> Iterator[Held]:
        held = self._held.setdefault(client, Held(self._most_requests))
        held.requests += 1
        try:
            yield held
        finally:
            held.requests -= 1
            if not held.requests:
                self._held.pop(client, None)
