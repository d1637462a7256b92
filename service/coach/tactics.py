"""Reasons that come from the result and from counting pieces. Each check gives its sentence, or None."""

from service.coach.advice import Advice
from service.coach.exchange import Exchange, Lookahead
from service.coach.wording import listed, number, piece_on, pieces, played
from service.engine.analysis import Outcome
from service.notation.moves import write_move
from service.rules import Position, Reason, after, legal_moves

# How much worse the engine must find a move before it is held up as a trap: some shots cost more than they win.
TRAP_MARGIN = 30
MAX_TRAP_CHECKS = 2


def forced(advice: Advice) -> str | None:
    if advice.others:
        return None
    if advice.move.captures:
        return f"Capture is compulsory, and {advice.name} is the only one."
    return f"{advice.name} is the only legal move."


def wins(advice: Advice) -> str | None:
    if result := advice.next_state.result:
        if result.winner is None:
            return None
        lack = "piece" if result.reason is Reason.NO_PIECES else "move"
        return f"{advice.name} wins the game: {advice.them} has no {lack} left."
    if advice.line.outcome is Outcome.WIN:
        return f"{advice.name} wins by force, however {advice.them} defends."
    return None


def holds_draw(advice: Advice) -> str | None:
    if result := advice.next_state.result:
        if result.winner:
            return None
        rule = "a third repetition" if result.reason is Reason.REPETITION else "the forty-move rule"
        return f"{advice.name} draws the game at once, by {rule}."
    if advice.line.outcome is not Outcome.DRAW:
        return None
    if advice.others and advice.best_of(advice.others).outcome is Outcome.LOSS:
        return f"{advice.name} is the only move that holds the draw."
    return f"{advice.name} holds the draw: {advice.them} cannot force a win after it."


def shot(advice: Advice) -> str | None:
    run = advice.exchange
    if not run.is_shot:
        return None
    prize = run.taken - len(advice.move.captures)
    return (
        f"{advice.name} gives up {pieces(run.given)} to take {number(prize)}: "
        f"{advice.them} must capture, and play runs {played(run.moves[1:])}."
    )


def double_jump(advice: Advice) -> str | None:
    captures = advice.move.captures
    if len(captures) < 2:
        return None
    return f"{advice.name} takes {pieces(len(captures))} in one move, on {listed(captures)}."


def wins_piece(advice: Advice) -> str | None:
    run = advice.exchange
    if len(advice.move.captures) != 1 or run.gain <= 0 or run.is_shot:
        return None
    taking = f"{advice.name} takes the {piece_on(advice.before, advice.move.captures[0])}"
    if run.given:
        return f"{taking}, and gains {pieces(run.gain)} after {played(run.moves[1:])}."
    return f"{taking}, and {advice.them} has no capture in reply."


def crowns(advice: Advice) -> str | None:
    return f"{advice.name} crowns a king on {advice.landing}." if advice.move.crowns else None


def saves_piece(advice: Advice) -> str | None:
    if advice.move.captures or advice.exchange.gain < 0:
        return None
    threat = Lookahead().settle(_passed(advice.before))
    if threat.gain <= 0:
        return None
    capture = threat.moves[0]
    if capture in advice.next_state.available_moves and advice.exchange.gain == 0:
        return f"{advice.name} makes sure of taking back if {advice.them} plays {write_move(capture)}."
    if advice.exchange.given:
        return None
    victim = piece_on(advice.before, capture.captures[0])
    return f"{advice.name} saves the {victim}, which {advice.them} threatened to take with {write_move(capture)}."


def only_safe_move(advice: Advice) -> str | None:
    if advice.move.captures or advice.exchange.gain < 0 or not advice.others:
        return None
    lookahead = Lookahead()
    if any(lookahead.play(advice.before, move).gain >= 0 for move in advice.others):
        return None
    return f"{advice.name} is the only move that does not give away a piece at once."


