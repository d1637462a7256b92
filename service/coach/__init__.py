"""Says why a hint is good, and how well a game was played. Pure: the search is handed in as a function."""

from service.coach.codes import HintReason, ReasonCode
from service.coach.reasons import reasons_for

__all__ = ["HintReason", "ReasonCode", "reasons_for"]
