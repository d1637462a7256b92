"""The verdict on each move of a game, and a summary for each side."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from service.coach.facts.openings import is_standard
from service.coach.judging.assessment import Assessment
from service.coach.judging.decision import pieces_owed
from service.coach.judging.scale import MAN, SCORE_CAP, Judgement, capped, chances_dropped
from service.coach.reasons.reason import HintReason
from service.coach.verdict import Verdict, quick_verdict_on, verdict_on
from service.engine.analysis import DEFAULT_EFFORT, Analyse
from service.match.game import MoveSource
from service.rules import Color, GameState, Move, Reason, Result, played_on
from service.rules.errors import InvalidRequest

MAX_REVIEW_PLIES = 400
# What is left of a longer game is assessed in full only where a quick search suspects a fault.
THOROUGH_PLIES = 150


@dataclass(frozen=True, slots=True)
class ReviewedMove:
    ply: int  # from 1
    state: GameState  # before the move
    move: Move
    source: MoveSource
    score: int  # after the move, for the side that made it
    loss: int
    judgement: Judgement
    reasons: tuple[HintReason, ...]
    line: tuple[Move, ...]  # the expected play after the move
    best_line: tuple[Move, ...]  # the best move, and the expected play after that

    @property
    def color(self) -> Color:
        return self.state.position.turn

    @property
    def best(self) -> Move:
        return self.best_line[0]


@dataclass(frozen=True, slots=True)
class Summary:
    moves: int
    average_loss: float  # over the moves that were a choice
    counts: dict[Judgement, int]


@dataclass(frozen=True, slots=True)
class Review:
    moves: tuple[ReviewedMove, ...]
    turning_point: int | None  # the ply at which the loser's game went most wrong

    def summary(self, color: Color) -> Summary:
        """Leaves out the moves that a ballot or the clock made for the player."""
        chosen = (MoveSource.PLAYER, MoveSource.COMPUTER)
        own = [move for move in self.moves if move.color is color and move.source in chosen]
        counts = Counter(move.judgement for move in own)
        choices = len(own) - counts[Judgement.FORCED]
        average = round(sum(move.loss for move in own) / choices, 1) if choices else 0.0
        return Summary(len(own), average, {judgement: counts[judgement] for judgement in Judgement})


def review(
    start: GameState,
    moves: Sequence[Move],
    analyse: Analyse,
    sources: Sequence[MoveSource] = (),
    result: Result | None = None,
    reasons: bool = True,
) -> Review:
    """Asks `analyse` for one search at a time. Without `sources`, every move is a player's own."""
    if len(moves) > MAX_REVIEW_PLIES:
        raise InvalidRequest("moves", f"There are {len(moves):,} plies: a review covers at most {MAX_REVIEW_PLIES}.")
    analyse, effort = cache(analyse), replace(DEFAULT_EFFORT, rivals=reasons)
    state, reviewed, verdicts = start, [], []
    for index, move in enumerate(moves):
        state, source = played_on(state), sources[index] if sources else MoveSource.PLAYER
        judged = verdict_on if index < THOROUGH_PLIES else quick_verdict_on
        verdict = judged(Assessment(state, analyse, effort), move)
        if source is MoveSource.BALLOT and verdict.judgement.is_fault:
            verdict = replace(verdict, judgement=Judgement.GOOD)
        told = verdict.reasons(pieces_owed(state, moves[:index])) if reasons else ()
        reviewed.append(_entry(index + 1, source, verdict, told))
        verdicts.append(verdict)
        state = state.play(move)
    turn = _turning_point(reviewed, verdicts, _loser(reviewed, result or state.result))
    if turn:
        faults = verdicts[turn.ply - 1].faults(pieces_owed(turn.state, moves[: turn.ply - 1]))
        reviewed[turn.ply - 1] = replace(turn, reasons=faults)
    return Review(tuple(reviewed), turn.ply if turn else None)


def _entry(ply: int, source: MoveSource, verdict: Verdict, reasons: tuple[HintReason, ...]) -> ReviewedMove:
    line = verdict.analysis.best
    return ReviewedMove(
        ply=ply,
        state=verdict.assessment.state,
        move=line.move,
        source=source,
        score=capped(line.score),
        loss=verdict.loss,
        judgement=verdict.judgement,
        reasons=reasons,
        line=line.moves[1:],
        best_line=verdict.best.moves,
    )


def _loser(moves: Sequence[ReviewedMove], result: Result | None) -> Color | None:
    """Where the game has not been played to a result, a side is lost if it ends a man behind by the score."""
    if result and result.reason is not Reason.ABANDONED:
        return result.winner and result.winner.opponent
    if not moves or abs(moves[-1].score) < MAN:
        return None
    return moves[-1].color if moves[-1].score < 0 else moves[-1].color.opponent


def _turning_point(
    moves: Sequence[ReviewedMove], verdicts: Sequence[Verdict], loser: Color | None
) -> ReviewedMove | None:
    """The loser's move that dropped most of its chances not to lose, counting first those that never came back."""
    harm, best_later = {}, -SCORE_CAP
    for move, verdict in zip(reversed(moves), reversed(verdicts), strict=True):
        if move.color is not loser:
            continue
        best, own = verdict.best.score, verdict.analysis.best.score
        set_opening = move.source is MoveSource.BALLOT or is_standard(move.state.position, move.move)
        if move.best != move.move and not set_opening:
            for_good = chances_dropped(min(best, 0), max(own, best_later))
            harm[move.ply] = max(0, for_good) + chances_dropped(best, own) / 4, move.loss
        best_later = max(best_later, best)
    return moves[max(harm, key=harm.__getitem__) - 1] if harm else None
