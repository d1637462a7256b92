"""Reasons from the move's own line: how the game ends, and the pieces that are won and given."""

from functools import partial

from service.coach.facts.exchange import Exchange, threats_in
from service.coach.facts.squares import kind_on
from service.coach.facts.variation import NEAR_PLIES, Variation
from service.coach.judging.consequences import FAR_PLIES, how_it_falls
from service.coach.judging.decision import Decision
from service.coach.judging.scale import DECIDED, MAN
from service.coach.reasons.codes import ReasonCode as Code
from service.coach.reasons.reason import HintReason, say, standing
from service.coach.reasons.trades import trade
from service.engine.analysis import PROVEN, Outcome
from service.languages import Message, Square
from service.rules import GameState, Reason
from service.rules.choice import Bar, barred_captures

_WHOLE_LINE = 1000
_BAIT_PLIES = 3
_SOON_PLIES = 4
_DRAWS = {
    Reason.REPETITION: "draws-by-repetition",
    Reason.FORTY_MOVES: "draws-by-forty-moves",
    Reason.MOVE_LIMIT: "draws-by-move-limit",
}


def forced(choice: Variation) -> HintReason:
    return say(choice, Code.FORCED, "only-capture" if choice.move.captures else "only-legal-move", lit=[choice.origin])


def game_over(state: GameState, choice: Variation) -> HintReason | None:
    if not (result := state.play(choice.move).result):
        return None
    if result.winner:
        sentence = "wins-no-piece-left" if result.reason is Reason.NO_PIECES else "wins-no-move-left"
        return say(choice, Code.WINS, sentence, told=Exchange.of((choice.move,)))
    return say(choice, Code.HOLDS_DRAW, _DRAWS[result.reason], count=choice.variant.repetition_limit)


def wins(decision: Decision) -> HintReason | None:
    return say(decision.choice, Code.WINS, "sure-win") if decision.choice.outcome is Outcome.WIN else None


def crowns(decision: Decision) -> HintReason | None:
    choice = decision.choice
    return say(choice, Code.CROWNS, "crowns-king", square=Square(choice.landing)) if choice.move.crowns else None


def story(decision: Decision) -> HintReason | None:
    """What the move does to the count of pieces, told to the end."""
    choice = decision.choice
    if run := choice.shot:
        return say(choice, Code.SHOT, "gives-to-take", _rule_of_choice(choice, run), told=run)
    if choice.exchange.gain < 0:
        return _giving(decision, choice)
    if (grab := decision.at_once(choice)).gain < 0:
        # The engine expects another reply, or an answer to this one, but a learner will see the capture and ask.
        along = grab.moves == choice.line.moves[: len(grab.moves)]
        return _giving(decision, choice if along else decision.continued(choice, grab.moves))
    if decision.move.captures:
        return _capture(decision)
    return _later_gain(decision) or (trade(decision) if choice.exchange.is_trade else None)


def _rule_of_choice(choice: Variation, run: Exchange) -> str | None:
    """Says so where the shot works because the opponent may not choose another capture."""
    bars = {bar for position in choice.positions[1 : len(run.moves) : 2] for bar in barred_captures(position).values()}
    if Bar.FEWER_PIECES in bars:
        return "must-take-most"
    return "must-take-by-rank" if bars - {Bar.MAN_TAKES_KING} else None


