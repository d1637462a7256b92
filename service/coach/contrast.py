"""Reasons from how the move compares with the others: their scores, and how they are punished."""

from service.coach.codes import ReasonCode as Code
from service.coach.exchange import Exchange
from service.coach.punishment import loss_in, punishment
from service.coach.scale import MAN, margin_of_equality
from service.coach.study import Study
from service.coach.variation import Variation
from service.coach.wording import HintReason, kind_on, pieces, say
from service.engine.analysis import Outcome

_MOST_NAMED = 3


def instead(study: Study, code: Code, opening: str, rival: Variation) -> HintReason:
    """A sentence that ends by telling what `$rival` would come to."""
    clause, run = punishment(study, rival)
    return say(code, f"{opening} would {clause}.", run, move=study.move, rival=rival.move, line=run.replies)


def saves_piece(study: Study) -> HintReason | None:
    threat, choice = study.threat, study.choice
    if not threat or study.move.captures or min(choice.exchange.gain, study.at_once(choice).gain) < 0:
        return None
    capture = threat.moves[0]
    if capture in study.state.play(study.move).available_moves:
        how = f"makes sure that {study.us} can take back"
    elif choice.origin in capture.captures:
        how = "moves it out of danger"
    else:
        how = "blocks the jump" if choice.landing in capture.path else "spoils that"
    many = len(capture.captures) > 1
    victims = "the pieces on $victims" if many else f"the {kind_on(study.before, capture.captures[0])} on $victims"
    template = f"$move saves {victims}. {study.them} was threatening $threat, and this {how}."
    told = Exchange(given=len(capture.captures))
    template = template.replace("moves it", "moves one") if many else template
    return say(Code.SAVES_PIECE, template, told, move=study.move, victims=list(capture.captures), threat=capture)


def only_move(study: Study) -> HintReason | None:
    """Every other move is much worse."""
    choice, rivals = study.choice, study.rivals
    if study.better:
        return None
    if study.every_rival_loses_at_once and study.at_once(choice).gain >= 0 and not study.equals:
        run = study.at_once(rivals[0])
        template = (
            "$move is the only move that does not lose a piece at once. Playing $rival instead would allow $line."
        )
        return say(Code.ONLY_SAFE_MOVE, template, run, move=study.move, rival=rivals[0].move, line=run.replies)
    if len(study.bad) < len(rivals):
        return None
    if choice.score <= -MAN // 2:
        return instead(study, Code.BEST_DEFENCE, "$move is the best defence. Playing $rival instead", rivals[0])
    if choice.outcome is Outcome.WIN and rivals[0].outcome:
        claim = "move that wins"
    elif choice.outcome is Outcome.DRAW and rivals[0].outcome:
        claim = "move that holds the draw"
    else:
        only_loses_the_edge = choice.score >= MAN // 2 and rivals[0].score > -MAN // 4
        claim = "move that keeps the upper hand" if only_loses_the_edge else "good move"
    return instead(study, Code.ONLY_GOOD_MOVE, f"$move is the only {claim}. Playing $rival instead", rivals[0])


def avoids_trouble(study: Study) -> HintReason | None:
    """Most other moves lose pieces, and not only those that plainly hand one over, which tempt nobody."""
    tempting = [rival for rival in study.rivals if study.at_once(rival).gain >= 0]
    losses = [(rival, run) for rival in tempting if rival in study.bad and (run := loss_in(rival, study.choice))]
    if len(losses) <= len(tempting) / 2:
        return None
    shots = [rival for rival, run in losses if run.walks_into_shot]
    if len(shots) > len(tempting) / 2:
        return instead(study, Code.AVOIDS_SHOT, "$move keeps clear of a shot. Playing $rival instead", shots[0])
    merit = "loses nothing in the exchange" if study.at_once(study.choice).given else "keeps the pieces safe"
    opening = f"$move {merit}, while most moves here lose a piece. Playing $rival instead"
    return instead(study, Code.AVOIDS_LOSS, opening, losses[0][0])


def smaller_capture(study: Study) -> HintReason | None:
    """Why the usual advice, to take as many as possible, does not hold here."""
    larger = [rival for rival in study.rivals if len(rival.move.captures) > len(study.move.captures)]
    if not larger:
        return None
    opening = f"$move takes fewer pieces, but taking {pieces(len(larger[0].move.captures))} with $rival"
    if larger[0] in study.equals:
        template = f"{opening} comes to no more in the end."
        return say(
            Code.SMALLER_CAPTURE, template, Exchange.of((larger[0].move,)), move=study.move, rival=larger[0].move
        )
    return instead(study, Code.SMALLER_CAPTURE, opening, larger[0])


def holds_draw(study: Study) -> HintReason | None:
    if study.choice.outcome is not Outcome.DRAW:
        return None
    if tempting := [rival for rival in study.bad if study.at_once(rival).gain >= 0]:
        return instead(study, Code.HOLDS_DRAW, "$move holds the draw. Playing $rival instead", tempting[0])
    return say(Code.HOLDS_DRAW, "$move holds the draw: with best play, neither side can win.", move=study.move)


def holds_out(study: Study) -> HintReason | None:
    if nearly_best(study):
        return None
    if study.choice.outcome is Outcome.LOSS:
        template = f"$move holds out as long as any move, though {study.them} can force a win."
    elif study.choice.score <= -2 * MAN:
        template = f"$move is as good a try as any, though {study.us} is likely to lose whatever it plays."
    else:
        return None
    return say(Code.BEST_DEFENCE, template, move=study.move)


def equal_moves(study: Study) -> HintReason | None:
    others = [rival.move for rival in study.equals[:_MOST_NAMED]]
    if not others:
        return None
    behind = study.choice.score <= -MAN // 2
    if len(study.equals) == 1:
        template = (
            "$move and $others come to about the same." if behind else "$move and $others are about equally good."
        )
    elif behind:
        template = "$move is as good as any move here: $others come to about the same."
    else:
        template = "$move is one of several good moves: $others are about as good."
    return say(Code.EQUAL_MOVES, template, lit=[move.path[-1] for move in others], move=study.move, others=others)


def nearly_best(study: Study) -> HintReason | None:
    margin = 0 if study.choice.outcome is Outcome.LOSS else margin_of_equality(study.choice.score)
    if not study.better or study.better.score - study.choice.score <= margin:
        return None
    best = study.better.move
    template = "$move is playable, though $best is a little better."
    return say(Code.NEARLY_BEST, template, lit=[best.path[-1]], move=study.move, best=best)


def better_than_next(study: Study) -> HintReason:
    return instead(study, Code.BETTER_THAN_NEXT, "$move is the best move. Playing $rival instead", study.lesser[0])
