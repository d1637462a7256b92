"""A reason as data, and the phrases that its sentence is made of."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from string import Template

from service.coach.facts.exchange import Exchange
from service.coach.reasons.codes import ReasonCode
from service.notation.squares import Notation
from service.rules import Move, Position

# A square, a move, a line of play (a tuple), or a list of squares or of moves to be joined by "and".
Named = int | Move | tuple[Move, ...] | list[int] | list[Move]

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")


@dataclass(frozen=True, slots=True)
class HintReason:
    """Squares and moves stand in the sentence as `$name`, so that it can be written in any notation."""

    code: ReasonCode
    template: str
    named: Mapping[str, Named]
    squares: tuple[int, ...]  # to light up, on the board before the move
    gives: int  # the pieces that the mover loses, in the play that the sentence tells
    takes: int

    def text(self, notation: Notation = Notation.NUMERIC) -> str:
        return Template(self.template).substitute({key: _write(value, notation) for key, value in self.named.items()})

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves that the sentence names, in its order."""
        values = (self.named[key] for key in Template(self.template).get_identifiers())
        return tuple(each for value in values for each in _items(value) if isinstance(each, Move))


def say(
    code: ReasonCode, template: str, told: Exchange | None = None, lit: Iterable[int] = (), **named: Named
) -> HintReason:
    """A reason that lights the squares in `lit`, those that it names, and the pieces that fall in the play `told`."""
    named = {key: named[key] for key in Template(template).get_identifiers()}
    squares = [each for value in named.values() for each in _items(value) if isinstance(each, int)]
    squares = list(dict.fromkeys([*squares, *lit, *(told.victims if told else ())]))
    return HintReason(code, template, named, tuple(squares), told.given if told else 0, told.taken if told else 0)


def _items(value: Named) -> Iterable[int | Move]:
    return [value] if isinstance(value, int | Move) else value


def _write(value: Named, notation: Notation) -> str:
    *first, last = (notation.square(each) if isinstance(each, int) else notation.move(each) for each in _items(value))
    return f"{', '.join(first)} and {last}" if first and isinstance(value, list) else ", ".join([*first, last])


def number(count: int) -> str:
    return _NUMBERS[count]


def pieces(count: int) -> str:
    return "a piece" if count == 1 else f"{number(count)} pieces"


def kind_on(position: Position, square: int) -> str:
    return "king" if position.kings >> square - 1 & 1 else "man"


def cost(run: Exchange) -> str:
    """What a losing run costs: "a piece", or "three pieces for one"."""
    return pieces(run.given) + f" for {number(run.taken)}" * bool(run.taken)


def prize(run: Exchange) -> str:
    """What a winning run brings: "a piece", or "three pieces for one"."""
    return pieces(run.taken) + f" for {number(run.given)}" * bool(run.given)


def standing(side: str, lead: int) -> str:
    return f"{side} is {pieces(abs(lead))} {'up' if lead > 0 else 'down'}" if lead else "the sides are level"
