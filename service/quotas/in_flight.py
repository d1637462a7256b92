"""What each client holds in this worker at the moment: requests under way, and answers that it has not yet read."""

from dataclasses import dataclass
from weakref import WeakValueDictionary

from service.quotas.limits import MEGABYTE, RateLimited
from service.settings import Settings

MOST_REQUESTS = 1000  # besides the streams and long polls that the client may have open
MOST_UNREAD_MEGABYTES = 32


@dataclass
class Held:
    """Each request under way enters its client's."""

    most_requests: int | None  # None where limits are off
    requests: int = 0
    unread_bytes: int = 0

    def __enter__(self) -> "Held":
        self.requests += 1
        return self

    def __exit__(self, *_: object) -> None:
        self.requests -= 1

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
        self._held = WeakValueDictionary[str, Held]()

    def of(self, client: str) -> Held:
        return self._held.get(client) or self._held.setdefault(client, Held(self._most_requests))
