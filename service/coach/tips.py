"""Reasons from where the pieces stand. A tip is given only if it tells the move apart from worse ones."""

from collections.abc import Callable

from service.coach.codes import ReasonCode as Code
from service.coach.contrast import instead
from service.coach.exchange import Exchange, passed
from service.coach.geography import (
    DOUBLE_CORNERS,
    ENDING_PIECES,
    FORWARD,
    SINGLE_CORNERS,
    centrality,
    is_guard,
    is_king,
    neighbour,
    on_edge,
    on_side,
    rows_to_crown,
)
from service.coach.punishment import crown_allowed
from service.coach.study import Study
from service.coach.variation import Variation
from service.coach.wording import HintReason, kind_on, number, prize, say
from service.engine.analysis import Outcome, Query
from service.rules import GameState, distance, legal_moves, squares_in

# The longest run to a crown that is checked against every defence.
RUNAWAY_RANGE = 3
_COMPARED = 3
_BETTER = 40
_THREAT_NODES, _THREAT_PLIES = 3_000, 5
_FEW_PIECES = 8

Tip = Callable[[Study, Variation], HintReason | None]


def runaway(study: Study, option: Variation) -> HintReason | None:
    if is_king(option.after, option.landing) or rows_to_crown(option.landing, study.before.turn) > RUNAWAY_RANGE:
        return None
    if not study.lookahead.must_crown(option.after, option.landing):
        return None
    template = f"$move runs for a king: {study.them} cannot stop the man on $square."
    return say(Code.RUNAWAY, template, move=option.move, square=option.landing)


def threatens(study: Study, option: Variation) -> HintReason | None:
    again = passed(option.after)
    run: Exchange | None = study.lookahead.settle(again)
    if run and not run.moves and not any(study.lookahead.shots(study.before)):
        run = next(study.lookahead.shots(again), None)
    return _threat(study, option, run) if run and run.gain > 0 else None


def slow_threat(study: Study) -> HintReason | None:
    """What the engine would win if the opponent passed. That takes a search, so it is asked of the move alone."""
    again = GameState(passed(study.choice.after))
    if again.result or study.choice.outcome is Outcome.LOSS:
        return None
    plan = Variation(again.position, study.analyse(again, Query(nodes=_THREAT_NODES)).best)
    run = plan.winning(0, _THREAT_PLIES)
    return _threat(study, study.choice, run) if run and plan.score - study.choice.score >= _BETTER else None


def _threat(study: Study, option: Variation, run: Exchange) -> HintReason:
    template = f"$move threatens to win {prize(run)} with $line."
    targets = [option.origin if square == option.landing else square for square in run.victims]
    return say(Code.THREATENS, template, Exchange((), run.taken, run.given), targets, move=option.move, line=run.moves)


def attacks(study: Study, option: Variation) -> HintReason | None:
    """Aims at a piece that is too well guarded to be won, so that it must move or be traded."""
    jumps = [move for move in legal_moves(passed(option.after)) if move.captures and move.path[0] == option.landing]
    if not jumps or study.lead < 0 or study.lookahead.play(passed(option.after), jumps[0]).gain < 0:
        return None
    target = jumps[0].captures[0]
    template = f"$move attacks the {kind_on(study.before, target)} on $target, to drive it away or trade it off."
    return say(Code.ATTACKS, template, move=option.move, target=target)


def closes_in(study: Study, option: Variation) -> HintReason | None:
    ahead = study.choice.score >= _BETTER or (study.lead > 0 and study.choice.score > 0)
    if not ahead or not is_king(study.before, option.origin):
        return None
    enemies = squares_in(option.after.pieces(study.before.turn.opponent))
    target = min(enemies, key=lambda square: distance(option.landing, square))
    if distance(option.landing, target) >= distance(option.origin, target):
        return None
    template = f"$move brings the king closer, to hunt the {kind_on(option.after, target)} on $target."
    return say(Code.CLOSES_IN, template, move=option.move, target=target)


def double_corner(study: Study, option: Variation) -> HintReason | None:
    corner = next((corner for corner in DOUBLE_CORNERS if option.landing in corner), None)
    if not corner or study.lead >= 0 or not is_king(study.before, option.origin):
        return None
    template = "$move shelters the king in the double corner, $corner. With two ways out, it is safer than the centre."
    return say(Code.DOUBLE_CORNER, template, move=option.move, corner=list(corner))


def centre(study: Study, option: Variation) -> HintReason | None:
    if centrality(option.landing) <= centrality(option.origin):
        return None
    piece = kind_on(option.after, option.landing)
    if piece == "man" and study.before.piece_count <= _FEW_PIECES:
        return None  # by now a man is on its way to a crown, and the centre is only where it passes
    template = f"$move brings a {piece} to $square, in the centre, from where it can go to either side."
    return say(Code.CENTRE, template, move=option.move, square=option.landing)


def pairs(study: Study, option: Variation) -> HintReason | None:
    """Only where it matters: an enemy is near enough to attack the piece from the side that is now covered."""
    mover = study.before.turn
    friends, enemies = (squares_in(option.after.pieces(color)) for color in (mover, mover.opponent))
    for side in (-1, 1):
        front = neighbour(option.landing, FORWARD[mover], side)
        if front not in friends or not front or on_edge(front):
            continue
        attack = neighbour(front, FORWARD[mover], side)
        if attack and attack not in friends and any(distance(enemy, attack) <= 1 for enemy in enemies):
            piece = kind_on(option.after, front)
            template = f"$move backs up the {piece} on $front: a jump over it can no longer land on $back."
            return say(Code.PAIRS, template, move=option.move, front=front, back=option.landing)
    return None


