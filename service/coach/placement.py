"""Reasons that come from where the pieces stand. Each check gives its sentence, or None.

None is given for a move that can be answered by a capture: the picture that it describes would not last.
"""

from service.coach.advice import Advice
from service.coach.exchange import Lookahead
from service.coach.wording import listed, number, piece_on
from service.rules import CROWNING_ROW, Color, coordinates, square_at, squares_in

INNER_CENTRE = frozenset({14, 15, 18, 19})
CENTRE = INNER_CENTRE | {10, 11, 22, 23}
DOUBLE_CORNERS = ((1, 5), (28, 32))
# A man with more rows than this to go is no threat to crown yet.
CROWNING_RANGE = 5
# The longest run to a crown that is checked against every defence.
RUNAWAY_RANGE = 3
_FORWARD = {Color.RED: 1, Color.WHITE: -1}


def centre(advice: Advice) -> str | None:
    if not advice.is_calm or _centrality(advice.landing) <= _centrality(advice.origin):
        return None
    piece = "king" if _is_king(advice, advice.landing) else "man"
    return f"{advice.name} brings a {piece} to {advice.landing}, in the centre, from where it can go to either wing."


def _centrality(square: int) -> int:
    return (square in CENTRE) + (square in INNER_CENTRE)


def pairs(advice: Advice) -> str | None:
    if not advice.is_calm:
        return None
    friends, forward = squares_in(advice.after.pieces(advice.mover)), _FORWARD[advice.mover]
    row, column = coordinates(advice.landing)
    # A piece on the edge needs no backing, since nothing can jump it.
    for side in (-1, 1):
        if (front := square_at(row + forward, column + side)) in friends and front and not _on_edge(front):
            return f"{advice.name} backs up the {piece_on(advice.after, front)}: no jump can land behind it there."
    for side in (-1, 1):
        if (back := square_at(row - forward, column + side)) in friends and back and not _on_edge(advice.landing):
            return (
                f"{advice.name} keeps a pair: the {piece_on(advice.after, back)} backs up "
                f"the {piece_on(advice.after, advice.landing)} against a jump."
            )
    return None


def edge(advice: Advice) -> str | None:
    if not advice.is_calm or advice.move.crowns or not _on_edge(advice.landing):
        return None
    return f"{advice.name} puts the {piece_on(advice.after, advice.landing)}, at the edge, where it cannot be jumped."


def _on_edge(square: int) -> bool:
    return not {0, 7}.isdisjoint(coordinates(square))


def back_row(advice: Advice) -> str | None:
    enemy, home = advice.mover.opponent, CROWNING_ROW[advice.mover.opponent]
    if not advice.is_calm or advice.origin in home:
        return None
    guards = [square for square in squares_in(advice.before.pieces(advice.mover)) if square in home]
    free = {move.path[0] for move in advice.others}
    men = squares_in(advice.after.pieces(enemy) & ~advice.after.kings)
    for man in sorted(men, key=lambda square: _rows_to_crown(square, enemy)):
        rows = _rows_to_crown(man, enemy)
        in_the_way = [guard for guard in guards if _distance(man, guard) == rows]
        # Staying at home is a choice only for a guard that could have left.
        if rows <= CROWNING_RANGE and free.intersection(in_the_way):
            return (
                f"{advice.name} leaves {listed(in_the_way)} on the back row, "
                f"between {advice.them}'s man on {man} and a crown."
            )
    return None


def develops(advice: Advice) -> str | None:
    if not advice.is_calm or _is_king(advice, advice.landing) or _on_edge(advice.landing):
        return None
    if _rows_to_crown(advice.origin, advice.mover.opponent) > 1:
        return None
    return f"{advice.name} develops the man on {advice.origin}, bringing it up from the rear."


def runaway(advice: Advice) -> str | None:
    rows = _rows_to_crown(advice.landing, advice.mover)
    if not advice.is_calm or _is_king(advice, advice.landing) or rows > RUNAWAY_RANGE:
        return None
    if not Lookahead().must_crown(advice.after, advice.landing):
        return None
    return f"{advice.name} runs for a crown: {advice.them} cannot stop the man on {advice.landing}."


def advances(advice: Advice) -> str | None:
    rows = _rows_to_crown(advice.landing, advice.mover)
    if not advice.is_calm or _is_king(advice, advice.landing) or rows > RUNAWAY_RANGE:
        return None
    steps = f"{number(rows)} step{'s' * (rows > 1)}"
    return f"{advice.name} presses on in {advice.them}'s half: the man on {advice.landing} is {steps} from a crown."


def frees_king(advice: Advice) -> str | None:
    if not advice.is_calm or not _is_king(advice, advice.landing):
        return None
    if not _on_edge(advice.origin) or _on_edge(advice.landing):
        return None
    return f"{advice.name} brings the king off the edge and into play: on {advice.landing} it faces four ways."


def closes_in(advice: Advice) -> str | None:
    if not advice.is_calm or advice.lead < 0 or not advice.before.kings >> advice.origin - 1 & 1:
        return None
    enemies = squares_in(advice.after.pieces(advice.mover.opponent))
    target = min(enemies, key=lambda square: _distance(advice.landing, square))
    if _distance(advice.landing, target) >= _distance(advice.origin, target):
        return None
    return f"{advice.name} brings the king closer to {advice.them}'s {piece_on(advice.after, target)}."


def double_corner(advice: Advice) -> str | None:
    if not advice.is_calm or advice.lead >= 0 or advice.move.crowns or not _is_king(advice, advice.landing):
        return None
    for corner in DOUBLE_CORNERS:
        if advice.landing in corner:
            return (
                f"{advice.name} shelters the king in the double corner, {listed(corner)}, where it is hardest to trap."
            )
    return None


def _is_king(advice: Advice, square: int) -> bool:
    return bool(advice.after.kings >> square - 1 & 1)


def _rows_to_crown(square: int, color: Color) -> int:
    row = coordinates(square)[0]
    return 7 - row if color is Color.RED else row


def _distance(one: int, other: int) -> int:
    """Single steps between two squares of an empty board."""
    return max(abs(a - b) for a, b in zip(coordinates(one), coordinates(other), strict=True))
