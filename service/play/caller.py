"""Who is asking, and the secrets that the service makes up."""

import secrets
from base64 import urlsafe_b64encode
from hashlib import sha256
from typing import NamedTuple

from service.quotas import Quotas
from service.store import IdempotencyRecord, Identity

NOBODY = ""  # the owner of a request without a token, which holds no seat


class Caller(NamedTuple):
    quotas: Quotas  # what the caller's work is charged to
    identity: Identity = Identity(NOBODY, None)  # what the token stood for when the request began
    key: str | None = None  # the Idempotency-Key
    fingerprint: str = ""  # of the request, when there is a key

    @property
    def owner(self) -> str:
        return self.identity.owner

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