def avoids_shot(advice: Advice) -> str | None:
    lookahead = Lookahead()
    if advice.exchange.gain < 0 or advice.next_state.result or _allows_shot(advice, lookahead):
        return None
    checks = 0
    for move in advice.others:
        # A move that plainly leaves a piece to be taken tempts nobody.
        if len(lookahead.play(advice.before, move).moves) > 1:
            continue
        trap = max(lookahead.shots(after(advice.before, move)), key=lambda run: run.gain, default=None)
        if trap is None or trap.gain <= len(move.captures):
            continue
        if advice.best_of((move,)).score <= advice.line.score - TRAP_MARGIN:
            return (
                f"{advice.name} avoids a shot: after {write_move(move)}, {advice.them} would give up "
                f"{pieces(trap.given)} to take {number(trap.taken)}, with {played(trap.moves)}."
            )
        if (checks := checks + 1) == MAX_TRAP_CHECKS:
            break
    return None


def _allows_shot(advice: Advice, lookahead: Lookahead) -> bool:
    if advice.exchange.given:
        return False  # the replies are captures, and the exchange has counted them
    return any(lookahead.shots(advice.after)) or _expected_reply(advice, lookahead).gain > 0


def _expected_reply(advice: Advice, lookahead: Lookahead) -> Exchange:
    replies = advice.line.moves[1:]
    return lookahead.follow(advice.after, replies) if replies else Exchange(())


def threatens(advice: Advice) -> str | None:
    if not advice.is_calm:
        return None
    lookahead, again = Lookahead(), _passed(advice.after)
    threat = lookahead.settle(again)
    if threat.gain > 0:
        capture = threat.moves[0]
        return f"{advice.name} threatens {write_move(capture)}, taking the {piece_on(again, capture.captures[0])}."
    if not threat.moves and not any(lookahead.shots(advice.before)) and (trap := next(lookahead.shots(again), None)):
        return f"{advice.name} threatens a shot, {number(trap.taken)} for {number(trap.given)}: {played(trap.moves)}."
    return None


def restricts(advice: Advice) -> str | None:
    if not advice.is_calm:
        return None
    lookahead = Lookahead()
    was_safe, now_safe = (
        {move for move in legal_moves(position) if lookahead.play(position, move).gain >= 0}
        for position in (_passed(advice.before), advice.after)
    )
    spoilt = [move for move in advice.next_state.available_moves if move in was_safe - now_safe]
    if not spoilt or len(now_safe) >= len(was_safe):
        return None
    return f"{advice.name} leaves {advice.them} fewer safe moves: {write_move(spoilt[0])} would now give away a piece."


def trade_ahead(advice: Advice) -> str | None:
    if advice.lead <= 0 or not advice.exchange.is_trade:
        return None
    return f"{_trade(advice)}: {advice.us} is {pieces(advice.lead)} up, and a lead counts for more on an emptier board."


def even_trade(advice: Advice) -> str | None:
    if advice.lead > 0 or not advice.exchange.is_trade:
        return None
    return f"{_trade(advice)}, so it costs nothing."


def _trade(advice: Advice) -> str:
    count = number(advice.exchange.given)
    return f"{advice.name} trades {count} for {count} ({played(advice.exchange.moves[1:])})"


def avoids_trade(advice: Advice) -> str | None:
    lookahead = Lookahead()
    if advice.lead >= 0 or not advice.is_calm or _expected_reply(advice, lookahead).taken:
        return None
    for move in advice.others:
        if lookahead.play(advice.before, move).is_trade or _lets_trade(after(advice.before, move), lookahead):
            if _lets_trade(advice.after, lookahead):
                return None
            return (
                f"{advice.name} avoids the trade that {write_move(move)} would allow: "
                f"{advice.us} is {pieces(-advice.lead)} down, and needs to keep pieces on the board."
            )
    return None


def _lets_trade(position: Position, lookahead: Lookahead) -> bool:
    return any(lookahead.play(position, move).is_trade for move in legal_moves(position))


def _passed(position: Position) -> Position:
    """The same board with the other side to move, which shows what that side threatens."""
    return position._replace(turn=position.turn.opponent)
