"""Reasons from how the move compares with the others: their scores, and how they are punished."""

from service.coach.facts.exchange import Exchange
from service.coach.facts.squares import kind_on
from service.coach.facts.variation import Variation
from service.coach.judging.consequences import consequence_of, flaw_of, loss_in
from service.coach.judging.decision import Decision
from service.coach.judging.scale import MAN, margin_of_equality
from service.coach.reasons.codes import ReasonCode as Code
from service.coach.reasons.reason import HintReason, say
from service.engine.analysis import Outcome
from service.languages import Message, Square

_MOST_NAMED = 3


def compared(decision: Decision, code: Code, rival: Variation, *sentences: str | Message) -> HintReason:
    """A reason whose sentences tell what the rival would come to."""
    (effect, run), flaw = consequence_of(decision, rival), flaw_of(rival, decision.choice)
    return say(decision.choice, code, *sentences, told=run, rival=rival.move, effect=effect, flaw=flaw)


def saves_piece(decision: Decision) -> HintReason | None:
    threat, choice = decision.threat, decision.choice
    if not threat or decision.move.captures or min(choice.exchange.gain, decision.at_once(choice).gain) < 0:
        return None
    capture = threat.moves[0]
    if capture in decision.state.play(decision.move).available_moves:
        how = "threat-covered"
    elif choice.origin in capture.captures:
        how = "threat-escaped"
    else:
        how = "threat-blocked" if choice.landing in capture.path else "threat-spoilt"
    victims, piece = list(map(Square, capture.captures)), kind_on(decision.before, capture.captures[0])
    told = Exchange(given=len(victims))
    return say(choice, Code.SAVES_PIECE, "saves-piece", how, told=told, squares=victims, piece=piece, threat=capture)


def only_move(decision: Decision) -> HintReason | None:
    """Every other move is much worse."""
    choice, rivals = decision.choice, decision.rivals
    if decision.better:
        return None
    if decision.every_rival_loses_at_once and decision.at_once(choice).gain >= 0 and not decision.equals:
        return say(
            choice, Code.ONLY_SAFE_MOVE, "only-safe-move", told=decision.at_once(rivals[0]), rival=rivals[0].move
        )
    if len(decision.bad) < len(rivals):
        return None
    if choice.score <= -MAN // 2:
        return compared(decision, Code.BEST_DEFENCE, rivals[0], "best-defence", "playing-instead")
    if choice.outcome is Outcome.WIN and rivals[0].outcome:
        claim = "only-winning-move"
    elif choice.outcome is Outcome.DRAW and rivals[0].outcome:
        claim = "only-drawing-move"
    else:
        only_loses_the_edge = choice.score >= MAN // 2 and rivals[0].score > -MAN // 4
        claim = "only-move-to-stay-ahead" if only_loses_the_edge else "only-good-move"
    return compared(decision, Code.ONLY_GOOD_MOVE, rivals[0], claim, "playing-instead")


def avoids_trouble(decision: Decision) -> HintReason | None:
    """Most other moves lose pieces, and not only those that plainly hand one over, which tempt nobody."""
    tempting = [rival for rival in decision.rivals if decision.at_once(rival).gain >= 0]
    losses = [(rival, run) for rival in tempting if rival in decision.bad and (run := loss_in(rival, decision.choice))]
    if len(losses) <= len(tempting) / 2:
        return None
    shots = [rival for rival, run in losses if run.walks_into_shot]
    if len(shots) > len(tempting) / 2:
        return compared(decision, Code.AVOIDS_SHOT, shots[0], "avoids-shot", "playing-instead")
    merit = "avoids-loss-in-exchange" if decision.at_once(decision.choice).given else "avoids-loss"
    return compared(decision, Code.AVOIDS_LOSS, losses[0][0], merit, "playing-instead")


def smaller_capture(decision: Decision) -> HintReason | None:
    """Why the usual advice, to take as many as possible, does not hold here."""
    larger = next((rival for rival in decision.rivals if len(rival.move.captures) > len(decision.move.captures)), None)
    if not larger:
        return None
    if larger in decision.equals:
        told = Exchange.of((larger.move,))
        return say(decision.choice, Code.SMALLER_CAPTURE, "larger-capture-equal", told=told, rival=larger.move)
    sentence = Message("larger-capture-worse", {"count": len(larger.move.captures)})
    return compared(decision, Code.SMALLER_CAPTURE, larger, sentence)


def holds_draw(decision: Decision) -> HintReason | None:
    if decision.choice.outcome is not Outcome.DRAW:
        return None
    if tempting := [rival for rival in decision.bad if decision.at_once(rival).gain >= 0]:
        return compared(decision, Code.HOLDS_DRAW, tempting[0], "holds-draw", "playing-instead")
    return say(decision.choice, Code.HOLDS_DRAW, "holds-dead-draw")


def holds_out(decision: Decision) -> HintReason | None:
    choice = decision.choice
    if nearly_best(decision):
        return None
    if choice.outcome is Outcome.LOSS:
        return say(choice, Code.BEST_DEFENCE, "holds-out")
    return say(choice, Code.BEST_DEFENCE, "best-try") if choice.score <= -2 * MAN else None


def equal_moves(decision: Decision) -> HintReason | None:
    others = [rival.move for rival in decision.equals[:_MOST_NAMED]]
    if not others:
        return None
    sentence = "equal-moves-when-behind" if decision.choice.score <= -MAN // 2 else "equal-moves"
    lit = [move.path[-1] for move in others]
    return say(decision.choice, Code.EQUAL_MOVES, sentence, lit=lit, others=others, count=len(others))


def nearly_best(decision: Decision) -> HintReason | None:
    choice, better = decision.choice, decision.better
    margin = 0 if choice.outcome is Outcome.LOSS else margin_of_equality(choice.score)
    if not better or better.score - choice.score <= margin:
        return None
    return say(choice, Code.NEARLY_BEST, "nearly-best", lit=[better.landing], best=better.move)


def better_than_next(decision: Decision) -> HintReason:
    return compared(decision, Code.BETTER_THAN_NEXT, decision.lesser[0], "best-move", "playing-instead")
