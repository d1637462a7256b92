"""The verdict on one move. A review and a question about a single move both come here, so they always agree."""

from dataclasses import dataclass

from service.coach.facts.openings import is_standard
from service.coach.facts.variation import Variation
from service.coach.judging.assessment import Assessment
from service.coach.judging.decision import Decision, beside_rivals
from service.coach.judging.scale import Judgement, judge, severity, weigh
from service.coach.reasons.bad_moves import blame
from service.coach.reasons.good_moves import praise
from service.coach.reasons.reason import HintReason
from service.engine.analysis import Analysis, Line, Source
from service.rules import Move

# A book move that is no further than this behind the best is explained as the book's own choice would be.
_BOOK_MARGIN = 10


@dataclass(frozen=True, slots=True)
class Verdict:
    assessment: Assessment
    analysis: Analysis  # of the move itself
    best: Line  # the move's own line, if none is better
    loss: int
    judgement: Judgement

    def reasons(self, owed: int = 0) -> tuple[HintReason, ...]:
        """Why the move is good or bad. `owed` tells a recapture from a gain: see `pieces_owed`."""
        if self.judgement.is_fault:
            return self.faults(owed)
        own = self.analysis.best
        decision = beside_rivals(self.assessment, own, owed)
        if self.best.move != own.move:
            decision = decision.behind(Variation(decision.before, self.best))
        return praise(decision, in_book=self.analysis.source is Source.BOOK and self.loss <= _BOOK_MARGIN)

    def faults(self, owed: int = 0) -> tuple[HintReason, ...]:
        """What the move gives up, beside the best one."""
        state = self.assessment.state
        choice, better = (Variation(state.position, line) for line in (self.analysis.best, self.best))
        return blame(Decision(state, choice, [better], choice.score, owed, self.assessment.analyse))


def verdict_on(assessment: Assessment, move: Move) -> Verdict:
    """Judges one of the legal moves against the assessment's own choice, which is therefore never faulted."""
    own = assessment.of(move)
    if len(assessment.state.legal_moves) == 1:
        return Verdict(assessment, own, own.best, 0, Judgement.FORCED)
    loss, judgement = _weighed(assessment, own.best)
    if judgement.is_fault:
        judgement = _no_harsher_than_for_worse_moves(assessment, own.best, judgement)
    return Verdict(
        assessment, own, own.best if judgement is Judgement.BEST else assessment.analysis.best, loss, judgement
    )


def quick_verdict_on(assessment: Assessment, move: Move) -> Verdict:
    """A quick search may pass a move, but only the full assessment can fault one."""
    verdict = verdict_on(assessment.quickly(), move)
    return verdict_on(assessment, move) if verdict.judgement.is_fault else verdict


def _weighed(assessment: Assessment, line: Line) -> tuple[int, Judgement]:
    position = assessment.state.position
    best, played = Variation(position, assessment.analysis.best), Variation(position, line)
    loss, judgement = (0, Judgement.BEST) if best.leads_to_same(line.move) else weigh(best, played)
    return loss, Judgement.GOOD if judgement.is_fault and is_standard(position, line.move) else judgement


def _no_harsher_than_for_worse_moves(assessment: Assessment, own: Line, judgement: Judgement) -> Judgement:
    """A better score never has a worse mark. Only pieces thrown away, or a pardoned opening, could give it one."""
    state, by_score = assessment.state, judge(assessment.analysis.best.score, own.score)
    for move in state.legal_moves:
        may_be_milder = severity(judgement) > severity(by_score) or is_standard(state.position, move)
        if may_be_milder and (other := assessment.at_a_glance(move).best).score < own.score:
            judgement = min(judgement, _weighed(assessment, other)[1], key=severity)
    return judgement
