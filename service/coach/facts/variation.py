"""One move with the engine's line after it, read for what it wins and loses."""

from functools import cached_property
from itertools import accumulate

from service.coach.facts.exchange import Exchange, threats_in
from service.engine.analysis import Line
from service.rules import Move, Position, after

# How far into a line a learner can be asked to follow it.
NEAR_PLIES = 12
# A piece counts as won or lost only if it is not returned within this many plies.
_LASTS_PLIES = 6


class Variation:
    def __init__(self, before: Position, line: Line) -> None:
        self.before, self.variant = before, before.variant
        self.line = line
        self.move = line.move
        self.score = line.score
        self.outcome = line.outcome
        self.origin, self.landing = line.move.path[0], line.move.path[-1]

    @cached_property
    def positions(self) -> list[Position]:
        """The position before each move of the line, and the one after the last."""
        return list(accumulate(self.line.moves, after, initial=self.before))

    @property
    def after(self) -> Position:
        return self.positions[1]

    @cached_property
    def stages(self) -> list[Exchange]:
        """The beginnings of the line at which pieces can fairly be counted, because no capture is in the air."""
        moves = self.line.moves

        def in_the_air(plies: int) -> bool:
            if moves[plies].captures:
                return True
            # A capture that is already waiting belongs to the exchange, though a plain move comes first.
            next_captures = plies + 1 < len(moves) and moves[plies + 1].captures
            return bool(next_captures and moves[plies - 1].captures and threats_in(self.positions[plies]))

        ends = [plies for plies in range(1, len(moves)) if not in_the_air(plies)] + [len(moves)]
        return [Exchange.of(moves[:plies]) for plies in ends]

    @property
    def exchange(self) -> Exchange:
        """The move, and the captures that it sets off."""
        return self.stages[0]

    @property
    def is_calm(self) -> bool:
        """A plain move that the opponent cannot answer with a capture."""
        return not self.exchange.given and not self.exchange.taken

    @cached_property
    def shot(self) -> Exchange | None:
        """The combination that the move begins, in which the opponent can only capture. Some give twice."""
        forcing = [stage for stage in self.stages[1:] if all(move.captures for move in stage.moves[1::2])]
        run = max([self.exchange, *forcing], key=lambda stage: stage.gain)
        return run if run.is_shot else None

    def gain_by(self, plies: int) -> int:
        """The pieces won, less those lost, once this many plies and the captures then due have been played."""
        return self.opening(plies).gain

    def winning(self, more_than: int = 0, within: int = NEAR_PLIES) -> Exchange | None:
        """The line up to where its gain first passes `more_than`, and stays past it."""
        return self._passing(1, more_than, within)

    def losing(self, less_than: int = 0, within: int = NEAR_PLIES) -> Exchange | None:
        """The line up to where its gain first falls below `less_than`, and stays below it."""
        return self._passing(-1, less_than, within)

    def _passing(self, sign: int, mark: int, within: int) -> Exchange | None:
        for index, stage in enumerate(self.stages):
            if index and len(stage.moves) > within:
                break
            soon = [later for later in self.stages[index:] if len(later.moves) <= len(stage.moves) + _LASTS_PLIES]
            if all(sign * later.gain > sign * mark for later in soon):
                # Where more falls at once, or by force, that is part of the same story.
                loser = slice(len(stage.moves) + (len(stage.moves) + (sign > 0)) % 2, None, 2)
                same = [
                    later
                    for later in soon
                    if len(later.moves) <= len(stage.moves) + 2 or all(move.captures for move in later.moves[loser])
                ]
                return max(same, key=lambda later: sign * later.gain)
        return None

    def crowning(self, own: bool, within: int) -> Exchange | None:
        """The line up to the mover's first new king, or the opponent's, and any captures then due."""
        for index in range(0 if own else 1, min(within, len(self.line.moves)), 2):
            if self.line.moves[index].crowns:
                return next(stage for stage in self.stages if len(stage.moves) > index)
        return None

    def opening(self, plies: int) -> Exchange:
        """About this much of the line, stopping where no capture is due."""
        return next((stage for stage in self.stages if len(stage.moves) >= plies), self.stages[-1])

    def leads_to_same(self, move: Move) -> bool:
        return after(self.before, move) == self.after
