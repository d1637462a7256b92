"""The engine's one opinion of a position. Hints, verdicts and reviews all read it, so they cannot disagree."""

from dataclasses import dataclass, replace
from functools import cached_property

from service.coach.judging.scale import DECIDED, SCORE_CAP
from service.engine.analysis import DEFAULT_EFFORT, QUICK_EFFORT, Analyse, Analysis, Query, Source
from service.rules import GameState, Move


@dataclass(frozen=True)
class Assessment:
    state: GameState
    analyse: Analyse
    effort: Query = DEFAULT_EFFORT

    @cached_property
    def analysis(self) -> Analysis:
        """The hint."""
        return self.analyse(self.state, self.effort)

    def quickly(self) -> "Assessment":
        return Assessment(self.state, self.analyse, replace(QUICK_EFFORT, rivals=self.effort.rivals))

    def of(self, move: Move) -> Analysis:
        """What one of the legal moves comes to."""
        if len(self.state.legal_moves) == 1:
            return self._by_what_follows(move, Source.FORCED) or self.analysis
        best, source = self.analysis.best, self.analysis.source
        if move == best.move:
            return self.analysis
        if source is not Source.SEARCH:
            return self.at_a_glance(move)  # the book and the tables know every move
        # A lost game has nothing left to lose but pieces, and nor has one that a move plainly keeps won.
        if best.score <= -DECIDED or (best.score >= SCORE_CAP and self.at_a_glance(move).best.score >= SCORE_CAP):
            return self.at_a_glance(move)
        return self._by_what_follows(move, source) or self.at_a_glance(move)

    def at_a_glance(self, move: Move) -> Analysis:
        quick = self.analyse(self.state, replace(QUICK_EFFORT, moves=(move,)))
        return replace(quick, lines=(quick.best.at_most(self.analysis.best),))

    def _by_what_follows(self, move: Move, source: Source) -> Analysis | None:
        """By the hint at the next choice, which a review needs anyway. None if the game ends before that."""
        moves, state = [move], self.state.play(move)
        while len(state.legal_moves) == 1:
            moves += state.legal_moves
            state = state.play(moves[-1])
        if state.result:
            return None
        later = self.analyse(state, self.effort)
        line = later.best.preceded_by(moves)
        return Analysis((line,), source, later.depth + len(moves), later.nodes)
