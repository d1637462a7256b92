"""Judges each move of a game against the engine's choice."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import accumulate
from math import tanh

from service.engine.analysis import Analyse, Query
from service.engine.native.root import SCALE
from service.match.game import played_on
from service.rules import Color, GameState, Move, after
from service.rules.errors import InvalidRequest

MAX_REVIEW_PLIES = 400
# Searches are counted in nodes, so that a game gets the same review every time. A long game gets shallower ones.
NODES_PER_SEARCH = 150_000
NODES_PER_GAME = 16_000_000

# Beyond this a score says only who wins, so a proven result counts as this much and no more.
SCORE_CAP = 400
# The network predicts a game's result, from -1 to 1, as tanh(score / this).
_RESULT_SCALE = 100 * SCALE["logit"] / SCALE["man"]
# A loss that is most of a man.
HEAVY_LOSS = 60


class Judgement(StrEnum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"
    FORCED = "forced"


@dataclass(frozen=True, slots=True)
class ReviewedMove:
    ply: int  # from 1
    color: Color
    move: Move
    best: Move
    score: int  # after the move, for the side that made it
    loss: int
    judgement: Judgement


@dataclass(frozen=True, slots=True)
class Summary:
    moves: int
    average_loss: float  # over the moves that were a choice
    counts: dict[Judgement, int]


@dataclass(frozen=True, slots=True)
class Review:
    moves: tuple[ReviewedMove, ...]

    def summary(self, color: Color) -> Summary:
        own = [move for move in self.moves if move.color is color]
        counts = Counter(move.judgement for move in own)
        choices = len(own) - counts[Judgement.FORCED]
        average = round(sum(move.loss for move in own) / choices, 1) if choices else 0.0
        return Summary(len(own), average, {judgement: counts[judgement] for judgement in Judgement})


def judge(best_score: int, score: int) -> Judgement:
    """The judgement of a move other than the engine's, by how much of a point it throws away.

    Little is at stake once a game is decided, so no move is a mistake that keeps it clearly won or finds it lost.
    """
    dropped, heavy = _expected_points(best_score) - _expected_points(score), best_score - score >= HEAVY_LOSS
    if dropped >= 0.25 or (heavy and dropped >= 0.1):
        return Judgement.BLUNDER
    if dropped >= 0.15:
        return Judgement.MISTAKE
    return Judgement.INACCURACY if heavy or dropped >= 0.07 else Judgement.GOOD


def _expected_points(score: int) -> float:
    """1 for a sure win, 0.5 for a draw, 0 for a sure loss."""
    return (1 + tanh(score / _RESULT_SCALE)) / 2


def review(start: GameState, moves: Sequence[Move], analyse: Analyse) -> Review:
    """Asks `analyse` for one short search at a time: one for each position, and another for each doubtful move."""
    if len(moves) > MAX_REVIEW_PLIES:
        raise InvalidRequest("moves", f"There are {len(moves):,} plies: a review covers at most {MAX_REVIEW_PLIES}.")
    if not moves:
        return Review(())
    nodes = min(NODES_PER_SEARCH, NODES_PER_GAME // len(moves))
    *states, final = accumulate(moves, _play_on, initial=start)
    # From the end backwards, since what a move is worth is what the next position is worth to the opponent.
    worth = _final_worth(final, analyse, nodes)
    reviewed = []
    for ply, state, move in reversed(list(zip(range(1, len(moves) + 1), states, moves, strict=True))):
        state = played_on(state)
        score = 0 if _play_on(state, move).result and ply < len(moves) else -worth
        best, worth, judgement = _compare(state, move, score, analyse, nodes)
        reviewed.append(ReviewedMove(ply, state.position.turn, move, best, score, worth - score, judgement))
    return Review(tuple(reversed(reviewed)))


def _compare(state: GameState, move: Move, score: int, analyse: Analyse, nodes: int) -> tuple[Move, int, Judgement]:
    """The best move, its score, and the judgement of the move played."""
    if len(state.legal_moves) == 1:
        return move, score, Judgement.FORCED
    best = analyse(state, Query(nodes=nodes)).best
    best_score = _capped(best.score)
    if after(state.position, best.move) == after(state.position, move):
        return move, score, Judgement.BEST
    if judge(best_score, score) is not Judgement.GOOD:
        # The move played has had a search to itself. Before finding fault with it, look as deeply at its rival.
        best_score = _capped(analyse(state, Query(nodes=nodes, moves=(best.move,))).best.score)
    if score >= best_score:
        return move, score, Judgement.BEST
    return best.move, best_score, judge(best_score, score)


def _final_worth(state: GameState, analyse: Analyse, nodes: int) -> int:
    """What the last position is worth to the side to move."""
    if result := state.result:
        return -SCORE_CAP if result.winner else 0
    if len(state.legal_moves) == 1:
        # The engine does not dwell on an only move, so ask it about the next real choice.
        return -_final_worth(state.play(state.legal_moves[0]), analyse, nodes)
    return _capped(analyse(state, Query(nodes=nodes)).best.score)


def _play_on(state: GameState, move: Move) -> GameState:
    return played_on(state).play(move)


def _capped(score: int) -> int:
    return max(-SCORE_CAP, min(SCORE_CAP, score))
