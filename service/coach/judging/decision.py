"""A move beside its rivals: all that the checks for its reasons look at."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import takewhile

from service.coach.facts.exchange import Exchange, Lookahead, passed
from service.coach.facts.variation import Variation
from service.coach.judging.assessment import Assessment
from service.coach.judging.scale import DECIDED, capped, chances_dropped, margin_of_equality, weigh
from service.engine.analysis import GLANCE, Analyse, Line, Outcome
from service.rules import GameState, Move, Position


def pieces_owed(state: GameState, earlier: Sequence[Move]) -> int:
    """The pieces that the side to move is down in an exchange that is still going on, given the moves that led here."""
    if not earlier:
        # A bare position does not say, but a side that is behind and must capture is winning something back.
        return max(0, -state.position.lead(state.position.turn)) if state.must_capture else 0
    latest_first = tuple(takewhile(lambda move: move.captures, reversed(earlier)))
    return max(0, Exchange.of(latest_first).gain)


@dataclass(frozen=True)
class Decision:
    state: GameState
    choice: Variation
    rivals: Sequence[Variation]  # the other moves, best first
    # The move's score in the search that scored its rivals, which may be shallower than the one that chose it.
    peer_score: int
    owed: int  # see `pieces_owed`
    analyse: Analyse
    better: Variation | None = None  # the engine's choice, where the move is not that
    assessment: Assessment | None = None  # which ranked the rivals
    faulted: frozenset[Move] = frozenset()
    lookahead: Lookahead = field(default_factory=Lookahead)

    def behind(self, better: Variation) -> "Decision":
        rivals = [better, *(rival for rival in self.rivals if rival.move != better.move)]
        return replace(self, rivals=rivals, better=better)

    def checked(self, moves: Collection[Move]) -> "Decision":
        """With each of these rivals that its own verdict would fault put back at that verdict's line."""
        if not self.assessment:
            return self
        best = Variation(self.before, self.assessment.analysis.best)
        judged = (Variation(self.before, self.assessment.of(move).best) for move in moves)
        faulted = {each.move: each for each in judged if each.move != best.move and weigh(best, each)[1].is_fault}
        if not faulted:
            return self
        rivals = sorted((faulted.get(rival.move, rival) for rival in self.rivals), key=lambda rival: -rival.score)
        return replace(self, rivals=rivals, faulted=self.faulted.union(faulted))

    @property
    def move(self) -> Move:
        return self.choice.move

    @property
    def before(self) -> Position:
        return self.state.position

    @property
    def lead(self) -> int:
        """How many more pieces the mover has, before the move."""
        return self.before.lead(self.before.turn)

    @cached_property
    def threat(self) -> Exchange | None:
        """The captures by which the opponent would win a piece if it were its turn."""
        run = self.lookahead.settle(passed(self.before))
        return run if run.gain > 0 else None

    def at_once(self, variation: Variation) -> Exchange:
        """A move and the captures after it, where each side takes what it can."""
        return self.lookahead.play(self.before, variation.move)

    @cached_property
    def every_rival_loses_at_once(self) -> bool:
        return all(self.at_once(rival).gain < 0 for rival in self.rivals) and self.lookahead.exact

    def is_as_good(self, rival: Variation) -> bool:
        """Where the two searches disagree about the move, this and `is_much_worse` each take the cautious view."""
        if rival is self.better or rival.move in self.faulted:
            return rival is self.better
        if self.choice.outcome and self.choice.outcome is not Outcome.DRAW:
            return rival.outcome is self.choice.outcome and rival.score >= self.choice.score - 2
        score = max(self.choice.score, (self.choice.score + self.peer_score) // 2)
        close = score - rival.score <= margin_of_equality(score)
        keeps_pieces = rival.exchange.gain >= min(0, self.choice.exchange.gain)
        return close and keeps_pieces and not weigh(self.choice, rival)[1].is_fault

    def is_much_worse(self, rival: Variation) -> bool:
        if self.choice.outcome is Outcome.WIN and rival.outcome in (Outcome.DRAW, Outcome.LOSS):
            return True
        score = min(self.choice.score, self.peer_score)
        gap = capped(score) - capped(rival.score)
        return (gap >= 25 and chances_dropped(score, rival.score) >= 0.14) or (gap >= 60 and rival.score < DECIDED)

    @cached_property
    def equals(self) -> list[Variation]:
        return [rival for rival in self.rivals if self.is_as_good(rival)]

    @cached_property
    def lesser(self) -> list[Variation]:
        """The rivals that are not as good, best first."""
        return [rival for rival in self.rivals if rival not in self.equals]

    @cached_property
    def bad(self) -> list[Variation]:
        return [rival for rival in self.lesser if self.is_much_worse(rival)]

    def continued(self, variation: Variation, moves: tuple[Move, ...] = ()) -> Variation:
        """A variation along `moves`, or else along its own line, and on from there as the engine would play."""
        state, moves = self.state, moves or variation.line.moves
        for move in moves:
            state = state.play(move)
        sequel = () if state.result else self.analyse(state, GLANCE).best.moves
        return Variation(self.before, replace(variation.line, moves=moves + sequel))


def beside_rivals(assessment: Assessment, line: Line, owed: int) -> Decision:
    """One move's line, beside the assessment's ranking of the other moves."""
    state = assessment.state
    choice = Variation(state.position, line)
    if all(map(choice.leads_to_same, state.legal_moves)):
        return Decision(state, choice, [], line.score, owed, assessment.analyse)
    ranking = assessment.analysis.ranking
    peer = next(each for each in ranking if each.move == line.move)
    rivals = [Variation(state.position, each) for each in ranking if not choice.leads_to_same(each.move)]
    return Decision(state, choice, rivals, peer.score, owed, assessment.analyse, assessment=assessment)
