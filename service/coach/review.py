"""The verdict on each move of a game, and a summary for each side."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from service.coach.judging.decision import pieces_owed
from service.coach.judging.scale import Judgement, capped
from service.coach.reasons.reason import HintReason
from service.coach.verdict import verdict_on
from service.engine.analysis import Analyse, Analysis, Query
from service.match.game import MoveSource, played_on
from service.rules import Color, GameState, Move
from service.rules.errors import InvalidRequest

MAX_REVIEW_PLIES = 400
# Enough for well over 150 plies. What is left of a longer game is searched less deeply.
NODES_PER_GAME = 20_000_000
_THRIFT = 8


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

    def summary(self, color: Color) -> Summary:
        """Leaves out the moves that a ballot or the clock made for the player."""
        chosen = (MoveSource.PLAYER, MoveSource.COMPUTER)
        own = [move for move in self.moves if move.color is color and move.source in chosen]
        counts = Counter(move.judgement for move in own)
        choices = len(own) - counts[Judgement.FORCED]
        average = round(sum(move.loss for move in own) / choices, 1) if choices else 0.0
        return Summary(len(own), average, {judgement: counts[judgement] for judgement in Judgement})


def review(start: GameState, moves: Sequence[Move], analyse: Analyse, sources: Sequence[MoveSource] = ()) -> Review:
    """Asks `analyse` for one short search at a time. Without `sources`, every move is a player's own."""
    if len(moves) > MAX_REVIEW_PLIES:
        raise InvalidRequest("moves", f"There are {len(moves):,} plies: a review covers at most {MAX_REVIEW_PLIES}.")
    state, reviewed, spent = start, [], 0

    def within_budget(at: GameState, query: Query) -> Analysis:
        nonlocal spent
        if spent > NODES_PER_GAME and query.nodes:
            query = replace(query, nodes=query.nodes // _THRIFT)
        analysis = analyse(at, query)
        spent += analysis.nodes
        return analysis

    for index, move in enumerate(moves):
        state, source = played_on(state), sources[index] if sources else MoveSource.PLAYER
        verdict = verdict_on(
            state, move, within_budget, pieces_owed(state, moves[:index]), excused=source is MoveSource.BALLOT
        )
        line = verdict.analysis.best
        reviewed.append(
            ReviewedMove(
                ply=index + 1,
                state=state,
                move=move,
                source=source,
                score=capped(line.score),
                loss=verdict.loss,
                judgement=verdict.judgement,
                reasons=verdict.reasons,
                line=line.moves[1:],
                best_line=verdict.best.moves,
            )
        )
        state = state.play(move)
    return Review(tuple(reviewed))
