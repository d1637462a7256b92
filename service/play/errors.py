"""Refusals that come from running the service rather than from the game."""

from service.rules.errors import Refusal


class Busy(Refusal):
    code = "busy"


class IdempotencyConflict(Refusal):
    code = "idempotency_conflict"


class RateLimited(Refusal):
    code = "rate_limited"

    def __init__(self, limit: str, retry_after: int) -> None:
        super().__init__(f"This address has reached its limit of {limit}: try again in {retry_after:,} s.")
        self.retry_after = retry_after
