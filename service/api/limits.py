"""Rate limits. Tokens are free, so clients are told apart by address."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from functools import lru_cache
from ipaddress import IPv6Address, ip_address, ip_network
from typing import NamedTuple
from urllib.parse import urlsplit

from service.api.counters import Counters
from service.metrics import WAITING
from service.play.allowance import UNLIMITED, Allowance, Quota, allowance
from service.play.caller import digest
from service.play.errors import RateLimited
from service.settings import Settings

_MINUTE, _DAY = 60, 86_400
_AT_ONCE_RETRY_SECONDS = 5

Renew = Callable[[], None]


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
        self.rates = {
            Quota.REQUESTS: rate(settings.requests_per_minute, "requests"),
            Quota.MATCHES: rate(settings.matches_per_minute, "new matches"),
            Quota.SEARCH: rate(settings.search_seconds_per_minute, "s of search", scale=1000),
            Quota.REPLIES: rate(settings.search_seconds_per_minute, "s of the computer's thinking", scale=1000),
            Quota.WRONG_CODES: rate(settings.wrong_codes_per_minute, "wrong room codes"),
            Quota.IMPORTED_GAMES: rate(settings.imported_games_per_day, "imported games", _DAY),
        }

    def of(self, address: str) -> Allowance:
        return _AddressAllowance(self, client_of(address)) if self.settings.rate_limit else UNLIMITED


@lru_cache(maxsize=4096)
def client_of(address: str) -> str:
    """An IPv6 subscriber has a whole /64 to choose from, and some proxies add the port."""
    with suppress(ValueError):
        has_port = address.count(":") == 1 or address.startswith("[")
        host = ip_address(urlsplit(f"//{address}").hostname or "" if has_port else address)
        return str(host.ipv4_mapped or ip_network((int(host), 64), False) if isinstance(host, IPv6Address) else host)
    return "unknown"


class _AddressAllowance(Allowance):
    def __init__(self, limits: Limits, client: str) -> None:
        self._limits, self._counters, self._client = limits, limits.counters, client

    def require(self, quota: Quota) -> None:
        if self._counters.count(f"{quota}/{self._client}") >= self._limits.rates[quota].amount:
            raise self._refusal(quota)

    def spend(self, quota: Quota, amount: int) -> None:
        if amount:
            self._add(quota, amount)

    def take(self, quota: Quota, amount: int = 1) -> None:
        if amount and self._add(quota, amount) > self._limits.rates[quota].amount:
            self._add(quota, -amount)
            raise self._refusal(quota)

    def _add(self, quota: Quota, amount: int) -> int:
        return self._counters.add(f"{quota}/{self._client}", self._limits.rates[quota].seconds, amount)

    def _refusal(self, quota: Quota) -> RateLimited:
        return RateLimited(self._limits.rates[quota].name, self._counters.seconds_left(f"{quota}/{self._client}"))

    def computer_slot(self, taken: Callable[[Sequence[str]], set[str]]) -> str:
        most, client = self._limits.settings.computer_matches_at_once, digest(self._client.encode())
        slots = [f"{client}/{number}" for number in range(most)]
        if free := set(slots) - taken(slots):
            return min(free)
        raise RateLimited(f"{most:,} matches between two computers at once", _AT_ONCE_RETRY_SECONDS)

    @contextmanager
    def holding(self) -> Iterator[Renew]:
        """A connection is counted under this minute and the next, so those of a killed worker soon stop counting."""
        most, held = self._limits.settings.waits_at_once, dict[int, int]()

        def add(minute: int, amount: int) -> int:
            return self._counters.add(f"waits/{self._client}/{minute}", 3 * _MINUTE, amount)

        def renew() -> None:
            now = int(time.time()) // _MINUTE
            for minute in {now, now + 1} - held.keys():
                held[minute] = add(minute, 1)

        try:
            renew()
            if held[min(held)] > most:
                raise RateLimited(f"{most:,} streams, long polls and uploads at once", _AT_ONCE_RETRY_SECONDS)
            yield renew
        finally:
            for minute in sorted(held)[-2:]:
                add(minute, -1)


@contextmanager
def holding() -> Iterator[Renew]:
    """Counts a connection that stays open. To hold it for more than a minute, call what this gives each minute."""
    client = allowance.get()
    counted = client.holding() if isinstance(client, _AddressAllowance) else nullcontext(lambda: None)
    with counted as renew, WAITING.track_inprogress():
        yield renew
