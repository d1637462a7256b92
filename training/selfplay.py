"""The engine plays itself, and labels each quiet position by how the game went from there."""

from collections.abc import Iterator
from math import tanh
from random import Random

from service.engine.native.evaluation import ENDING_NETWORK_PIECES, Evaluator
from service.engine.native.root import SCALE, Searcher
from service.engine.tuning import TUNING
from service.rules import GameState, Move, Position, Variant
from service.tablebase import Tables
from training.openings import random_ending, random_opening, random_plies
from training.samples import Labelled, Samples, to_samples
from training.solved import TABLE_LOGIT, table_logit

LOOK_AHEAD = 0.7  # TD(lambda): how much of a label comes from the later positions of the game
STRAY_MOVES = 0.05  # the search meets many positions that good play never reaches
SHUFFLE_PLIES = 20
DECIDED, MAX_LOGIT = 3.0, 8.0
HURRIED_NODES = 60
# Where a search and the network differ by this much in the expected result, the network has something to learn, and
# the label is worth a search this many times as long.
SURPRISE, SURPRISE_EFFORT = 0.2, 6

WHOLE_GAME = range(25)
ENDINGS = range(ENDING_NETWORK_PIECES + 1)
BEFORE_ENDINGS = range(ENDINGS.stop, WHOLE_GAME.stop)


class SelfPlay:
    """Labels the positions whose number of pieces is in `stage`."""

    def __init__(
        self, tables: Tables, weights: bytes | None, variant: Variant, nodes: int, seed: str, stage: range
    ) -> None:
        self.tables = tables
        self.searcher = Searcher(TUNING, tables.lookup)
        self.searcher.clear(64 * nodes)  # a small table stays in the processor's cache
        self.evaluator = Evaluator(weights)
        self.variant = variant
        self.nodes = nodes
        self.dice = Random(seed)
        self.stage = stage

    def shard(self, size: int) -> Samples:
        labelled: list[Labelled] = []
        starts = self.ending_starts() if self.stage == ENDINGS else self.starts()
        while len(labelled) < size:
            labelled += [each for each in self.game(next(starts)) if each[0].piece_count in self.stage]
        return to_samples(labelled, self.variant)

    def starts(self) -> Iterator[GameState]:
        scattered = [pieces for pieces in (6, 6, 7, 7, 8, 8, 9, 10, 10, 12) if pieces in self.stage]
        while True:
            yield GameState(random_ending(self.dice, self.dice.choice(scattered), self.variant))
            for _ in range(3):
                yield random_opening(self.dice, self.variant)

    def ending_starts(self) -> Iterator[GameState]:
        """Close endings out of hurried games, each varied several ways, and as many scattered ones."""
        while True:
            state, score = random_opening(self.dice, self.variant), 0
            while not state.result and state.quiet_plies < SHUFFLE_PLIES and abs(score) < DECIDED * SCALE["logit"]:
                if state.position.piece_count in ENDINGS:
                    for plies in (0, 1, 2, 2, 3, 4, 5, 6):
                        yield random_plies(self.dice, state, plies)
                        yield GameState(random_ending(self.dice, self.dice.choice([7, 8, 8]), self.variant))
                    break
                move, score = self.think(state, HURRIED_NODES)
                state = state.play(move)

    def think(self, state: GameState, nodes: int) -> tuple[Move, int]:
        pieces = self.tables.pieces_for(self.variant)
        ((move, score),) = self.searcher.rank(state, state.available_moves, self.evaluator, pieces, nodes=nodes)
        return move, score

    def surprises(self, position: Position, score: int) -> bool:
        estimate: int = self.evaluator.score(position)
        return abs(tanh(score / SCALE["logit"]) - tanh(estimate / SCALE["logit"])) > SURPRISE

    def known(self, state: GameState) -> float | None:
        if not state.available_moves:
            return -MAX_LOGIT
        if value := self.tables.probe(state.position):
            return float(table_logit(value.outcome.sign, value.distance))
        return None

    def game(self, state: GameState) -> list[Labelled]:
        # Each searched position, its score, whether it is quiet, and whether the best move was then played.
        played: list[tuple[Position, float, bool, bool]] = []
        while (logit := self.known(state)) is None:
            moves = state.available_moves
            if len(moves) == 1:
                state = state.play(moves[0])
                continue
            move, score = self.think(state, self.nodes)
            if not moves[0].captures and self.surprises(state.position, score):
                move, score = self.think(state, SURPRISE_EFFORT * self.nodes)
            logit = score / SCALE["logit"]
            if abs(score) > SCALE["max_estimate"]:
                # How much is won tells a network more than that it is.
                estimate = self.evaluator.score(state.position) / SCALE["logit"]
                logit = max(estimate, TABLE_LOGIT) if score > 0 else min(estimate, -TABLE_LOGIT)
            logit = max(-MAX_LOGIT, min(MAX_LOGIT, logit))
            strays = self.dice.random() < STRAY_MOVES
            played.append((state.position, logit, not moves[0].captures, not strays))
            if state.position.piece_count < self.stage.start:
                break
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
