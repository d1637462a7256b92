"""The standard openings: every move of a three-move ballot or of a named opening."""

from itertools import accumulate, pairwise

from service.notation.openings import BALLOTS, OPENINGS
from service.rules import ENGLISH, Move, Position, after, starting_position

_STEPS = frozenset(
    step
    for moves in (*BALLOTS, *(opening.moves for opening in OPENINGS))
    for step in pairwise(accumulate(moves, after, initial=starting_position()))
)


def is_standard(position: Position, move: Move) -> bool:
    """Whichever colour moved first, and with or without flying kings."""
    if not position.variant.is_english:
        return False
    position = position._replace(variant=ENGLISH)
    step = (position, after(position, move))
    return step in _STEPS or (step[0].mirrored(), step[1].mirrored()) in _STEPS
