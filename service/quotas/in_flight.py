"""What each client holds in this worker at the moment: requests under way, and answers that it has not yet read."""

from dataclasses import dataclass
from weakref import WeakValueDictionary

from service.quotas.limits import MEGABYTE, Quotas, RateLimited
from service.settings import Settings

MOST_REQUESTS = 1000  # besides the streams and long polls that the client may have open
MOST_UNREAD_MEGABYTES = 32


@dataclass
class Held:
    """Each request under way enters its client's."""

    who: str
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
            raise RateLimited(self.who, f"{self.most_requests:,} requests at once")
        if self.most_requests and self.unread_bytes > MOST_UNREAD_MEGABYTES * MEGABYTE:
            raise RateLimited(self.who, f"{MOST_UNREAD_MEGABYTES} MB of answers left unread")


class InFlight:
    def __init__(self, settings: Settings) -> None:
        self._enforced = settings.rate_limit
        self._held = WeakValueDictionary[str, Held]()

    def of(self, quotas: Quotas) -> Held:
        if held := self._held.get(quotas.client):
            return held
        most = MOST_REQUESTS + quotas.own.settings.waits_at_once if self._enforced else None
        return self._held.setdefault(quotas.client, Held(quotas.own.who, most))
