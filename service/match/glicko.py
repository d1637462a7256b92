"""Glicko-2 ratings, by Mark Glickman's "Example of the Glicko-2 system". Here each game is a rating period."""

from collections.abc import Callable, Sequence
from math import exp, log, pi, sqrt
from typing import NamedTuple

PROVISIONAL_DEVIATION = 110
_START, _MOST_DEVIATION = 1500, 350
_SCALE = 173.7178
_TAU = 0.5  # how fast the volatility may change
_TOLERANCE = 1e-6


class Rating(NamedTuple):
    rating: float = _START
    deviation: float = _MOST_DEVIATION
    volatility: float = 0.06

    @property
    def is_provisional(self) -> bool:
        return self.deviation >= PROVISIONAL_DEVIATION

    def after(self, games: Sequence[tuple["Rating", float]]) -> "Rating":
        """Each game is an opponent, and the points won against them: 1, a half or 0."""
        information = surprise = 0.0
        for opponent, points in games:
            weight = 1 / sqrt(1 + 3 * (opponent.deviation / _SCALE / pi) ** 2)
            expected = 1 / (1 + exp(-weight * (self.rating - opponent.rating) / _SCALE))
            information += weight**2 * expected * (1 - expected)
            surprise += weight * (points - expected)
        variance = (self.deviation / _SCALE) ** 2
        volatility = _new_volatility(self.volatility, variance + 1 / information, surprise / information)
        variance = 1 / (1 / (variance + volatility**2) + information)
        deviation = min(_SCALE * sqrt(variance), _MOST_DEVIATION)
        return Rating(self.rating + _SCALE * variance * surprise, deviation, volatility)


def _new_volatility(volatility: float, variance: float, improvement: float) -> float:
    start, excess = log(volatility**2), improvement**2 - variance

    def slope(x: float) -> float:
        return exp(x) * (excess - exp(x)) / (2 * (variance + exp(x)) ** 2) - (x - start) / _TAU**2

    other = log(excess) if excess > 0 else start - _TAU
    while excess <= 0 and slope(other) < 0:
        other -= _TAU
    return exp(_root(slope, start, other) / 2)


def _root(function: Callable[[float], float], one: float, other: float) -> float:
    """By the Illinois method, between two points at which the function has opposite signs."""
    at_one, at_other = function(one), function(other)
    while abs(other - one) > _TOLERANCE:
        new = one + (one - other) * at_one / (at_other - at_one)
        at_new = function(new)
        one, at_one = (other, at_other) if at_new * at_other <= 0 else (one, at_one / 2)
        other, at_other = new, at_new
    return one
