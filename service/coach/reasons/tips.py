"""Reasons from where the pieces stand. A tip is given only if it tells the move apart from worse ones."""

from collections.abc import Callable

from service.coach.facts.exchange import Exchange, passed, threats_in
from service.coach.facts.squares import (
    ENDING_PIECES,
    FORWARD,
    centrality,
    double_corners,
    is_guard,
    is_king,
    kind_on,
    neighbour,
    on_edge,
    on_long_diagonal,
    on_side,
    rows_to_crown,
    single_corners,
)
from service.coach.facts.variation import Variation
from service.coach.judging.consequences import crown_allowed, opens_back_row
from service.coach.judging.decision import Decision
from service.coach.reasons.alternatives import compared
from service.coach.reasons.codes import ReasonCode as Code
from service.coach.reasons.reason import HintReason, say
from service.engine.analysis import GLANCE, Outcome
from service.languages import Square
from service.rules import GameState, distance, squares_in

# The longest run to a crown that is checked against every defence.
RUNAWAY_RANGE = 3
_COMPARED = 3
_BETTER = 40
_THREAT_PLIES = 5
_FEW_PIECES = 8

Tip = Callable[[Decision, Variation], HintReason | None]


def runaway(decision: Decision, option: Variation) -> HintReason | None:
    if is_king(option.after, option.landing) or rows_to_crown(option.landing, decision.before.turn) > RUNAWAY_RANGE:
        return None
    if not decision.lookahead.must_crown(option.after, option.landing):
        return None
    return say(option, Code.RUNAWAY, "runs-for-king", square=Square(option.landing))


def threatens(decision: Decision, option: Variation) -> HintReason | None:
    again = passed(option.after)
    run: Exchange | None = decision.lookahead.settle(again)
    if run and not run.moves and not any(decision.lookahead.shots(decision.before)):
        run = next(decision.lookahead.shots(again), None)
    return _threat(decision, option, run) if run and run.gain > 0 else None


def slow_threat(decision: Decision) -> HintReason | None:
    """What the engine would win if the opponent passed. That takes a search, so it is asked of the move alone."""
    again = GameState(passed(decision.choice.after))
    if again.result or decision.choice.outcome is Outcome.LOSS:
        return None
    plan = Variation(again.position, decision.analyse(again, GLANCE).best)
    run = plan.winning(0, _THREAT_PLIES)
    return _threat(decision, decision.choice, run) if run and plan.score - decision.choice.score >= _BETTER else None


def _threat(decision: Decision, option: Variation, run: Exchange) -> HintReason:
    targets = [option.origin if square == option.landing else square for square in run.victims]
    told = Exchange((), run.taken, run.given)
    return say(option, Code.THREATENS, "threatens-to-win", told=told, lit=targets, line=run.moves)


def attacks(decision: Decision, option: Variation) -> HintReason | None:
    """Aims at a piece that is too well guarded to be won, so that it must move or be traded."""
    jumps = [move for move in threats_in(option.after) if move.path[0] == option.landing]
    if not jumps or decision.lead < 0 or decision.lookahead.play(passed(option.after), jumps[0]).gain < 0:
        return None
    target = jumps[0].captures[0]
    return say(option, Code.ATTACKS, "attacks-piece", square=Square(target), piece=kind_on(decision.before, target))


def closes_in(decision: Decision, option: Variation) -> HintReason | None:
    ahead = decision.choice.score >= _BETTER or (decision.lead > 0 and decision.choice.score > 0)
    if not ahead or not is_king(decision.before, option.origin):
        return None
    enemies = squares_in(option.after.pieces(decision.before.turn.opponent))
    target = min(enemies, key=lambda square: distance(option.landing, square, option.variant))
    if distance(option.landing, target, option.variant) >= distance(option.origin, target, option.variant):
        return None
    return say(option, Code.CLOSES_IN, "closes-in", square=Square(target), piece=kind_on(option.after, target))


def double_corner(decision: Decision, option: Variation) -> HintReason | None:
    corner = next((corner for corner in double_corners(option.variant) if option.landing in corner), None)
    if not corner or decision.lead >= 0 or not is_king(decision.before, option.origin):
        return None
    return say(option, Code.DOUBLE_CORNER, "shelters-king", squares=list(map(Square, corner)))


def long_diagonal(decision: Decision, option: Variation) -> HintReason | None:
    """A flying king there stands between the enemy's men and their crowning row."""
    enemies = option.after.pieces(decision.before.turn.opponent)
    arrives = on_long_diagonal(option.landing, option.variant) and not on_long_diagonal(option.origin, option.variant)
    if not arrives or not is_king(option.after, option.landing) or not option.variant.men_capture_backwards:
        return None
    if any(on_long_diagonal(square, option.variant) for square in squares_in(enemies)):
        return None
    return say(option, Code.LONG_DIAGONAL, "takes-long-diagonal", square=Square(option.landing))


def centre(decision: Decision, option: Variation) -> HintReason | None:
    if centrality(option.landing) <= centrality(option.origin):
        return None
    piece = kind_on(option.after, option.landing)
    if piece == "king" and option.variant.men_capture_backwards:
        return None
    if piece == "man" and decision.before.piece_count <= _FEW_PIECES:
        return None  # by now a man is on its way to a crown, and the centre is only where it passes
    return say(option, Code.CENTRE, "goes-to-centre", square=Square(option.landing), piece=piece)


