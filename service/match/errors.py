"""Refusals that depend on a match: who is asking, and when."""

from service.rules.errors import Refusal


class NotFound(Refusal):
    code = "not_found"


class NotYourSeat(Refusal):
    code = "not_your_seat"


class HintsDisabled(Refusal):
    code = "hints_disabled"


class NotYourTurn(Refusal):
    code = "not_your_turn"


class StaleVersion(Refusal):
    code = "stale_version"


class NotAllowedNow(Refusal):
    code = "not_allowed_now"
