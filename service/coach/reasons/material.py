"""Reasons from the move's own line: how the game ends, and the pieces that are won and given."""

from service.coach.facts.exchange import Exchange, passed
from service.coach.facts.variation import NEAR_PLIES, Variation
from service.coach.judging.consequences import FAR_PLIES, how_it_falls
from service.coach.judging.decision import Decision
from service.coach.judging.scale import DECIDED, MAN
from service.coach.reasons.codes import ReasonCode as Code
from service.coach.reasons.reason import HintReason, cost, kind_on, number, pieces, prize, say, standing
from service.coach.reasons.trades import trade
from service.engine.analysis import Outcome
from service.rules import GameState, Move, Reason, legal_moves

_WHOLE_LINE = 1000
_BAIT_PLIES = 3
_SOON_PLIES = 4


def forced(move: Move) -> HintReason:
    why = "is the only capture, and a capture must be played" if move.captures else "is the only legal move"
    return say(Code.FORCED, f"$move {why}.", lit=[move.path[0]], move=move)


def game_over(state: GameState, move: Move) -> HintReason | None:
    if not (result := state.play(move).result):
        return None
    if result.winner:
        lack = "piece" if result.reason is Reason.NO_PIECES else "move"
        template = f"$move wins the game: {result.winner.opponent.title()} has no {lack} left."
        return say(Code.WINS, template, Exchange.of((move,)), move=move)
    rule = "a third repetition" if result.reason is Reason.REPETITION else "the forty-move rule"
    return say(Code.HOLDS_DRAW, f"$move draws the game at once, by {rule}.", move=move)


def wins(decision: Decision) -> HintReason | None:
    if decision.choice.outcome is not Outcome.WIN:
        return None
    return say(Code.WINS, f"$move leads to a sure win, however {decision.them} defends.", move=decision.move)


def crowns(decision: Decision) -> HintReason | None:
    if not decision.move.crowns:
        return None
    return say(Code.CROWNS, "$move crowns a king on $square.", move=decision.move, square=decision.choice.landing)


def story(decision: Decision) -> HintReason | None:
    """What the move does to the count of pieces, told to the end."""
    choice = decision.choice
    if run := choice.shot:
        return _shot(decision, run)
    if choice.exchange.gain < 0:
        return _giving(decision, choice)
    if (grab := decision.at_once(choice)).gain < 0:
        # The engine expects another reply, or an answer to this one, but a learner will see the capture and ask.
        along = grab.moves == choice.line.moves[: len(grab.moves)]
        return _giving(decision, choice if along else decision.continued(choice, grab.moves))
    if decision.move.captures:
        return _capture(decision)
    return _later_gain(decision) or (trade(decision) if choice.exchange.is_trade else None)


def _shot(decision: Decision, run: Exchange) -> HintReason:
    template = f"$move gives up {pieces(run.given)} to take {number(run.taken)}: {decision.them} must capture, and "
    return say(Code.SHOT, template + "play runs $line.", run, move=decision.move, line=run.replies)


