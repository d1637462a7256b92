"""Reads the endgame tables in the light of a game's history: the quiet plies used, and the repetitions."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from service.rules import GameState, Move, Outcome, Position, after, legal_moves
from service.tablebase.tables import Tables

_PAST_ANY_DISTANCE = 256
_OPPOSITE = {Outcome.WIN: Outcome.LOSS, Outcome.DRAW: Outcome.DRAW, Outcome.LOSS: Outcome.WIN}


class Verdict(NamedTuple):
    """What a move comes to for the side that makes it."""

    outcome: Outcome
    distance: int  # plies to the next capture or crowning, this move included
    proven: bool = True

    @property
    def merit(self) -> int:
        """Orders moves: sure wins first and quickest first, sure losses last and quickest last."""
        return self.outcome.sign * ((1 + self.proven) * _PAST_ANY_DISTANCE - self.distance)


class _OutOfSteps(Exception):
    pass


class RootProbe:
    """One table position. `steps` bounds the work of checking that no repetition gets in a win's way."""

    def __init__(self, tables: Tables, state: GameState, steps: int) -> None:
        self._value = cache(tables.value)
        self._state = state
        self._steps = steps
        variant = state.position.variant
        # To reach one of these once more is to draw.
        self._barred = {each for each, times in Counter(state.history).items() if times + 1 >= variant.repetition_limit}
        # Best play only ever shortens the distance, so from this near the end it meets no barred position.
        barred_values = [self._value(position) for position in self._barred]
        distances = [value.distance for value in barred_values if value.outcome is not Outcome.DRAW]
        self._clear_within = min(distances, default=_PAST_ANY_DISTANCE)
        men = (state.position.red | state.position.white) & ~state.position.kings
        # Then a win that is too slow for the plies left may still stand, since a man's move restarts their count.
        self._may_restart = bool(men) and state.position.move_limit.kings_only
        self._known: dict[tuple[Position, int], bool] = {}

    def judge(self, move: Move) -> Verdict:
        verdict = self._by_table(self._state.position, move)
        if verdict.outcome is Outcome.DRAW or self._state.position.restarts_count(move):
            return verdict
        try:
            stands = self._stands(after(self._state.position, move), self._state.plies_left - 1)
        except _OutOfSteps:
            return verdict._replace(proven=False)
        return verdict if stands else Verdict(Outcome.DRAW, 0)

    def best_move(self, position: Position) -> Move:
        """The tables' choice, history aside."""
        return max(legal_moves(position), key=lambda move: self._by_table(position, move).merit)

    def _by_table(self, position: Position, move: Move) -> Verdict:
        outcome, distance = self._value(after(position, move))
        return Verdict(_OPPOSITE[outcome], 1 if move.captures or move.crowns else distance + 1)

    def _stands(self, position: Position, plies_left: int) -> bool:
        """Whether a won or lost position can be taken to its next capture or crowning before a draw rule bites."""
        outcome, distance = self._value(position)
        if position in self._barred or plies_left < (min(distance, 1) if self._may_restart else distance):
            return False
        if distance <= min(self._clear_within, plies_left):
            return True
        if (position, plies_left) not in self._known:
            self._steps -= 1
            if self._steps < 0:
                raise _OutOfSteps
            verdicts = [(self._by_table(position, move), move) for move in legal_moves(position)]
            holding = (
                position.restarts_count(move) or self._stands(after(position, move), plies_left - 1)
                for verdict, move in sorted(verdicts, key=lambda pair: -pair[0].merit)
                if verdict.outcome is outcome
            )
            self._known[position, plies_left] = any(holding) if outcome is Outcome.WIN else all(holding)
        return self._known[position, plies_left]