def restricts(study: Study, option: Variation) -> HintReason | None:
    was_safe, now_safe = (study.lookahead.safe_moves(at) for at in (passed(study.before), option.after))
    legal = study.state.play(option.move).available_moves
    spoilt = [move for move in was_safe if move in legal and move not in now_safe]
    if not spoilt or len(now_safe) >= min(len(was_safe), 4):
        return None
    template = f"$move leaves {study.them} short of safe moves: $spoilt would now lose a piece."
    return say(Code.RESTRICTS, template, lit=[spoilt[0].path[0]], move=option.move, spoilt=spoilt[0])


def frees_king(study: Study, option: Variation) -> HintReason | None:
    if not is_king(study.before, option.origin) or not on_edge(option.origin) or on_edge(option.landing):
        return None
    template = "$move brings the king off the edge and into play, on $square."
    return say(Code.FREES_KING, template, move=option.move, square=option.landing)


def advances(study: Study, option: Variation) -> HintReason | None:
    """Only where the man does get there, or where little is left to do but to race."""
    if is_king(option.after, option.landing):
        return None
    square = option.origin
    for move in option.line.moves[:11:2]:
        if move.path[0] == square and not (square := 0 if move.crowns else move.path[-1]):
            break
    if square and (study.before.piece_count > ENDING_PIECES or is_guard(study.before, option.origin)):
        return None
    rows = rows_to_crown(option.landing, study.before.turn)
    if square and rows > RUNAWAY_RANGE + 1:
        return None
    template = f"$move heads for a king: from $square the man has {number(rows)} step{'s' * (rows > 1)} to go."
    return say(Code.ADVANCES, template, move=option.move, square=option.landing)


def develops(study: Study, option: Variation) -> HintReason | None:
    mover = study.before.turn
    if is_king(study.before, option.origin) or on_side(option.landing):
        return None
    if option.origin in SINGLE_CORNERS:
        template = "$move brings the man on $square into play. In that corner of the back row it guards very little."
    elif rows_to_crown(option.origin, mover.opponent) == 1:
        template = "$move brings the man on $square up from the rear, and into the game."
    else:
        return None
    return say(Code.DEVELOPS, template, move=option.move, square=option.origin)


# The most telling first.
_TIPS: tuple[Tip, ...] = (
    runaway,
    threatens,
    attacks,
    double_corner,
    closes_in,
    restricts,
    pairs,
    centre,
    frees_king,
    advances,
    develops,
)


def merit(study: Study, option: Variation, worse: Variation) -> Code | None:
    """The most telling tip that holds for one calm move and not for another."""
    reasons = (check(study, option) for check in _TIPS if not (worse.is_calm and check(study, worse)))
    return next((reason.code for reason in reasons if reason), None)


def stops_crown(study: Study) -> HintReason | None:
    rival = study.lesser[0]
    run = crown_allowed(rival, study.choice)
    if not run or run.gain < 0 or rival not in study.bad:
        return None
    template = f"$move holds {study.them}'s men back. Playing $rival instead would let one through for a king: $line."
    crowned = [move.path[-1] for move in run.moves[1::2] if move.crowns][:1]
    return say(Code.STOPS_CROWN, template, run, crowned, move=study.move, rival=rival.move, line=run.replies)


def avoids_trade(study: Study) -> HintReason | None:
    rival = study.lesser[0]
    if study.lead >= 0 or not (run := rival.opening(2)).is_trade or study.choice.opening(4).given:
        return None
    template = "$move keeps pieces on the board, as the side that is behind should. Playing $rival instead would let "
    template += f"{study.them} trade: $line."
    return say(Code.AVOIDS_TRADE, template, run, move=study.move, rival=rival.move, line=run.replies)


def back_row(study: Study) -> HintReason | None:
    """Only where the next best move would have left it."""
    rival = study.lesser[0]
    if study.equals or not is_guard(study.before, rival.origin) or is_guard(study.before, study.choice.origin):
        return None
    template = (
        f"$move keeps the back row at home. Playing $rival instead would open $square for {study.them} to crown on."
    )
    return say(Code.BACK_ROW, template, move=study.move, rival=rival.move, square=rival.origin)


def tip(study: Study, among_equals: bool = False) -> HintReason | None:
    """The tip that the fewest of the next best moves share with this one, if it is no more than half of them."""
    if study.lesser and (reason := stops_crown(study) or avoids_trade(study)):
        return reason
    if not study.equals and not runaway(study, study.choice) and (reason := slow_threat(study)):
        return threatens(study, study.choice) or reason
    worse = [rival for rival in study.lesser if rival.is_calm][:_COMPARED]
    found: list[tuple[bool, HintReason]] = []
    for check in _TIPS:
        if reason := check(study, study.choice):
            shared = [bool(check(study, rival)) for rival in worse]
            if not shared or not shared[0]:
                return reason
            found.append((sum(shared) <= len(shared) / 2 or bool(study.equals) or among_equals, reason))
    telling = next((reason for tells, reason in found if tells), None)
    return (back_row(study) if study.lesser and not telling else None) or telling


def waits(study: Study) -> HintReason | None:
    """A move that changes little, where most of the others would give something away."""
    if len(study.bad) <= len(study.rivals) / 2:
        return None
    return instead(study, Code.WAITS, "$move is a safe waiting move. Playing $rival instead", study.bad[0])