def _giving(decision: Decision, choice: Variation) -> HintReason:
    """A move that ends a piece down is a sacrifice if something comes of it, and otherwise the least loss."""
    prospers = _prospers(decision, choice.exchange)
    unavoidable = decision.every_rival_loses_at_once and not prospers
    hopeless = choice.score <= min(-MAN // 2, MAN * decision.lead - MAN // 2)
    if not unavoidable and not hopeless and len(choice.line.moves) < NEAR_PLIES and not choice.winning(-1):
        choice = decision.continued(choice)
    within = NEAR_PLIES // 2 + 1 if unavoidable or hopeless else _WHOLE_LINE
    if level := choice.winning(-1, within):
        run = choice.winning(0, len(level.moves) + NEAR_PLIES // 2) or level
        if run.gain:
            return _sacrifice(decision, run, "sacrifice-wins-more")
        return _sacrifice(decision, run, "sacrifice-wins-edge" if choice.score >= MAN // 2 else "sacrifice-wins-back")
    if unavoidable or hopeless:
        return _least_loss(decision, choice.exchange)
    if choice.outcome is Outcome.WIN:
        return _sacrifice(decision, choice.exchange, "sacrifice-for-win")
    if choice.outcome is Outcome.DRAW:
        return _sacrifice(decision, choice.exchange, "sacrifice-for-draw")
    king = choice.crowning(own=True, within=NEAR_PLIES + 2)
    if king and king.gain == choice.exchange.gain and choice.score < DECIDED + MAN * max(0, decision.lead - 1):
        return _sacrifice(decision, king, "sacrifice-for-king")
    if (left := decision.lead + choice.exchange.gain) > 0:
        return _sacrifice(decision, choice.exchange, Message("sacrifice-of-spare", {"count": left}))
    return _sacrifice(decision, choice.exchange, "sacrifice-for-edge" if prospers else "sacrifice-for-position")


def _prospers(decision: Decision, run: Exchange) -> bool:
    """Whether the mover is winning, by more than the pieces that it has left after the run would explain."""
    return decision.choice.score >= MAN // 2 and (decision.lead + run.gain <= 0 or decision.choice.score >= PROVEN)


def _sacrifice(decision: Decision, run: Exchange, sentence: str | Message) -> HintReason:
    offer = "exchanged" if run.gain < 0 and run.taken else "left" if _leaves(decision, run) else "given"
    return say(decision.choice, Code.SACRIFICE, sentence, told=run, offer=offer)


def _least_loss(decision: Decision, run: Exchange) -> HintReason:
    if not decision.rivals:
        excuse = "loss-forced"
    else:
        excuse = "loss-unavoidable" if decision.every_rival_loses_at_once else "loss-in-trouble"
    offer = "left" if _leaves(decision, run) and not run.taken else "given"
    left = decision.lead + run.gain
    comfort = standing("standing-after-loss", left) if left >= 0 else None
    return say(decision.choice, Code.LEAST_LOSS, excuse, comfort, told=run, offer=offer)


def loss_to_come(decision: Decision) -> HintReason | None:
    """A move that keeps its pieces for now must not hide that one is about to fall all the same."""
    run = decision.choice.losing(0, _SOON_PLIES)
    if not run or decision.choice.score > -MAN // 2 or decision.better:
        return None
    return say(decision.choice, Code.LEAST_LOSS, "loss-to-come", told=run)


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
        return (
            _sacrifice(decision, run, "sacrifice-for-edge") if _prospers(decision, run) else _least_loss(decision, run)
        )
    now = None
    if 0 < run.gain <= decision.owed:
        code, sentence, now = Code.RECAPTURE, "takes-back", standing("standing-now", decision.lead + run.gain)
    elif len(captures) > 1:
        code, sentence = Code.DOUBLE_JUMP, "jumps-several"
    elif run.gain:
        code, sentence = Code.WINS_PIECE, "wins-piece" if run.replies else "wins-piece-for-nothing"
    else:
        return trade(decision, run)
    sequel = "play-goes-on" if run.replies else None
    squares, piece = list(map(Square, captures)), kind_on(decision.before, captures[0])
    return say(choice, code, sentence, sequel, now, told=run, squares=squares, piece=piece, count=len(captures))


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
    tell = partial(say, choice, Code.WINS_PIECE_LATER, told=run, cause=how_it_falls(decision, run))
    target = Square(run.victims[0])
    if len(run.victims) == 1 and any(target in jump.captures for jump in threats_in(choice.after)):
        return tell("attacks-and-wins", "play-could-run", square=target, piece=kind_on(decision.before, target))
    return tell("wins-later", "play-could-run")
