"""The engine plays itself, and labels each quiet position by how the game went from there."""

from collections.abc import Iterator
from math import tanh
from random import Random

from service.engine import Tables
from service.engine.native.evaluation import Evaluator
from service.engine.native.root import SCALE, Searcher
from service.engine.tuning import TUNING
from service.rules import GameState, Position
from training.openings import random_ending, random_opening
from training.samples import Labelled, Samples, to_samples

LOOK_AHEAD = 0.7  # TD(lambda): how much of a label comes from the later positions of the game
STRAY_MOVES = 0.05  # the search meets many positions that good play never reaches
SHUFFLE_PLIES = 20
DECIDED, TABLE_LOGIT, MAX_LOGIT = 3.0, 3.5, 8.0
TABLE_SHARE = 0.06


class SelfPlay:
    def __init__(self, tables: Tables, weights: bytes | None, flying_kings: bool, nodes: int, seed: str) -> None:
        self.tables = tables
        self.searcher = Searcher(TUNING, tables.lookup)
        self.searcher.forget(64 * nodes)  # a small table stays in the processor's cache
        self.evaluator = Evaluator(weights)
        self.flying_kings = flying_kings
        self.nodes = nodes
        self.dice = Random(seed)

    def shard(self, size: int) -> Samples:
        labelled = [] if self.flying_kings else list(self.from_tables(int(size * TABLE_SHARE)))
        while len(labelled) < size:
            labelled += self.game()
        return to_samples(labelled)

    def from_tables(self, count: int) -> Iterator[Labelled]:
        """A default install has no five-piece tables, so the network has to know those endings."""
        for _ in range(count):
            state = GameState(random_ending(self.dice, self.dice.choice([3, 4, 4] + [5] * 17), False))
            if not state.must_capture and (logit := self.known(state)) is not None:
                yield state.position, tanh(logit), logit

    def known(self, state: GameState) -> float | None:
        if not state.available_moves:
            return -MAX_LOGIT
        if entry := self.tables.probe(state.position):
            return entry.outcome.sign * (TABLE_LOGIT - entry.distance / 40)
        return None

    def start(self) -> GameState:
        if self.dice.random() < 0.25:
            return GameState(
                random_ending(self.dice, self.dice.choice([6, 6, 7, 7, 8, 8, 9, 10, 12]), self.flying_kings)
            )
        return random_opening(self.dice, self.flying_kings)

    def game(self) -> list[Labelled]:
        state = self.start()
        pieces = 0 if self.flying_kings else self.tables.pieces
        # Each searched position, its score, whether it is quiet, and whether the best move was then played.
        played: list[tuple[Position, float, bool, bool]] = []
        while (logit := self.known(state)) is None:
            moves = state.available_moves
            if len(moves) == 1:
                state = state.play(moves[0])
                continue
            ((move, score),) = self.searcher.rank(state, moves, self.evaluator, pieces, nodes=self.nodes)
            logit = score / SCALE["logit"]
            if abs(score) > SCALE["max_estimate"]:
                # How much is won tells a network more than that it is.
                estimate = self.evaluator.score(state.position) / SCALE["logit"]
                logit = max(estimate, TABLE_LOGIT) if score > 0 else min(estimate, -TABLE_LOGIT)
            logit = max(-MAX_LOGIT, min(MAX_LOGIT, logit))
            strays = self.dice.random() < STRAY_MOVES
            played.append((state.position, logit, not moves[0].captures, not strays))
            if state.quiet_plies >= SHUFFLE_PLIES and state.position.kings:
                logit *= 0.75  # a lead that makes no progress is worth less than it looks
                break
            if self.dice.random() < (0.55 if abs(logit) > DECIDED else 0.2 if abs(logit) > DECIDED / 2 else 0):
                break
            state = state.play(self.dice.choice(moves) if strays else move)
        return _label(played, state.position, logit)


def _label(played: list[tuple[Position, float, bool, bool]], last: Position, last_logit: float) -> list[Labelled]:
    labelled = []
    value, turn = tanh(last_logit), last.turn
    for position, logit, quiet, best in reversed(played):
        later = value if position.turn is turn else -value
        value, turn = tanh(logit) + LOOK_AHEAD * best * (later - tanh(logit)), position.turn
        if quiet:
            labelled.append((position, value, logit))
    return labelled
