"""A hint: the move to play and why, or the verdict on a move that the player names."""

from dataclasses import replace
from typing import NamedTuple

from service.coach.judging.assessment import Assessment
from service.coach.reasons.good_moves import reasons_for
from service.coach.reasons.reason import HintReason
from service.coach.verdict import Verdict, quick_verdict_on, verdict_on
from service.engine.analysis import Analysis, Source
from service.rules import GameState, Move

# A search with fewer nodes than this may have chosen a poor move.
_HASTY_NODES = 4_000


class Hint(NamedTuple):
    state: GameState
    analysis: Analysis
    reasons: tuple[HintReason, ...]  # none where the assessment's effort leaves out the rivals
    verdict: Verdict | None = None  # only for a question about one move


def best_move(assessment: Assessment, owed: int = 0, lines: int = 1) -> Hint:
    """`owed` tells a recapture from a gain: see `pieces_owed`."""
    analysis = _with_alternatives(assessment, assessment.analysis, lines)
    if analysis.source is Source.SEARCH and analysis.nodes < _HASTY_NODES and not analysis.best.outcome:
        return chosen_move(Assessment(assessment.state, assessment.analyse), analysis, owed, assessment.effort.rivals)
    return Hint(assessment.state, analysis, reasons_for(assessment, owed) if assessment.effort.rivals else ())


def chosen_move(assessment: Assessment, analysis: Analysis, owed: int, explained: bool) -> Hint:
    """For a move that need not be the best, or even a good one. Its reasons must not pretend that it is."""
    reasons = quick_verdict_on(assessment, analysis.best.move).reasons(owed) if explained else ()
    return Hint(assessment.state, analysis, reasons)


def asked_move(assessment: Assessment, move: Move, owed: int = 0, lines: int = 1) -> Hint:
    verdict = verdict_on(assessment, move)
    reasons = verdict.reasons(owed) if assessment.effort.rivals else ()
    return Hint(assessment.state, _with_alternatives(assessment, verdict.analysis, lines), reasons, verdict)


def _with_alternatives(assessment: Assessment, analysis: Analysis, lines: int) -> Analysis:
    """The other moves get a search of their own, so that asking for them never changes the hint."""
    state, best = assessment.state, assessment.analysis.best
    others = tuple(move for move in state.legal_moves if move != analysis.best.move)
    if len(analysis.lines) >= lines or len(analysis.lines) > 1 or not others:
        return analysis
    found = assessment.analyse(state, replace(assessment.effort, lines=lines - 1, moves=others, rivals=False))
    return replace(analysis, lines=(analysis.best, *(line.at_most(best) for line in found.lines)))
