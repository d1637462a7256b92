"""Says why a move is good or bad, and how well a game was played. Pure: the search is handed in as a function."""

from service.coach.codes import ReasonCode
from service.coach.reasons import reasons_for
from service.coach.scale import Judgement
from service.coach.study import pieces_owed
from service.coach.verdict import Verdict, verdict_on
from service.coach.wording import HintReason

__all__ = ["HintReason", "Judgement", "ReasonCode", "Verdict", "pieces_owed", "reasons_for", "verdict_on"]
