"""Quick games between two versions of the engine, in colour-swapped pairs."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import islice
from pathlib import Path
from random import Random

from service.engine.native.evaluation import Evaluator
from service.engine.native.root import SCALE, Searcher
from service.engine.tuning import TUNING
from service.engine.weights import shipped_weights
from service.rules import GameState, Move, Variant
from service.tablebase import Tables
from training.openings import random_opening
from training.parallel import open_tables

DECIDED = 3 * SCALE["logit"]
LEVEL = SCALE["logit"] // 20
DEFAULT_TABLE_PIECES = 5  # what a default installation has


@dataclass(frozen=True)
class Version:
    """All that makes one side's engine. With no weights, it judges by the rules of thumb."""

    weights: bytes | None
    tuning: Mapping[str, int] = field(default_factory=TUNING.copy)
    nodes: int = 10_000
    seconds: float = 1e9
    table_pieces: int = DEFAULT_TABLE_PIECES


class Player:
    def __init__(self, version: Version, tables: Tables) -> None:
        self._version = version
        self._tables = tables
        self._searcher = Searcher(version.tuning, tables.lookup)
        self._evaluator = Evaluator(version.weights)

    def new_game(self) -> None:
        self._searcher.clear(16 * self._version.nodes)

    def think(self, state: GameState) -> tuple[Move, int]:
        pieces = min(self._version.table_pieces, self._tables.pieces_for(state.position.variant))
        ranked: list[tuple[Move, int]] = self._searcher.rank(
            state,
            state.available_moves,
            self._evaluator,
            pieces,
            nodes=self._version.nodes,
            seconds=self._version.seconds,
        )
        return ranked[0]


@cache
def _judge(tables: Tables, variant: Variant) -> Player:
    return Player(Version(shipped_weights(variant), nodes=2000), tables)


def unbalanced_openings(tables: Tables, variant: Variant, seed: str) -> Iterator[GameState]:
    """Openings that are drawn about half the time. Level ones tell two good engines apart far more slowly."""
    dice, judge = Random(seed), _judge(tables, variant)
    judge.new_game()
    while True:
        state = random_opening(dice, variant)
        if 0.25 < abs(judge.think(state)[1]) / SCALE["logit"] < 0.9:
            yield state


def play_game(tables: Tables, state: GameState, first: Player, second: Player) -> float:
    """`first`'s points. The game is cut short at the tables, and when both players agree how it stands."""
    opener = state.position.turn
    first.new_game()
    second.new_game()
    scores: list[int] = []
    while not state.result:
        sign = 1 if state.position.turn is opener else -1
        if outcome := tables.outcome(state.position):
            return 0.5 + sign * outcome.sign / 2
        move = state.available_moves[0]
        if len(state.available_moves) > 1:
            move, score = (first if sign > 0 else second).think(state)
            scores.append(sign * score)
            if len(scores) >= 4 and (min(scores[-4:]) > DECIDED or max(scores[-4:]) < -DECIDED):
                return float(scores[-1] > 0)
            if len(scores) >= 16 and max(map(abs, scores[-8:])) < LEVEL:
                return 0.5
        state = state.play(move)
    return 0.5 if state.result.winner is None else float(state.result.winner is opener)


@dataclass(frozen=True)
class Pairing:
    """One process's share of a match."""

    challenger: Version
    champion: Version
    variant: Variant
    data_dir: Path
    seed: str
    pairs: int


def play_pairs(pairing: Pairing) -> list[float]:
    """The challenger's share of each pair of games, which are one from each side of an opening."""
    tables = open_tables(pairing.data_dir)
    challenger, champion = Player(pairing.challenger, tables), Player(pairing.champion, tables)
    return [
        (play_game(tables, opening, challenger, champion) + 1 - play_game(tables, opening, champion, challenger)) / 2
        for opening in islice(unbalanced_openings(tables, pairing.variant, pairing.seed), pairing.pairs)
    ]
