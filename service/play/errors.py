"""Refusals that come from running the service rather than from the game."""

from service.rules.errors import Refusal


class Busy(Refusal):
    code = "busy"


class IdempotencyConflict(Refusal):
    code = "idempotency_conflict"