def _giving(decision: Decision, choice: Variation) -> HintReason:
    """A move that ends a piece down is a sacrifice if something comes of it, and otherwise the least loss."""
    unavoidable = decision.every_rival_loses_at_once
    hopeless = choice.score <= min(-MAN // 2, MAN * decision.lead - MAN // 2)
    if not unavoidable and not hopeless and len(choice.line.moves) < NEAR_PLIES and not choice.winning(-1):
        choice = decision.continued(choice)
    within = NEAR_PLIES // 2 + 1 if unavoidable or hopeless else _WHOLE_LINE
    if level := choice.winning(-1, within):
        run = choice.winning(0, len(level.moves) + NEAR_PLIES // 2) or level
        back = "back" if not run.gain else "in return"
        edge = ", with much the better game" * (not run.gain and choice.score >= MAN // 2)
        return _sacrifice(decision, run, f"and wins {number(run.taken)} {back}{edge}")
    if unavoidable or hopeless:
        return _least_loss(decision, choice.exchange)
    if choice.outcome is Outcome.WIN:
        return _sacrifice(decision, choice.exchange, "because what is left is a sure win")
    if choice.outcome is Outcome.DRAW:
        return _sacrifice(decision, choice.exchange, "because what is left is a sure draw")
    king = choice.crowning(own=True, within=NEAR_PLIES + 2)
    if king and king.gain == choice.exchange.gain and choice.score < DECIDED + MAN * max(0, decision.lead - 1):
        return _sacrifice(decision, king, "to get through for a king")
    if (left := decision.lead + choice.exchange.gain) > 0:
        return _sacrifice(decision, choice.exchange, f"which {decision.us} can spare, being still {number(left)} up")
    return _sacrifice(
        decision, choice.exchange, f"for a position in which {decision.them}'s extra piece is hard to use"
    )


def _sacrifice(decision: Decision, run: Exchange, purpose: str) -> HintReason:
    gives = f"gives up {pieces(run.given)}"
    if run.gain < 0 and run.taken:
        gives = f"gives up {cost(run)}"
    elif _leaves(decision, run):
        gives = f"leaves {pieces(run.given)} to be taken"
    return say(Code.SACRIFICE, f"$move {gives}, {purpose}: $line.", run, move=decision.move, line=run.replies)


def _least_loss(decision: Decision, run: Exchange) -> HintReason:
    if not decision.rivals:
        excuse = "which cannot be helped"
    elif decision.every_rival_loses_at_once:
        excuse = "but no move here avoids losing something"
    else:
        excuse = f"but {decision.us} is in trouble and has nothing better"
    loses = (
        f"leaves {pieces(run.given)} to be taken" if _leaves(decision, run) and not run.taken else f"loses {cost(run)}"
    )
    left = decision.lead + run.gain
    comfort = f" After that {standing(decision.us, left)}." * (left >= 0)
    return say(Code.LEAST_LOSS, f"$move {loses} ($line), {excuse}.{comfort}", run, move=decision.move, line=run.replies)


def loss_to_come(decision: Decision) -> HintReason | None:
    """A move that keeps its pieces for now must not hide that one is about to fall all the same."""
    run = decision.choice.losing(0, _SOON_PLIES)
    if not run or decision.choice.score > -MAN // 2 or decision.better:
        return None
    template = f"$move still loses {cost(run)} soon ($line), but {decision.us} has nothing better."
    return say(Code.LEAST_LOSS, template, run, move=decision.move, line=run.replies)


def _leaves(decision: Decision, run: Exchange) -> bool:
    """Whether all that the run loses was under attack already."""
    first = run.moves[1]
    return bool(decision.threat and first == decision.threat.moves[0] and run.given == len(first.captures))


def _capture(decision: Decision) -> HintReason:
    choice, captures = decision.choice, decision.move.captures
    run = choice.exchange
    if run.gain > decision.owed:
        # A piece that was offered as bait is no gain: tell what it costs.
        run = choice.losing(run.gain, len(run.moves) + _BAIT_PLIES) or run
    if run.gain < 0:
        return _least_loss(decision, run)
    single = len(captures) == 1
    what = f"the {kind_on(decision.before, captures[0])} on $taken" if single else f"{pieces(len(captures))}, on $taken"
    sequel = f" Play goes on $line, which makes it {number(run.taken)} for {number(run.given)}." * bool(run.replies)
    if 0 < run.gain <= decision.owed:
        code = Code.RECAPTURE
        template = f"$move takes back {what}.{sequel} Now {standing(decision.us, decision.lead + run.gain)}."
    elif not single:
        code, template = Code.DOUBLE_JUMP, f"$move jumps {what}.{sequel}"
    elif run.gain:
        code, template = Code.WINS_PIECE, f"$move wins {what}{'' if sequel else ' for nothing'}.{sequel}"
    else:
        return trade(decision, run)
    return say(code, template, run, move=decision.move, taken=list(captures), line=run.replies)


def _later_gain(decision: Decision) -> HintReason | None:
    """A piece that is won by a threat that cannot be met: a fork, a trapped piece, or a lack of safe moves."""
    choice = decision.choice
    stands_out = bool(decision.rivals) and choice.score - decision.rivals[0].score >= MAN // 2
    few_as_good = len(decision.bad) > len(decision.rivals) / 2
    # The scores must bear the gain out, since the end of a line is the least certain part of it.
    promising = choice.score >= min(MAN * decision.lead + MAN // 2, 3 * MAN)
    run = choice.winning(0, FAR_PLIES if stands_out and promising else NEAR_PLIES - 1 if few_as_good else 5)
    if not run or not (promising or stands_out):
        return None
    target, deed = run.victims[0], f"goes on to win {prize(run)}"
    if len(run.victims) == 1 and any(target in jump.captures for jump in legal_moves(passed(choice.after))):
        deed = f"attacks the {kind_on(decision.before, target)} on $target, and goes on to win it"
    template = f"$move {deed}{how_it_falls(decision, choice, run)}. Play could run $line."
    return say(Code.WINS_PIECE_LATER, template, run, move=decision.move, target=target, line=run.replies)
