"""The verdict on one move. A review and a question about a single move both come here, so they always agree."""

from dataclasses import dataclass

from service.coach.facts.openings import is_standard
from service.coach.facts.variation import Variation
from service.coach.judging.decision import Decision, rank_rivals
from service.coach.judging.scale import Judgement, weigh
from service.coach.reasons.bad_moves import blame
from service.coach.reasons.good_moves import praise
from service.coach.reasons.reason import HintReason
from service.engine.analysis import Analyse, Analysis, Line, Query, Source
from service.rules import GameState, Move

# Searches are counted in nodes, so that a move gets the same verdict every time.
VERDICT_NODES = 80_000
# A move that looks like a fault is searched again this many times as far, since many turn out to be sound.
_SECOND_LOOK = 2.5
# The most that a verdict searches, as a multiple of its `nodes`.
MOST_SEARCH = 1.5 * (1 + _SECOND_LOOK)
# A book move that is no further than this behind the best is explained as the book's own choice would be.
_BOOK_MARGIN = 10


@dataclass(frozen=True, slots=True)
class Verdict:
    analysis: Analysis  # of the move itself
    best: Line  # the move's own line, if none is better
    loss: int
    judgement: Judgement
    reasons: tuple[HintReason, ...]


def verdict_on(
    state: GameState,
    move: Move,
    analyse: Analyse,
    owed: int = 0,
    *,
    nodes: int = VERDICT_NODES,
    excused: bool = False,
) -> Verdict:
    """Judges one of the legal moves. One that is `excused`, like a standard opening move, is never faulted."""
    excused = excused or is_standard(state.position, move)
    own, best, loss, judgement = _compare(state, move, analyse, nodes)
    if judgement.is_fault and not excused and own.source is Source.SEARCH:
        own, best, loss, judgement = _compare(state, move, analyse, round(_SECOND_LOOK * nodes))
    if judgement.is_fault and not excused:
        choice, better = (Variation(state.position, line) for line in (own.best, best))
        return Verdict(
            own, best, loss, judgement, blame(Decision(state, choice, [better], choice.score, owed, analyse))
        )
    decision = rank_rivals(state, own, analyse, owed)
    in_book = own.source is Source.BOOK and loss <= _BOOK_MARGIN
    reasons = praise(decision if best.move == move else decision.behind(Variation(state.position, best)), in_book)
    return Verdict(own, best, loss, Judgement.GOOD if judgement.is_fault else judgement, reasons)


def _compare(state: GameState, move: Move, analyse: Analyse, nodes: int) -> tuple[Analysis, Line, int, Judgement]:
    """The move's analysis, the best line, the loss and the judgement."""
    overall = analyse(state, Query(nodes=nodes))
    if len(state.legal_moves) == 1:
        return overall, overall.best, 0, Judgement.FORCED
    if overall.best.move == move:
        return overall, overall.best, 0, Judgement.BEST
    own = analyse(state, Query(nodes=max(1, nodes // 2), moves=(move,)))
    best, played = (Variation(state.position, analysis.best) for analysis in (overall, own))
    loss, judgement = (0, Judgement.BEST) if best.leads_to_same(move) else weigh(best, played)
    return own, own.best if judgement is Judgement.BEST else overall.best, loss, judgement
