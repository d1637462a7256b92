"""Why a sound move is good: ranks its rivals, and chooses the few reasons that set it apart from them."""

from collections.abc import Iterator

from service.coach import contrast, material, tips, trades
from service.coach.codes import ReasonCode as Code
from service.coach.departures import departure
from service.coach.openings import is_standard
from service.coach.scale import margin_of_equality
from service.coach.study import Study
from service.coach.variation import Variation
from service.coach.wording import HintReason, say
from service.engine.analysis import Analyse, Analysis, Outcome, Query, Source
from service.notation.openings import opening_name
from service.rules import GameState

MAX_REASONS = 3
# The rivals are ranked with a quarter of the nodes that chose the move, within these bounds. At the upper one, all the
# work on the reasons costs under a tenth of a default hint.
LEAST_RANKING_NODES, MOST_RANKING_NODES = 4_000, 20_000

_TRADE_PLIES = 5
_TRADES = {Code.TRADE_AHEAD, Code.EVEN_TRADE, Code.NEEDED_TRADE}


def reasons_for(state: GameState, analysis: Analysis, analyse: Analyse, owed: int = 0) -> tuple[HintReason, ...]:
    """The reasons for the engine's best move. `owed` tells a recapture from a gain: see `pieces_owed`."""
    return praise(study_of(state, analysis, analyse, owed), in_book=analysis.source is Source.BOOK)


def study_of(state: GameState, analysis: Analysis, analyse: Analyse, owed: int) -> Study:
    line = analysis.best
    choice = Variation(state.position, line)
    if all(map(choice.leads_to_same, state.legal_moves)):
        return Study(state, choice, [], line.score, owed, analyse)
    nodes = max(LEAST_RANKING_NODES, min(analysis.nodes // 4, MOST_RANKING_NODES))
    ranking = analyse(state, Query(nodes=nodes, lines=len(state.legal_moves)))
    peer = next(each for each in ranking.lines if each.move == line.move)
    others = [each for each in ranking.lines if not choice.leads_to_same(each.move)]
    if ranking.source is Source.SEARCH:
        # Most of what is said of the other moves is said of the best of them, so that one gets a closer look.
        # It gets a longer one where the deep search has found more in the position than the ranking did.
        deceptive = abs(line.score - peer.score) > 2 * margin_of_equality(line.score)
        nodes = round(nodes * (2.5 if deceptive else 0.75))
        others[0] = analyse(state, Query(nodes=nodes, moves=(others[0].move,))).best
        others.sort(key=lambda each: -each.score)
    rivals = [Variation(state.position, each) for each in others]
    return Study(state, choice, rivals, peer.score, owed, analyse)


def praise(study: Study, in_book: bool = False) -> tuple[HintReason, ...]:
    """At least one reason and at most three, the main one first."""
    reasons = list(filter(None, _candidates(study, in_book)))
    if not reasons:
        reasons = [_comparison(study) or contrast.better_than_next(study)]
    return tuple(reasons[:MAX_REASONS])


def _candidates(study: Study, in_book: bool) -> Iterator[HintReason | None]:
    if not study.rivals:
        yield material.forced(study.move)
    if ending := material.game_over(study.state, study.move):
        yield ending
        return
    story, crown = material.story(study), material.crowns(study)
    if not study.rivals:
        yield from (story, crown, material.wins(study))
    elif story and (study.move.captures or story.code not in _TRADES):
        yield from _tactical(study, story, crown)
    else:
        yield from _quiet(study, story, crown, in_book)


def _comparison(study: Study) -> HintReason | None:
    return contrast.nearly_best(study) or contrast.equal_moves(study)


def _tactical(study: Study, story: HintReason, crown: HintReason | None) -> Iterator[HintReason | None]:
    """A capture, a sacrifice or a win of pieces: what it does, and then why it is this move and not another."""
    smaller = contrast.smaller_capture(study)
    yield from (story, smaller, crown, material.wins(study))
    gains = story.takes > story.gives and story.code is not Code.RECAPTURE
    if smaller or study.choice.outcome is Outcome.WIN or (gains and not study.move.captures):
        return
    yield contrast.only_move(study) or _comparison(study) or (None if gains else _if_shown(study))
    if story.code is Code.LEAST_LOSS:
        yield contrast.holds_draw(study)


def _quiet(
    study: Study, trade: HintReason | None, crown: HintReason | None, in_book: bool
) -> Iterator[HintReason | None]:
    """A move that wins nothing at once: what it prevents, or else how it compares, and then what it does."""
    saves, only, wins = contrast.saves_piece(study), contrast.only_move(study), material.wins(study)
    if saves:
        # That the other moves leave the piece to be taken goes without saying.
        other_rescue = any(study.at_once(rival).gain >= 0 for rival in study.rivals[:1])
        yield from (saves, trade, crown, wins, material.loss_to_come(study))
        yield (only or _comparison(study) or _if_shown(study)) if other_rescue or study.equals else None
    elif only:
        yield from (only, trade, crown, None if study.rivals[0].outcome else wins, material.loss_to_come(study))
        yield None if trade or crown or len(only.moves) > 2 else tips.tip(study)
    elif wins:
        yield from (wins, trade or crown or _trade_to_come(study) or tips.tip(study, among_equals=True))
    else:
        yield from _positional(study, trade, crown, in_book)


def _positional(
    study: Study, trade: HintReason | None, crown: HintReason | None, in_book: bool
) -> Iterator[HintReason | None]:
    book = _standard_opening(study)
    outlook = contrast.holds_draw(study) or contrast.holds_out(study)
    trouble = None if outlook else contrast.avoids_trouble(study)
    comparison = None if outlook and outlook.code is Code.BEST_DEFENCE else _comparison(study)
    if crown:
        yield from (crown, trade, trouble or outlook or comparison)
    elif trade:
        yield from (book or trouble or outlook, comparison, trade)
        yield None if book or trouble or outlook or comparison else _if_shown(study)
    else:
        tip = _trade_to_come(study) or tips.tip(study, among_equals=in_book or bool(book))
        excused = trouble or outlook or study.better or (tip and tip.code is Code.RUNAWAY)
        exception = None if excused else departure(study)
        # An exception to the usual advice matters more than a list of other moves.
        crowded = book and tip and exception
        main = book or trouble or outlook
        if not (main or comparison or tip):
            main = contrast.better_than_next(study)
        yield from (main, None if crowded else comparison, tip, exception)
        if not (main or tip or exception):
            yield tips.waits(study)


def _if_shown(study: Study) -> HintReason | None:
    """What is wrong with the next best move, where its line shows it."""
    reason = contrast.better_than_next(study) if study.lesser and not study.equals else None
    return reason if reason and len(reason.moves) > 2 else None


def _trade_to_come(study: Study) -> HintReason | None:
    run = next((stage for stage in study.choice.stages if stage.is_trade), None)
    return trades.trade(study, run) if run and len(run.moves) <= _TRADE_PLIES and study.lead > 0 else None


def _standard_opening(study: Study) -> HintReason | None:
    """Only published openings count, since the engine's own book reaches far into the middle game."""
    if not is_standard(study.before, study.move):
        return None
    name = opening_name(study.choice.after)
    template = "$move is a standard opening move" + (f", known as {name}." if name else ".")
    return say(Code.BOOK, template, lit=[study.choice.landing], move=study.move)