def pairs(decision: Decision, option: Variation) -> HintReason | None:
    """Only where it matters: an enemy is near enough to attack the piece from the side that is now covered."""
    mover = decision.before.turn
    friends, enemies = (squares_in(option.after.pieces(color)) for color in (mover, mover.opponent))
    for side in (-1, 1):
        front = neighbour(option.landing, FORWARD[mover], side, option.variant)
        if front not in friends or not front or on_edge(front, option.variant):
            continue
        attack = neighbour(front, FORWARD[mover], side, option.variant)
        if attack and attack not in friends and any(distance(enemy, attack, option.variant) <= 1 for enemy in enemies):
            piece = kind_on(option.after, front)
            return say(option, Code.PAIRS, "backs-up", square=Square(front), behind=Square(option.landing), piece=piece)
    return None


def restricts(decision: Decision, option: Variation) -> HintReason | None:
    was_safe, now_safe = (decision.lookahead.safe_moves(at) for at in (passed(decision.before), option.after))
    legal = decision.state.play(option.move).available_moves
    spoilt = [move for move in was_safe if move in legal and move not in now_safe]
    if not spoilt or len(now_safe) >= min(len(was_safe), 4):
        return None
    return say(option, Code.RESTRICTS, "restricts-moves", lit=[spoilt[0].path[0]], reply=spoilt[0])


def frees_king(decision: Decision, option: Variation) -> HintReason | None:
    if (
        not is_king(decision.before, option.origin)
        or not on_edge(option.origin, option.variant)
        or on_edge(option.landing, option.variant)
    ):
        return None
    return say(option, Code.FREES_KING, "frees-king", square=Square(option.landing))


def advances(decision: Decision, option: Variation) -> HintReason | None:
    """Only where the man does get there, or where little is left to do but to race."""
    if is_king(option.after, option.landing):
        return None
    square = option.origin
    for move in option.line.moves[:11:2]:
        if move.path[0] == square and not (square := 0 if move.crowns else move.path[-1]):
            break
    if square and (decision.before.piece_count > ENDING_PIECES or is_guard(decision.before, option.origin)):
        return None
    rows = rows_to_crown(option.landing, decision.before.turn)
    if square and rows > RUNAWAY_RANGE + 1:
        return None
    return say(option, Code.ADVANCES, "heads-for-king", square=Square(option.landing), count=rows)


def develops(decision: Decision, option: Variation) -> HintReason | None:
    mover = decision.before.turn
    if is_king(decision.before, option.origin) or on_side(option.landing, option.variant):
        return None
    if option.origin in single_corners(option.variant):
        sentence = "develops-corner-man"
    elif rows_to_crown(option.origin, mover.opponent) == 1:
        sentence = "develops-man"
    else:
        return None
    return say(option, Code.DEVELOPS, sentence, square=Square(option.origin))


# The most telling first.
_TIPS: tuple[Tip, ...] = (
    runaway,
    threatens,
    attacks,
    long_diagonal,
    double_corner,
    closes_in,
    restricts,
    pairs,
    centre,
    frees_king,
    advances,
    develops,
)


def _tips_for(decision: Decision) -> list[Tip]:
    """A king that flies, in a game where men capture backwards, needs no nearness, shelter or help off the edge."""
    variant = decision.before.variant
    for_short_kings = (double_corner, closes_in, frees_king) if variant.men_capture_backwards else ()
    return [check for check in _TIPS if check not in for_short_kings]


def merit(decision: Decision, option: Variation, worse: Variation) -> Code | None:
    """The most telling tip that holds for one calm move and not for another."""
    reasons = (
        check(decision, option) for check in _tips_for(decision) if not (worse.is_calm and check(decision, worse))
    )
    return next((reason.code for reason in reasons if reason), None)


def stops_crown(decision: Decision) -> HintReason | None:
    rival = decision.lesser[0]
    run = crown_allowed(rival, decision.choice)
    if not run or run.gain < 0 or rival not in decision.bad:
        return None
    return say(
        decision.choice, Code.STOPS_CROWN, "stops-crown", told=run, lit=run.enemy_crownings[:1], rival=rival.move
    )


def avoids_trade(decision: Decision) -> HintReason | None:
    rival = decision.lesser[0]
    if decision.lead >= 0 or not (run := rival.opening(2)).is_trade or decision.choice.opening(4).given:
        return None
    return say(decision.choice, Code.AVOIDS_TRADE, "avoids-trade", told=run, rival=rival.move)


def back_row(decision: Decision) -> HintReason | None:
    """Only where the next best move would have left it."""
    rival = decision.lesser[0]
    if decision.equals or not opens_back_row(rival, decision.choice):
        return None
    return say(decision.choice, Code.BACK_ROW, "keeps-back-row", rival=rival.move, square=Square(rival.origin))


def tip(decision: Decision, among_equals: bool = False) -> HintReason | None:
    """The tip that the fewest of the next best moves share with this one, if it is no more than half of them."""
    if decision.lesser and (reason := stops_crown(decision) or avoids_trade(decision)):
        return reason
    if not decision.equals and not runaway(decision, decision.choice) and (reason := slow_threat(decision)):
        return threatens(decision, decision.choice) or reason
    worse = [rival for rival in decision.lesser if rival.is_calm][:_COMPARED]
    found: list[tuple[bool, HintReason]] = []
    for check in _tips_for(decision):
        if reason := check(decision, decision.choice):
            shared = [bool(check(decision, rival)) for rival in worse]
            if not shared or not shared[0]:
                return reason
            found.append((sum(shared) <= len(shared) / 2 or bool(decision.equals) or among_equals, reason))
    telling = next((reason for tells, reason in found if tells), None)
    return (back_row(decision) if decision.lesser and not telling else None) or telling


def waits(decision: Decision) -> HintReason | None:
    """A move that changes little, where most of the others would give something away."""
    if len(decision.bad) <= len(decision.rivals) / 2:
        return None
    return compared(decision, Code.WAITS, decision.bad[0], "waiting-move", "playing-instead")
