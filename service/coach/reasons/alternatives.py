"""Reasons from how the move compares with the others: their scores, and how they are punished."""

from service.coach.facts.exchange import Exchange
from service.coach.facts.variation import Variation
from service.coach.judging.consequences import loss_in, punishment
from service.coach.judging.decision import Decision
from service.coach.judging.scale import MAN, margin_of_equality
from service.coach.reasons.codes import ReasonCode as Code
from service.coach.reasons.reason import HintReason, kind_on, pieces, say
from service.engine.analysis import Outcome

_MOST_NAMED = 3


def instead(decision: Decision, code: Code, opening: str, rival: Variation) -> HintReason:
    """A sentence that ends by telling what `$rival` would come to."""
    clause, run = punishment(decision, rival)
    return say(code, f"{opening} would {clause}.", run, move=decision.move, rival=rival.move, line=run.replies)


def saves_piece(decision: Decision) -> HintReason | None:
    threat, choice = decision.threat, decision.choice
    if not threat or decision.move.captures or min(choice.exchange.gain, decision.at_once(choice).gain) < 0:
        return None
    capture = threat.moves[0]
    if capture in decision.state.play(decision.move).available_moves:
        how = f"makes sure that {decision.us} can take back"
    elif choice.origin in capture.captures:
        how = "moves it out of danger"
    else:
        how = "blocks the jump" if choice.landing in capture.path else "spoils that"
    many = len(capture.captures) > 1
    victims = "the pieces on $victims" if many else f"the {kind_on(decision.before, capture.captures[0])} on $victims"
    template = f"$move saves {victims}. {decision.them} was threatening $threat, and this {how}."
    told = Exchange(given=len(capture.captures))
    template = template.replace("moves it", "moves one") if many else template
    return say(Code.SAVES_PIECE, template, told, move=decision.move, victims=list(capture.captures), threat=capture)


def only_move(decision: Decision) -> HintReason | None:
    """Every other move is much worse."""
    choice, rivals = decision.choice, decision.rivals
    if decision.better:
        return None
    if decision.every_rival_loses_at_once and decision.at_once(choice).gain >= 0 and not decision.equals:
        run = decision.at_once(rivals[0])
        template = (
            "$move is the only move that does not lose a piece at once. Playing $rival instead would allow $line."
        )
        return say(Code.ONLY_SAFE_MOVE, template, run, move=decision.move, rival=rivals[0].move, line=run.replies)
    if len(decision.bad) < len(rivals):
        return None
    if choice.score <= -MAN // 2:
        return instead(decision, Code.BEST_DEFENCE, "$move is the best defence. Playing $rival instead", rivals[0])
    if choice.outcome is Outcome.WIN and rivals[0].outcome:
        claim = "move that wins"
    elif choice.outcome is Outcome.DRAW and rivals[0].outcome:
        claim = "move that holds the draw"
    else:
        only_loses_the_edge = choice.score >= MAN // 2 and rivals[0].score > -MAN // 4
        claim = "move that keeps the upper hand" if only_loses_the_edge else "good move"
    return instead(decision, Code.ONLY_GOOD_MOVE, f"$move is the only {claim}. Playing $rival instead", rivals[0])


def avoids_trouble(decision: Decision) -> HintReason | None:
    """Most other moves lose pieces, and not only those that plainly hand one over, which tempt nobody."""
    tempting = [rival for rival in decision.rivals if decision.at_once(rival).gain >= 0]
    losses = [(rival, run) for rival in tempting if rival in decision.bad and (run := loss_in(rival, decision.choice))]
    if len(losses) <= len(tempting) / 2:
        return None
    shots = [rival for rival, run in losses if run.walks_into_shot]
    if len(shots) > len(tempting) / 2:
        return instead(decision, Code.AVOIDS_SHOT, "$move keeps clear of a shot. Playing $rival instead", shots[0])
    merit = "loses nothing in the exchange" if decision.at_once(decision.choice).given else "keeps the pieces safe"
    opening = f"$move {merit}, while most moves here lose a piece. Playing $rival instead"
    return instead(decision, Code.AVOIDS_LOSS, opening, losses[0][0])


def smaller_capture(decision: Decision) -> HintReason | None:
    """Why the usual advice, to take as many as possible, does not hold here."""
    larger = [rival for rival in decision.rivals if len(rival.move.captures) > len(decision.move.captures)]
    if not larger:
        return None
    opening = f"$move takes fewer pieces, but taking {pieces(len(larger[0].move.captures))} with $rival"
    if larger[0] in decision.equals:
        template = f"{opening} comes to no more in the end."
        return say(
            Code.SMALLER_CAPTURE, template, Exchange.of((larger[0].move,)), move=decision.move, rival=larger[0].move
        )
    return instead(decision, Code.SMALLER_CAPTURE, opening, larger[0])


def holds_draw(decision: Decision) -> HintReason | None:
    if decision.choice.outcome is not Outcome.DRAW:
        return None
    if tempting := [rival for rival in decision.bad if decision.at_once(rival).gain >= 0]:
        return instead(decision, Code.HOLDS_DRAW, "$move holds the draw. Playing $rival instead", tempting[0])
    return say(Code.HOLDS_DRAW, "$move holds the draw: with best play, neither side can win.", move=decision.move)


def holds_out(decision: Decision) -> HintReason | None:
    if nearly_best(decision):
        return None
    if decision.choice.outcome is Outcome.LOSS:
        template = f"$move holds out as long as any move, though {decision.them} can force a win."
    elif decision.choice.score <= -2 * MAN:
        template = f"$move is as good a try as any, though {decision.us} is likely to lose whatever it plays."
    else:
        return None
    return say(Code.BEST_DEFENCE, template, move=decision.move)


def equal_moves(decision: Decision) -> HintReason | None:
    others = [rival.move for rival in decision.equals[:_MOST_NAMED]]
    if not others:
        return None
    behind = decision.choice.score <= -MAN // 2
    if len(decision.equals) == 1:
        template = (
            "$move and $others come to about the same." if behind else "$move and $others are about equally good."
        )
    elif behind:
        template = "$move is as good as any move here: $others come to about the same."
    else:
        template = "$move is one of several good moves: $others are about as good."
    return say(Code.EQUAL_MOVES, template, lit=[move.path[-1] for move in others], move=decision.move, others=others)


def nearly_best(decision: Decision) -> HintReason | None:
    margin = 0 if decision.choice.outcome is Outcome.LOSS else margin_of_equality(decision.choice.score)
    if not decision.better or decision.better.score - decision.choice.score <= margin:
        return None
    best = decision.better.move
    template = "$move is playable, though $best is a little better."
    return say(Code.NEARLY_BEST, template, lit=[best.path[-1]], move=decision.move, best=best)


def better_than_next(decision: Decision) -> HintReason:
    return instead(
        decision, Code.BETTER_THAN_NEXT, "$move is the best move. Playing $rival instead", decision.lesser[0]
    )
