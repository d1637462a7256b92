"""The named ideas in a puzzle's solution."""

from collections.abc import Iterator, Sequence

from service.coach.facts.exchange import Lookahead, threats_in
from service.coach.facts.variation import Variation
from service.engine.analysis import Line
from service.puzzles import PuzzleTheme as Theme
from service.rules import GameState, Move, Outcome, Position, Reason, Variant, coordinates

ENDING_PIECES = 7


def themes_of(start: Position, solution: Sequence[Move], goal: Outcome) -> tuple[Theme, ...]:
    whole = Variation(start, Line(tuple(solution), 0))
    found = {theme for ply in range(0, len(solution), 2) for theme in _begun_at(whole, ply)}
    if is_sacrifice(whole):
        found.add(Theme.SACRIFICE)
    if (result := GameState(whole.positions[-1]).result) and result.reason is Reason.NO_MOVES:
        found.add(Theme.BLOCK)
    if start.piece_count <= ENDING_PIECES:
        found.add(Theme.ENDING)
    if goal is Outcome.DRAW:
        found.add(Theme.SAVE)
    return tuple(theme for theme in Theme if theme in found)


def is_sacrifice(solution: Variation) -> bool:
    """The solver is a piece down while the defender has a free move, which a shot never allows."""
    moves = solution.line.moves
    free = [ply for ply in range(1, len(moves), 2) if not moves[ply].captures]
    lead = solution.before.lead(solution.before.turn)
    return any(solution.positions[ply].lead(solution.before.turn) < lead for ply in free)


def _begun_at(whole: Variation, ply: int) -> Iterator[Theme]:
    """The ideas that one of the solver's moves carries out."""
    rest = Variation(whole.positions[ply], Line(whole.line.moves[ply:], 0))
    move, *later = rest.line.moves
    if rest.shot:
        yield Theme.SHOT
    if len(later) < 2 or not later[1].captures or later[0].captures:
        return
    # The defender has a free move, and loses a piece all the same.
    threats = threats_in(rest.after)
    targets = {jump.captures[0] for jump in threats if jump.path[0] == move.path[-1]}
    if any(_are_either_side(whole.variant, move.path[-1], one, other) for one in targets for other in targets):
        yield Theme.BREECHES
    elif len(targets) > 1:
        yield Theme.FORK
    elif not Lookahead().safe_moves(rest.after):
        yield Theme.TRAP if threats else Theme.ZUGZWANG


def _are_either_side(variant: Variant, *squares: int) -> bool:
    """Whether the first square lies half way between the other two."""
    places = (coordinates(square, variant) for square in squares)
    return all(a + b == 2 * middle for middle, a, b in zip(*places, strict=True))
