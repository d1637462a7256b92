"""Says why a move is good or bad, and how well a game was played. Pure: the search is handed in as a function."""

from service.coach.judging.assessment import Assessment
from service.coach.judging.decision import pieces_owed
from service.coach.judging.scale import Judgement
from service.coach.reasons.codes import ReasonCode
from service.coach.reasons.good_moves import reasons_for
from service.coach.reasons.reason import HintReason
from service.coach.verdict import Verdict, quick_verdict_on, verdict_on

__all__ = [
    "Assessment",
    "HintReason",
    "Judgement",
    "ReasonCode",
    "Verdict",
    "pieces_owed",
    "quick_verdict_on",
    "reasons_for",
    "verdict_on",
]
