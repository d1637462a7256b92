"""A reason as data: its sentences are ids in the catalogue, with the moves, squares and counts that they name."""

from collections.abc import Iterable
from dataclasses import dataclass

from service.coach.facts.exchange import Exchange
from service.coach.facts.variation import Variation
from service.coach.reasons.codes import ReasonCode
from service.languages import Message, Square, Value
from service.rules import Move

_NO_PLAY = Exchange()


@dataclass(frozen=True, slots=True)
class HintReason:
    code: ReasonCode
    sentences: tuple[Message, ...]
    moves: tuple[Move, ...]  # those that the sentences name, the move explained first
    squares: tuple[int, ...]  # to light up, on the board before the move
    gives: int  # the pieces that the mover loses, in the play that the sentences tell
    takes: int


def say(
    option: Variation,
    code: ReasonCode,
    *sentences: str | Message | None,
    told: Exchange = _NO_PLAY,
    lit: Iterable[int] = (),
    **values: Value,
) -> HintReason:
    """A reason for `option`'s move. Give only the moves and squares that the sentences name, in their order.

    Every sentence also gets the move, the two sides, the rule set, and the counts of the play `told`, whose replies
    are the `line` unless another is given. The reason lights the squares that it names, those in `lit`, and the
    pieces that fall.
    """
    mover, rule_set = option.before.turn, option.variant.rule_set
    values = {"move": option.move, **values, "us": mover, "them": mover.opponent, "variant": rule_set}
    values |= {"line": values.get("line", told.replies), "gives": told.given, "takes": told.taken}
    messages = (Message(each) if isinstance(each, str) else each for each in sentences if each)
    named = [each for value in values.values() for each in _items(value)]
    squares = [*(int(each) for each in named if isinstance(each, Square)), *lit, *told.victims]
    return HintReason(
        code,
        tuple(Message(message.id, {**values, **message.values}) for message in messages),
        tuple(each for each in named if isinstance(each, Move)),
        tuple(dict.fromkeys(squares)),
        told.given,
        told.taken,
    )


def _items(value: Value) -> Iterable[Value]:
    return [value] if isinstance(value, int | str | Move) else value


def standing(sentence: str, lead: int) -> Message:
    """A sentence that says by how many pieces the mover is up or down."""
    return Message(sentence, {"standing": "up" if lead > 0 else "down" if lead else "level", "count": abs(lead)})
