"""What each client may use. Tokens are free, so clients are told apart by address and by key."""

from service.quotas.in_flight import Held, InFlight
from service.quotas.limits import (
    MEGABYTE,
    ROW_BYTES,
    Limits,
    Quota,
    Quotas,
    RateLimited,
    WorkerFull,
    client_of,
    stored_bytes,
)

__all__ = [
    "MEGABYTE",
    "ROW_BYTES",
    "Held",
    "InFlight",
    "Limits",
    "Quota",
    "Quotas",
    "RateLimited",
    "WorkerFull",
    "client_of",
    "stored_bytes",
]
