"""Who is asking, and the secrets that the service makes up."""

import secrets
from base64 import urlsafe_b64encode
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from math import ceil
from typing import NamedTuple, TypeVar

from service.quotas import Quota, Quotas
from service.sharing import own_seconds, pause, sliced, wait_for_turn
from service.store import IdempotencyRecord, Identity

T = TypeVar("T")

NOBODY = ""  # the owner of a request without a token, which holds no seat


class Caller(NamedTuple):
    quotas: Quotas  # what the caller's work is charged to
    identity: Identity = Identity(NOBODY, None)  # what the token stood for when the request began
    key: str | None = None  # the Idempotency-Key
    fingerprint: str = ""  # of the request, when there is a key

    @property
    def owner(self) -> str:
        return self.identity.owner

    def paced(self, items: Iterable[T]) -> Iterator[T]:
        """For a long loop on this caller's behalf: other clients are served between its steps."""
        return sliced(items)

    def pause(self) -> None:
        pause()

    def wait_for_turn(self) -> None:
        wait_for_turn()

    @contextmanager
    def timing(self, quota: Quota) -> Iterator[None]:
        """Spends the milliseconds for which the work itself runs, even if it fails."""
        started = own_seconds()
        try:
            yield
        finally:
            self.quotas.spend(quota, ceil(1000 * (own_seconds() - started)))

    def idempotency_record(self, subject: str, now: int) -> IdempotencyRecord | None:
        return None if self.key is None else IdempotencyRecord(self.owner, self.key, self.fingerprint, subject, now)


def digest(data: bytes) -> str:
    return urlsafe_b64encode(sha256(data).digest()).rstrip(b"=").decode()


def token_hash(token: str) -> str:
    """A token is long and random, so a fast hash is enough to keep it out of the database."""
    return digest(token.encode())


def new_token() -> str:
    return secrets.token_urlsafe(32)


def new_id() -> str:
    return secrets.token_hex(16)


def new_seed() -> int:
    return secrets.randbits(53)
