"""What goes wrong after a worse move."""

from enum import StrEnum, auto
from typing import Literal, NamedTuple

from service.coach.facts.exchange import Exchange, threats_in
from service.coach.facts.squares import CENTRE, centrality, is_guard, on_side
from service.coach.facts.variation import NEAR_PLIES, Variation
from service.coach.judging.decision import Decision
from service.coach.judging.scale import DECIDED
from service.engine.analysis import Outcome
from service.rules import Position, legal_moves, squares_in

# A king that is made later than this is seldom the fault of one move.
CROWNING_PLIES = 8
# A piece that falls late in a line is told only up to here, and only where the scores are this far apart.
FAR_PLIES = 16
PIECE_AT_STAKE = 55


class Effect(StrEnum):
    # A line of play shows these.
    ALLOWS_SHOT = auto()
    LOSES_PIECES = auto()
    LOSES_PIECES_LATER = auto()
    ALLOWS_CAPTURE = auto()
    ALLOWS_RECAPTURE = auto()
    ALLOWS_KING = auto()
    ALLOWS_TRADE = auto()
    CRAMPS = auto()
    # Only the scores show these.
    LOSES_GAME = auto()
    ONLY_DRAWS = auto()
    LOSES_ADVANTAGE = auto()
    LESSENS_ADVANTAGE = auto()
    MUCH_HARDER = auto()
    HARDER = auto()


class Consequence(NamedTuple):
    effect: Effect
    run: Exchange  # the worse move, and the replies that show the effect


def loss_in(worse: Variation, better: Variation, within: int = NEAR_PLIES) -> Exchange | None:
    """The worse move's line, up to where it has lost pieces that the better move keeps."""
    run = worse.losing(0, within)
    if run and run.gain >= (kept := max(better.gain_by(len(run.moves)), min(0, better.exchange.gain))):
        return worse.losing(kept, within)
    return run


def crown_allowed(worse: Variation, better: Variation) -> Exchange | None:
    """The worse move's line, up to an enemy king that the better move prevents or puts well off."""
    run = worse.crowning(own=False, within=CROWNING_PLIES)
    if not run or len(better.line.moves) < len(run.moves) + 2:
        return None
    return None if better.crowning(own=False, within=len(run.moves) + 6) else run


def opens_back_row(worse: Variation, better: Variation) -> bool:
    return is_guard(worse.before, worse.origin) and not is_guard(better.before, better.origin)


def consequence_of(decision: Decision, rival: Variation) -> Consequence:
    choice, bare = decision.choice, Exchange.of((rival.move,))
    if run := loss_in(rival, choice, NEAR_PLIES if rival in decision.bad else NEAR_PLIES // 2):
        return Consequence(Effect.ALLOWS_SHOT if run.walks_into_shot else Effect.LOSES_PIECES, run)
    if rival.outcome is Outcome.LOSS and choice.outcome is not Outcome.LOSS:
        return Consequence(Effect.LOSES_GAME, bare)
    if rival.outcome is Outcome.DRAW and choice.outcome is Outcome.WIN:
        return Consequence(Effect.ONLY_DRAWS, bare)
    if rival.exchange.given and rival.exchange.gain < choice.exchange.gain:
        return Consequence(Effect.ALLOWS_RECAPTURE if rival.move.captures else Effect.ALLOWS_CAPTURE, rival.exchange)
    if run := crown_allowed(rival, choice):
        return Consequence(Effect.ALLOWS_KING, run)
    if decision.lead < 0 and (run := rival.opening(3)).is_trade and not choice.opening(3).given:
        return Consequence(Effect.ALLOWS_TRADE, run)
    if choice.score - rival.score >= PIECE_AT_STAKE:
        longer = decision.continued(rival) if len(rival.line.moves) < FAR_PLIES else rival
        if run := loss_in(longer, choice, within=FAR_PLIES):
            return Consequence(Effect.LOSES_PIECES_LATER, run)
    if rival in decision.bad and (run := squeeze(decision, rival)):
        return Consequence(Effect.CRAMPS, run)
    if choice.score >= DECIDED // 3 > rival.score and rival in decision.bad:
        return Consequence(Effect.LOSES_ADVANTAGE, bare)
    if rival.score >= DECIDED // 5:
        return Consequence(Effect.LESSENS_ADVANTAGE, bare)
    return Consequence(Effect.MUCH_HARDER if rival in decision.bad else Effect.HARDER, bare)


def flaw_of(worse: Variation, better: Variation) -> Literal["back_row", "side", "none"]:
    """The usual advice that the worse move goes against, and the better one keeps."""
    if opens_back_row(worse, better):
        return "back_row"
    return "side" if on_side(worse.landing, worse.variant) and centrality(better.landing) else "none"


def squeeze(decision: Decision, worse: Variation) -> Exchange | None:
    """The line up to where the mover has at most one safe move, for want of room and not because of an attack."""
    for run in worse.stages:
        plies, position = len(run.moves), worse.positions[len(run.moves)]
        if plies > CROWNING_PLIES or plies % 2 or run.gain or threats_in(position):
            continue
        if len(decision.lookahead.safe_moves(position)) <= 1 < len(legal_moves(position)):
            return run
    return None


def concession(decision: Decision, worse: Variation, better: Variation) -> tuple[str, Exchange] | None:
    """The first asset that the worse line has lost where the better one still has it, and the line up to there."""
    for run in worse.stages:
        plies, other = len(run.moves), better.opening(len(run.moves))
        if plies % 2 or plies > NEAR_PLIES or len(other.moves) != plies or run.gain != other.gain:
            continue
        left, kept = _assets(decision, worse.positions[plies]), _assets(decision, better.positions[plies])
        if lost := [asset for asset in left if kept[asset] and not left[asset]]:
            return lost[0], run
    return None


def _assets(decision: Decision, position: Position) -> dict[str, bool]:
    """What the side to move has in its favour, or at least not against it. The weightiest comes first."""
    own, enemy = position.pieces(position.turn), position.pieces(position.turn.opponent)
    ours, theirs = squares_in(own), squares_in(enemy)
    at_sides = [sum(on_side(square, position.variant) for square in side) for side in (ours, theirs)]
    return {
        "kings": (own & position.kings).bit_count() >= (enemy & position.kings).bit_count(),
        "room": bool(threats_in(position)) or len(decision.lookahead.safe_moves(position)) > 2,
        "centre": len(CENTRE.intersection(ours)) + 2 > len(CENTRE.intersection(theirs)),
        "back_row": enemy & position.kings == enemy or sum(is_guard(position, square) for square in ours) > 1,
        "middle": at_sides[0] < 2 + at_sides[1],
    }


def how_it_falls(decision: Decision, run: Exchange) -> Literal["attack", "squeeze", "unclear"]:
    """Why the side that loses a piece in this beginning of the move's line cannot keep it."""
    positions = decision.choice.positions
    loser = decision.before.turn.opponent if run.gain > 0 else decision.before.turn
    choices = [ply for ply, move in enumerate(run.moves) if positions[ply].turn is loser and not move.captures]
    if not choices or not choices[-1] or decision.lookahead.safe_moves(positions[choices[-1]]):
        return "unclear"
    return "attack" if threats_in(positions[choices[-1]]) else "squeeze"
