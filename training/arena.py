"""A match between two versions of the engine on every core, ended by a sequential test.

python -m training.arena --set probcut_base=60      a search change, against the shipped search
python -m training.arena --network new.net          a network, against the shipped one
"""

from contextlib import closing
from dataclasses import replace
from math import log, log10, sqrt
from pathlib import Path
from statistics import fmean, pvariance
from typing import NamedTuple

import click

from service.engine.tuning import TUNING
from service.engine.weights import read_network, shipped_weights
from service.parallel import lazy_map
from service.rules import Variant
from training.games import Pairing, Version, play_pairs
from training.parallel import data_dir_option, jobs_option, open_tables, variant_option

ERROR_RATE = 0.05
PAIRS_IN_A_BATCH = 25


class Score(NamedTuple):
    pairs: list[float]
    verdict: str

    @property
    def mean(self) -> float:
        return fmean(self.pairs)

    def __str__(self) -> str:
        margin = 1.96 * sqrt(pvariance(self.pairs) / len(self.pairs))
        elo = 400 * log10((self.mean + 1e-6) / (1 - self.mean + 1e-6))
        return f"{2 * len(self.pairs)} games: {self.mean:.1%} +- {margin:.1%} ({elo:+.0f} Elo){self.verdict}"


def likelihood_ratio(pairs: list[float], elo: float) -> float:
    """The log of how much likelier the results are with a gain of `elo` than with none."""
    gain = 1 / (1 + 10 ** (-elo / 400)) - 0.5
    return len(pairs) * gain * (fmean(pairs) - 0.5 - gain / 2) / max(pvariance(pairs), 1e-3)


def play_match(match: Pairing, jobs: int, elo: float = 0) -> Score:
    """Plays the match's pairs, or stops sooner once it is clear whether the challenger gains `elo`."""
    open_tables(match.data_dir)
    batches = (
        replace(match, seed=f"{match.seed} {first}", pairs=min(PAIRS_IN_A_BATCH, match.pairs - first))
        for first in range(0, match.pairs, PAIRS_IN_A_BATCH)
    )
    pairs: list[float] = []
    with closing(lazy_map(play_pairs, batches, jobs)) as played:
        for batch in played:
            pairs += batch
            if abs(ratio := likelihood_ratio(pairs, elo)) > log(1 / ERROR_RATE - 1):
                return Score(pairs, ", gains" if ratio > 0 else ", does not gain")
    return Score(pairs, ", undecided" if elo else "")


@click.command(help=__doc__)
@click.option("--set", "changes", multiple=True, help="NAME=VALUE from service/engine/tuning.py.")
@click.option("--network", type=Path, help="The challenger's weights.")
@click.option("--against", type=Path, help="The champion's weights.")
@click.option("--against-hand", is_flag=True, help="The champion judges by the rules of thumb.")
@variant_option
@click.option("--nodes", default=10_000, show_default=True)
@click.option("--time-ms", type=float, help="Equal time in place of equal nodes, for a change that affects speed.")
@click.option("--elo", default=10.0, show_default=True, help="The gain to test for; 0 plays every game.")
@click.option("--games", type=click.IntRange(2), default=10_000, show_default=True, help="At most.")
@click.option("--seed", default="1")
@jobs_option
@data_dir_option
def main(
    changes: tuple[str, ...],
    network: Path | None,
    against: Path | None,
    against_hand: bool,
    variant: Variant,
    nodes: int,
    time_ms: float | None,
    elo: float,
    games: int,
    seed: str,
    jobs: int,
    data_dir: Path,
) -> None:
    tuning = TUNING | {name: int(value) for name, value in (change.split("=") for change in changes)}
    if unknown := tuning.keys() - TUNING.keys():
        raise click.BadParameter(f"There is no setting named {', '.join(unknown)}.")
    ours, theirs = (
        read_network(path.read_bytes()) if path else shipped_weights(variant) for path in (network, against)
    )
    champion = Version(None if against_hand else theirs, nodes=nodes)
    if time_ms:
        champion = replace(champion, nodes=int(time_ms * 20_000), seconds=time_ms / 1000)
    challenger = replace(champion, weights=ours, tuning=tuning)
    click.echo(play_match(Pairing(challenger, champion, variant, data_dir, seed, games // 2), jobs, elo))


if __name__ == "__main__":
    main()
