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
from service.settings import ApiKey, RateSettings, Settings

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

    def __init__(self, who: str, limit: str, retry_after: int = _AT_ONCE_RETRY_SECONDS) -> None:
        super().__init__(f"This {who} has reached its limit of {limit}: try again in {retry_after:,} s.")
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


class _Allowance:
    """The limits of an address, or those of a key."""

    def __init__(self, who: str, settings: RateSettings) -> None:
        def rate(amount: int, name: str, seconds: int = _MINUTE, scale: int = 1) -> _Rate:
            return _Rate(amount * scale, seconds, f"{amount:,} {name} a {'day' if seconds == _DAY else 'minute'}")

        self.who, self.settings = who, settings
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


class Limits:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.counters = Counters(settings.redis_url)
        self.open_connections = 0
        self.most_open_connections = settings.waits_per_worker  # gunicorn's worker may lower it to fit its sockets
        self._of_address = _Allowance("address", settings)
        self._of_key = {key.name: _Allowance("key", key.rates(settings)) for key in settings.api_keys}

    def of(self, client: str | None) -> "Quotas":
        """For one request, or one piece of background work. Work that names no client shares one set of quotas."""
        client = client or "nobody"
        key, has_key, address = client.partition(":")
        if not has_key:
            return Quotas(self, client, {client: self._of_address})
        of_key = {f"{key}:": self._of_key.get(key, self._of_address)}  # a match may outlast the key that pays for it
        return Quotas(self, client, {client: self._of_address} | of_key if address else of_key, key)


class Quotas:
    """What a client has left. Each method that refuses raises `RateLimited`."""

    def __init__(self, limits: Limits, client: str, payers: dict[str, _Allowance], key_name: str | None = None) -> None:
        """All of `payers` are charged: the client itself, and a public key above it."""
        self.client, self.key_name, self.own = client, key_name, payers[client]
        self._limits, self._counters = limits, limits.counters
        self._payers = payers if limits.settings.rate_limit else {}
        self._granted: set[Quota] = set()

    def require(self, quota: Quota) -> None:
        """Refuses if nothing is left. Only a request's first call checks, so that work is never refused halfway."""
        if quota not in self._granted:
            for payer, allowance in self._payers.items():
                if self._counters.count(f"{quota}/{payer}") >= allowance.rates[quota].amount:
                    raise self._refusal(quota, payer)
            self._granted.add(quota)

    def spend(self, quota: Quota, amount: int) -> str | None:
        """Never refuses, but names a payer who is now past the limit. A negative amount gives back."""
        overdrawn = None
        for payer, allowance in self._payers.items() if amount else ():
            rate = allowance.rates[quota]
            if self._counters.add(f"{quota}/{payer}", rate.seconds, amount) > rate.amount:
                overdrawn = overdrawn or payer
        return overdrawn

    def take(self, quota: Quota, amount: int = 1) -> None:
        """Spends all of the amount, or refuses and spends none."""
        if payer := self.spend(quota, amount):
            self.spend(quota, -amount)
            raise self._refusal(quota, payer)

    @contextmanager
    def taking(self, quota: Quota, amount: int) -> Iterator[None]:
        """Takes the amount, and gives it back if the work fails."""
        self.take(quota, amount)
        try:
            yield
        except Exception:
            self.spend(quota, -amount)
            raise

    def _refusal(self, quota: Quota, payer: str) -> RateLimited:
        allowance = self._payers[payer]
        return RateLimited(allowance.who, allowance.rates[quota].name, self._counters.seconds_left(f"{quota}/{payer}"))

    def computer_slot(self, taken: Callable[[Sequence[str]], set[str]]) -> str | None:
        """A free place for a match between two computers. `taken` says which of some places are in use."""
        if not self._payers:
            return None
        most = self.own.settings.computer_matches_at_once
        slots = [f"{self.client}/{number}" for number in range(most)]
        if free := set(slots) - taken(slots):
            return min(free)
        raise RateLimited(self.own.who, f"{most:,} matches between two computers at once")

    @contextmanager
    def open_connection(self) -> Iterator[Callable[[], None]]:
        """Counts a stream, a long poll or an upload. To keep it for over a minute, call what this gives each minute.

        It is counted under this minute and the next, so the connections of a killed worker soon stop counting.
        """
        counts = dict[int, list[int]]()

        def add(minute: int, amount: int) -> list[int]:
            return [self._counters.add(f"waits/{payer}/{minute}", 3 * _MINUTE, amount) for payer in self._payers]

        def renew() -> None:
            now = int(time.time()) // _MINUTE
            for minute in {now, now + 1} - counts.keys():
                counts[minute] = add(minute, 1)

        if self._limits.open_connections >= self._limits.most_open_connections:
            raise WorkerFull(self._limits.open_connections)
        self._limits.open_connections += 1
        try:
            renew()
            for count, allowance in zip(counts[min(counts)], self._payers.values(), strict=True):
                if count > (most := allowance.settings.waits_at_once):
                    raise RateLimited(allowance.who, f"{most:,} streams, long polls and uploads at once")
            with WAITING.track_inprogress():
                yield renew
        finally:
            self._limits.open_connections -= 1
            for minute in sorted(counts)[-2:]:
                add(minute, -1)


def stored_bytes(plies: int) -> int:
    """About what a game takes in the database, with its match and their indexes, and without tags or notes."""
    return 1500 + 14 * plies


def client_of(address: str, key: ApiKey | None = None) -> str:
    """The name that a request is counted under: its address, its secret key, or its public key and address."""
    if key is None:
        return _hashed(address)
    return f"{key.name}:{_hashed(address) if key.origins else ''}"


@lru_cache(maxsize=4096)
def _hashed(address: str) -> str:
    """Matches store a client's name, and must not hold an address."""
    return urlsafe_b64encode(sha256(_subscriber(address).encode()).digest()).rstrip(b"=").decode()


def _subscriber(address: str) -> str:
    """An IPv6 subscriber has a whole /64 to choose from, and some proxies add the port."""
    with suppress(ValueError):
        has_port = address.count(":") == 1 or address.startswith("[")
        host = ip_address(urlsplit(f"//{address}").hostname or "" if has_port else address)
        return str(host.ipv4_mapped or ip_network((int(host), 64), False) if isinstance(host, IPv6Address) else host)
    return "unknown"
