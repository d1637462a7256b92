"""Why a sound move is good: chooses the few reasons that set it apart from its rivals."""

from collections.abc import Iterator

from service.coach.facts.openings import is_standard
from service.coach.judging.assessment import Assessment
from service.coach.judging.decision import Decision, beside_rivals
from service.coach.reasons import alternatives, material, tips, trades
from service.coach.reasons.codes import ReasonCode as Code
from service.coach.reasons.reason import HintReason, say
from service.coach.reasons.unusual_moves import departure
from service.engine.analysis import Outcome, Source
from service.languages import Message
from service.notation.openings import opening_name

MAX_REASONS = 3
_TRADE_PLIES = 5
_TRADES = {Code.TRADE_AHEAD, Code.EVEN_TRADE, Code.NEEDED_TRADE}


def reasons_for(assessment: Assessment, owed: int = 0) -> tuple[HintReason, ...]:
    """The reasons for the engine's best move. `owed` tells a recapture from a gain: see `pieces_owed`."""
    analysis = assessment.analysis
    return praise(beside_rivals(assessment, analysis.best, owed), in_book=analysis.source is Source.BOOK)


def praise(decision: Decision, in_book: bool = False) -> tuple[HintReason, ...]:
    """At least one reason and at most three, the main one first."""
    reasons = list(filter(None, _candidates(decision, in_book)))
    if not reasons:
        reasons = [_comparison(decision) or alternatives.better_than_next(decision)]
    # The ranking is shallower than a verdict, and no move may be called as good that a verdict would fault.
    named = [move for reason in reasons[:MAX_REASONS] if reason.code is Code.EQUAL_MOVES for move in reason.moves[1:]]
    checked = decision.checked(named)
    return tuple(reasons[:MAX_REASONS]) if checked is decision else praise(checked, in_book)


def _candidates(decision: Decision, in_book: bool) -> Iterator[HintReason | None]:
    if not decision.rivals:
        yield material.forced(decision.choice)
    if ending := material.game_over(decision.state, decision.choice):
        yield ending
        return
    story, crown = material.story(decision), material.crowns(decision)
    if not decision.rivals:
        yield from (story, crown, material.wins(decision))
    elif story and (decision.move.captures or story.code not in _TRADES):
        yield from _tactical(decision, story, crown)
    else:
        yield from _quiet(decision, story, crown, in_book)


def _comparison(decision: Decision) -> HintReason | None:
    return alternatives.nearly_best(decision) or alternatives.equal_moves(decision)


def _tactical(decision: Decision, story: HintReason, crown: HintReason | None) -> Iterator[HintReason | None]:
    """A capture, a sacrifice or a win of pieces: what it does, and then why it is this move and not another."""
    smaller = alternatives.smaller_capture(decision)
    yield from (story, smaller, crown, material.wins(decision))
    gains = story.takes > story.gives and story.code is not Code.RECAPTURE
    if smaller or decision.choice.outcome is Outcome.WIN or (gains and not decision.move.captures):
        return
    yield alternatives.only_move(decision) or _comparison(decision) or (None if gains else _if_shown(decision))
    if story.code is Code.LEAST_LOSS:
        yield alternatives.holds_draw(decision)


def _quiet(
    decision: Decision, trade: HintReason | None, crown: HintReason | None, in_book: bool
) -> Iterator[HintReason | None]:
    """A move that wins nothing at once: what it prevents, or else how it compares, and then what it does."""
    saves, only, wins = alternatives.saves_piece(decision), alternatives.only_move(decision), material.wins(decision)
    if saves:
        # That the other moves leave the piece to be taken goes without saying.
        other_rescue = any(decision.at_once(rival).gain >= 0 for rival in decision.rivals[:1])
        yield from (saves, trade, crown, wins, material.loss_to_come(decision))
        yield (only or _comparison(decision) or _if_shown(decision)) if other_rescue or decision.equals else None
    elif only:
        yield from (only, trade, crown, None if decision.rivals[0].outcome else wins, material.loss_to_come(decision))
        yield None if trade or crown or len(only.moves) > 2 else tips.tip(decision)
    elif wins:
        yield from (wins, trade or crown or _trade_to_come(decision) or tips.tip(decision, among_equals=True))
    else:
        yield from _positional(decision, trade, crown, in_book)


def _positional(
    decision: Decision, trade: HintReason | None, crown: HintReason | None, in_book: bool
) -> Iterator[HintReason | None]:
    book = _standard_opening(decision)
    outlook = alternatives.holds_draw(decision) or alternatives.holds_out(decision)
    trouble = None if outlook else alternatives.avoids_trouble(decision)
    comparison = None if outlook and outlook.code is Code.BEST_DEFENCE else _comparison(decision)
    if crown:
        yield from (crown, trade, trouble or outlook or comparison)
    elif trade:
        yield from (book or trouble or outlook, comparison, trade)
        yield None if book or trouble or outlook or comparison else _if_shown(decision)
    else:
        tip = _trade_to_come(decision) or tips.tip(decision, among_equals=in_book or bool(book))
        excused = trouble or outlook or decision.better or (tip and tip.code is Code.RUNAWAY)
        exception = None if excused else departure(decision)
        # An exception to the usual advice matters more than a list of other moves.
        crowded = book and tip and exception
        main = book or trouble or outlook
        if not (main or comparison or tip):
            main = alternatives.better_than_next(decision)
        yield from (main, None if crowded else comparison, tip, exception)
        if not (main or tip or exception):
            yield tips.waits(decision)


def _if_shown(decision: Decision) -> HintReason | None:
    """What is wrong with the next best move, where its line shows it."""
    reason = alternatives.better_than_next(decision) if decision.lesser and not decision.equals else None
    return reason if reason and len(reason.moves) > 2 else None


def _trade_to_come(decision: Decision) -> HintReason | None:
    run = next((stage for stage in decision.choice.stages if stage.is_trade), None)
    return trades.trade(decision, run) if run and len(run.moves) <= _TRADE_PLIES and decision.lead > 0 else None


def _standard_opening(decision: Decision) -> HintReason | None:
    """Only published openings count, since the engine's own book reaches far into the middle game."""
    if not is_standard(decision.before, decision.move):
        return None
    name = opening_name(decision.choice.after)
    sentence = Message("named-opening", {"name": name}) if name else "standard-opening"
    return say(decision.choice, Code.BOOK, sentence, lit=[decision.choice.landing])
