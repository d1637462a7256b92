"""What goes wrong after a worse move, as the end of a sentence."""

from typing import NamedTuple

from service.coach.facts.exchange import Exchange, can_capture, passed
from service.coach.facts.squares import centrality, is_guard, on_side
from service.coach.facts.variation import NEAR_PLIES, Variation
from service.coach.judging.decision import Decision
from service.coach.judging.scale import DECIDED
from service.coach.reasons.reason import cost, number, pieces
from service.engine.analysis import Outcome
from service.rules import legal_moves

# A king that is made later than this is seldom the fault of one move.
CROWNING_PLIES = 8
# A piece that falls late in a line is told only up to here, and only where the scores are this far apart.
FAR_PLIES = 16
PIECE_AT_STAKE = 55


class Punishment(NamedTuple):
    clause: str  # follows "would", and ends with `$line` where it tells the replies
    run: Exchange  # the worse move, and the replies that are told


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


def punishment(decision: Decision, rival: Variation) -> Punishment:
    choice, them, bare = decision.choice, decision.them, Exchange.of((rival.move,))
    if run := loss_in(rival, choice, NEAR_PLIES if rival in decision.bad else NEAR_PLIES // 2):
        if run.walks_into_shot:
            return Punishment(f"let {them} take {number(run.given)} for {number(run.taken)}: $line", run)
        return Punishment(f"lose {cost(run)}: $line", run)
    if rival.outcome is Outcome.LOSS and choice.outcome is not Outcome.LOSS:
        return Punishment("lose the game against best play", bare)
    if rival.outcome is Outcome.DRAW and choice.outcome is Outcome.WIN:
        return Punishment("only draw", bare)
    if rival.exchange.given and rival.exchange.gain < choice.exchange.gain:
        taken = f"{number(rival.exchange.given)} back" if rival.move.captures else pieces(rival.exchange.given)
        return Punishment(f"let {them} take {taken}: $line", rival.exchange)
    if run := crown_allowed(rival, choice):
        return Punishment(f"let {them} through for a king: $line", run)
    if decision.lead < 0 and (run := rival.opening(3)).is_trade and not choice.opening(3).given:
        return Punishment(f"let {them}, who is ahead, trade pieces: $line", run)
    if choice.score - rival.score >= PIECE_AT_STAKE:
        longer = decision.continued(rival) if len(rival.line.moves) < FAR_PLIES else rival
        if run := loss_in(longer, choice, within=FAR_PLIES):
            return Punishment(f"lose {cost(run)} in the end: $line", run)
    if rival in decision.bad and (run := squeeze(decision, rival)):
        return Punishment(f"leave {decision.us} short of safe moves, after $line", run)
    return Punishment(_vague(decision, rival), bare)


def _vague(decision: Decision, rival: Variation) -> str:
    choice = decision.choice
    if choice.score >= DECIDED // 3 > rival.score and rival in decision.bad:
        effect = f"let most of {decision.us}'s advantage slip"
    elif rival.score >= DECIDED // 5:
        effect = f"keep less of {decision.us}'s advantage"
    else:
        effect = f"leave {decision.us} with {'a much' if rival in decision.bad else 'a'} harder game"
    if is_guard(decision.before, rival.origin) and not is_guard(decision.before, choice.origin):
        return f"open the back row, and {effect}"
    if centrality(rival.landing) < centrality(choice.landing) and on_side(rival.landing):
        return f"put a piece out at the side, and {effect}"
    return effect


def squeeze(decision: Decision, worse: Variation) -> Exchange | None:
    """The line up to where the mover has at most one safe move, for want of room and not because of an attack."""
    for run in worse.stages:
        plies, position = len(run.moves), worse.positions[len(run.moves)]
        if plies > CROWNING_PLIES or plies % 2 or run.gain or can_capture(passed(position)):
            continue
        if len(decision.lookahead.safe_moves(position)) <= 1 < len(legal_moves(position)):
            return run
    return None


def how_it_falls(decision: Decision, variation: Variation, run: Exchange) -> str:
    """Why the side that loses a piece in the run cannot keep it, as a clause, or nothing where that is not plain."""
    loser = decision.before.turn.opponent if run.gain > 0 else decision.before.turn
    choices = [
        ply for ply, move in enumerate(run.moves) if variation.positions[ply].turn is loser and not move.captures
    ]
    if not choices or not choices[-1]:
        return ""
    position = variation.positions[choices[-1]]
    if decision.lookahead.safe_moves(position):
        return ""
    if can_capture(passed(position)):
        return f", as {loser.title()} cannot meet the attack"
    return f", as {loser.title()} runs out of safe moves"
