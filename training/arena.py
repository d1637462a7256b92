"""Quick games between two versions of the engine in one process, and a sequential test over them.

python -m training.arena --set cut_base=60          a search change, against the shipped search
python -m training.arena --network new.net          a network, against the shipped one
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from math import log, log10, sqrt
from pathlib import Path
from random import Random
from statistics import fmean, pvariance

import click

from service.engine import Tables
from service.engine.native.evaluation import Evaluator
from service.engine.native.root import SCALE, Searcher
from service.engine.tables import STANDARD_PIECES
from service.engine.tuning import TUNING
from service.engine.weights import shipped_weights
from service.rules import GameState, Move
from training.openings import random_opening

DECIDED = 3 * SCALE["logit"]
LEVEL = SCALE["logit"] // 20
ERROR_RATE = 0.05


@dataclass
class Player:
    searcher: Searcher
    evaluator: Evaluator
    nodes: int
    seconds: float = 1e9

    @classmethod
    def create(cls, tables: Tables, tuning: Mapping[str, int], weights: bytes | None, nodes: int) -> "Player":
        return cls(Searcher(tuning, tables.lookup), Evaluator(weights), nodes)

    def think(self, state: GameState) -> tuple[Move, int]:
        pieces = 0 if state.position.flying_kings else STANDARD_PIECES
        ranked: list[tuple[Move, int]] = self.searcher.rank(
            state, state.available_moves, self.evaluator, pieces, nodes=self.nodes, seconds=self.seconds
        )
        return ranked[0]


def unbalanced_openings(tables: Tables, flying_kings: bool, seed: int) -> Iterator[GameState]:
    """Openings that are drawn about half the time. Level ones tell two good engines apart far more slowly."""
    dice = Random(seed)
    judge = Player.create(tables, TUNING, shipped_weights(flying_kings), 2000)
    while True:
        state = random_opening(dice, flying_kings)
        if 0.25 < abs(judge.think(state)[1]) / SCALE["logit"] < 0.9:
            yield state


def play_game(tables: Tables, state: GameState, first: Player, second: Player) -> float:
    """`first`'s points. The game is cut short at the tables, and when both players agree how it stands."""
    opener = state.position.turn
    for player in (first, second):
        player.searcher.forget(16 * player.nodes)
    scores: list[int] = []
    while not state.result:
        sign = 1 if state.position.turn is opener else -1
        if entry := tables.probe(state.position):
            return 0.5 + sign * entry.outcome.sign / 2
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


def play_pair(tables: Tables, opening: GameState, player: Player, other: Player) -> float:
    """`player`'s share of two games, one from each side."""
    return (play_game(tables, opening, player, other) + 1 - play_game(tables, opening, other, player)) / 2


def likelihood_ratio(pairs: list[float], elo: float) -> float:
    """The log of how much likelier the results are with a gain of `elo` than with none."""
    gain = 1 / (1 + 10 ** (-elo / 400)) - 0.5
    return len(pairs) * gain * (fmean(pairs) - 0.5 - gain / 2) / max(pvariance(pairs), 1e-3)


@click.command(help=__doc__)
@click.option("--set", "changes", multiple=True, help="NAME=VALUE from service/engine/tuning.py.")
@click.option("--network", type=Path, help="The challenger's weights.")
@click.option("--against", type=Path, help="The champion's weights.")
@click.option("--against-hand", is_flag=True, help="The champion judges by the rules of thumb.")
@click.option("--flying-kings", is_flag=True)
@click.option("--nodes", default=10_000, show_default=True)
@click.option("--time-ms", type=float, help="Equal time in place of equal nodes, for a change that affects speed.")
@click.option("--elo", default=10.0, show_default=True, help="The gain to test for; 0 plays every game.")
@click.option("--games", default=10_000, show_default=True, help="At most.")
@click.option("--seed", default=1)
@click.option("--data-dir", type=Path, default="data", envvar="CHECKERS_DATA_DIR")
def main(
    changes: tuple[str, ...],
    network: Path | None,
    against: Path | None,
    against_hand: bool,
    flying_kings: bool,
    nodes: int,
    time_ms: float | None,
    elo: float,
    games: int,
    seed: int,
    data_dir: Path,
) -> None:
    tables = Tables.open(data_dir)
    tuning = TUNING | {name: int(value) for name, value in (change.split("=") for change in changes)}
    if unknown := tuning.keys() - TUNING.keys():
        raise click.BadParameter(f"There is no setting named {', '.join(unknown)}.")
    weights = [path.read_bytes() if path else shipped_weights(flying_kings) for path in (network, against)]
    challenger = Player.create(tables, tuning, weights[0], nodes)
    champion = Player.create(tables, TUNING, None if against_hand else weights[1], nodes)
    if time_ms:
        for player in (challenger, champion):
            player.nodes, player.seconds = int(time_ms * 100_000), time_ms / 1000
    pairs: list[float] = []
    verdict = "undecided"
    for opening in unbalanced_openings(tables, flying_kings, seed):
        pairs.append(play_pair(tables, opening, challenger, champion))
        if len(pairs) % 50 == 0 and abs(ratio := likelihood_ratio(pairs, elo)) > log(1 / ERROR_RATE - 1):
            verdict = "gains" if ratio > 0 else "does not gain"
            break
        if 2 * len(pairs) >= games:
            break
    score, margin = fmean(pairs), 1.96 * sqrt(pvariance(pairs) / len(pairs))
    rating = 400 * log10((score + 1e-6) / (1 - score + 1e-6))
    click.echo(f"{2 * len(pairs)} games: {score:.1%} +- {margin:.1%} ({rating:+.0f} Elo){f', {verdict}' * bool(elo)}")


if __name__ == "__main__":
    main()
