"""The rate limits, and one client's quotas under them."""

import time
from base64 import urlsafe_b64encode
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from enum import StrEnum, auto
from functools import lru_cache
from hashlib import sha256
from ipaddress import IPv6Address, ip_address, ip_network
from typing import NamedTuple
from urllib.parse import urlsplit

from service.metrics import WAITING
from service.quotas.counters import Counters
from service.rules.errors import Refusal
from service.settings import Settings

MEGABYTE = 1 << 20
ROW_BYTES = 700  # about the most that a player's row, a replaced token or an idempotency key takes, with its indexes
_MINUTE, _DAY = 60, 86_400
_AT_ONCE_RETRY_SECONDS = 5


class Quota(StrEnum):
    REQUESTS = auto()
    MATCHES = auto()
    SEARCH = auto()  # in milliseconds
    REPLIES = auto()  # the computer's thinking, counted apart so that asking for hints never stops a game
    UNATTENDED = auto()  # its thinking where no person is waiting, counted apart for the same reason
    WRONG_CODES = auto()
    IMPORTED_GAMES = auto()
    STORED_BYTES = auto()


class RateLimited(Refusal):
    code = "rate_limited"

    def __init__(self, limit: str, retry_after: int = _AT_ONCE_RETRY_SECONDS) -> None:
        super().__init__(f"This address has reached its limit of {limit}: try again in {retry_after:,} s.")
        self.retry_after = retry_after


class WorkerFull(Refusal):
    code = "busy"

    def __init__(self, most: int) -> None:
        super().__init__("This node has no room for another waiting client: try again shortly.")
        self.cause = f"{most:,} streams, long polls and uploads are open in this worker"


class _Rate(NamedTuple):
    amount: int
    seconds: int
    name: str


class Limits:
    def __init__(self, settings: Settings) -> None:
        def rate(amount: int, name: str, seconds: int = _MINUTE, scale: int = 1) -> _Rate:
            return _Rate(amount * scale, seconds, f"{amount:,} {name} a {'day' if seconds == _DAY else 'minute'}")

        self.settings = settings
        self.counters = Counters(settings.redis_url)
        self.open_connections = 0
        self.most_open_connections = settings.waits_per_worker  # gunicorn's worker may lower it to fit its sockets
        self.rates = {
            Quota.REQUESTS: rate(settings.requests_per_minute, "requests"),
            Quota.MATCHES: rate(settings.matches_per_minute, "new matches"),
            Quota.SEARCH: rate(settings.search_seconds_per_minute, "s of search", scale=1000),
            Quota.REPLIES: rate(settings.search_seconds_per_minute, "s of the computer's thinking", scale=1000),
            Quota.UNATTENDED: rate(settings.search_seconds_per_minute, "s of unattended play", scale=1000),
            Quota.WRONG_CODES: rate(settings.wrong_codes_per_minute, "wrong room codes"),
            Quota.IMPORTED_GAMES: rate(settings.imported_games_per_day, "imported games", _DAY),
            Quota.STORED_BYTES: rate(settings.stored_megabytes_per_day, "MB stored", _DAY, scale=MEGABYTE),
        }

    def of(self, client: str | None) -> "Quotas":
        """For one request, or one piece of background work. Work that names no client shares one set of quotas."""
        return Quotas(self, client or "nobody")


class Quotas:
    """What a client has left. Each method that refuses raises `RateLimited`."""

    def __init__(self, limits: Limits, client: str) -> None:
        self.client = client
        self._limits, self._counters, self._enforced = limits, limits.counters, limits.settings.rate_limit
        self._granted: set[Quota] = set()

    def require(self, quota: Quota) -> None:
        """Refuses if nothing is left. Only a request's first call checks, so that work is never refused halfway."""
        if self._enforced and quota not in self._granted:
            if self._counters.count(self._counter(quota)) >= self._limits.rates[quota].amount:
                raise self._refusal(quota)
            self._granted.add(quota)

    def spend(self, quota: Quota, amount: int) -> int:
        """Never refuses, and gives the total spent. A negative amount gives back."""
        if not (self._enforced and amount):
            return 0
        return self._counters.add(self._counter(quota), self._limits.rates[quota].seconds, amount)

    def take(self, quota: Quota, amount: int = 1) -> None:
        """Spends all of the amount, or refuses and spends none."""
        if self.spend(quota, amount) > self._limits.rates[quota].amount:
            self.spend(quota, -amount)
            raise self._refusal(quota)

    @contextmanager
    def taking(self, quota: Quota, amount: int) -> Iterator[None]:
        """Takes the amount, and gives it back if the work fails."""
        self.take(quota, amount)
        try:
            yield
        except Exception:
            self.spend(quota, -amount)
            raise

    def _counter(self, quota: Quota) -> str:
        return f"{quota}/{self.client}"

    def _refusal(self, quota: Quota) -> RateLimited:
        return RateLimited(self._limits.rates[quota].name, self._counters.seconds_left(self._counter(quota)))

    def computer_slot(self, taken: Callable[[Sequence[str]], set[str]]) -> str | None:
        """A free place for a match between two computers. `taken` says which of some places are in use."""
        if not self._enforced:
            return None
        most = self._limits.settings.computer_matches_at_once
        slots = [f"{self.client}/{number}" for number in range(most)]
        if free := set(slots) - taken(slots):
            return min(free)
        raise RateLimited(f"{most:,} matches between two computers at once")

    @contextmanager
    def open_connection(self) -> Iterator[Callable[[], None]]:
        """Counts a stream, a long poll or an upload. To keep it for over a minute, call what this gives each minute.

        It is counted under this minute and the next, so the connections of a killed worker soon stop counting.
        """
        most, counts = self._limits.settings.waits_at_once, dict[int, int]()

        def add(minute: int, amount: int) -> int:
            return self._counters.add(f"waits/{self.client}/{minute}", 3 * _MINUTE, amount) if self._enforced else 0

        def renew() -> None:
            now = int(time.time()) // _MINUTE
            for minute in {now, now + 1} - counts.keys():
                counts[minute] = add(minute, 1)

        if self._limits.open_connections >= self._limits.most_open_connections:
            raise WorkerFull(self._limits.open_connections)
        self._limits.open_connections += 1
        try:
            renew()
            if counts[min(counts)] > most:
                raise RateLimited(f"{most:,} streams, long polls and uploads at once")
            with WAITING.track_inprogress():
                yield renew
        finally:
            self._limits.open_connections -= 1
            for minute in sorted(counts)[-2:]:
                add(minute, -1)


def stored_bytes(plies: int) -> int:
    """About what a game takes in the database, with its match and their indexes, and without tags or notes."""
    return 1500 + 14 * plies


@lru_cache(maxsize=4096)
def client_of(address: str) -> str:
    """The name that an address is counted under. It is a hash, because matches store it."""
    return urlsafe_b64encode(sha256(_subscriber(address).encode()).digest()).rstrip(b"=").decode()


def _subscriber(address: str) -> str:
    """An IPv6 subscriber has a whole /64 to choose from, and some proxies add the port."""
    with suppress(ValueError):
        has_port = address.count(":") == 1 or address.startswith("[")
        host = ip_address(urlsplit(f"//{address}").hostname or "" if has_port else address)
        return str(host.ipv4_mapped or ip_network((int(host), 64), False) if isinstance(host, IPv6Address) else host)
    return "unknown"
