"""Tunes the search's margins by SPSA, and prints those to put in service/engine/tuning.py.

Each step nudges every margin up or down at random, plays that version against its opposite, and moves the margins
towards the winner. The same command carries on a stopped run. Confirm what it finds with training.arena.
"""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from random import Random

import click
from tqdm import tqdm

from service.engine.tuning import TUNING
from service.engine.weights import shipped_weights
from service.parallel import lazy_map
from service.rules import ENGLISH
from training.games import Pairing, Version, play_pairs
from training.parallel import data_dir_option, jobs_option, open_tables

# How far each margin is nudged: about the least change that games can feel. Quick games cannot feel a blind spot, so
# the margins that guard against one are left out, and are set by the problems that training.mine finds.
NUDGES = {
    "aspiration_window": 6,
    "reverse_futility_base": 20,
    "reverse_futility_step": 15,
    "probcut_base": 15,
    "lmr_base": 25,
    "lmr_growth": 12,
    "lmr_history": 25,
    "lmr_pv": 30,
    "lmr_cut_node": 25,
    "lmr_behind": 40,
    "futility_base": 20,
    "futility_step": 15,
    "threat_margin": 60,
    "sacrifice_order": 2500,
    "history_bonus": 50,
    "correction_limit": 50,
    "correction_rate": 50,
}
PAIRS_IN_A_STEP = 8
LEARNING_RATE = 0.04  # nudges for each game that one version wins more than the other, at the start of a run


def directions(step: int) -> dict[str, int]:
    dice = Random(step)
    return {name: dice.choice([-1, 1]) for name in NUDGES}


def nudged(margins: Mapping[str, float], step: int, sign: int) -> dict[str, int]:
    moved = {name: margins[name] + sign * direction * NUDGES[name] for name, direction in directions(step).items()}
    return TUNING | {name: max(1, round(value)) for name, value in moved.items()}


def updated(margins: Mapping[str, float], step: int, steps: int, pairs: list[float]) -> dict[str, float]:
    """`pairs` are the results of the version that was nudged with the step's directions."""
    lead = sum(4 * (pair - 0.5) for pair in pairs)
    rate = LEARNING_RATE * (1 - 0.9 * step / steps)
    return {
        name: max(1, margins[name] + rate * lead * direction * NUDGES[name])
        for name, direction in directions(step).items()
    }


@click.command(help=__doc__)
@click.option("--state", type=Path, default="training/runs/tune.json", show_default=True)
@click.option("--steps", default=2000, show_default=True, help=f"Each is {2 * PAIRS_IN_A_STEP} games.")
@click.option("--nodes", default=10_000, show_default=True)
@jobs_option
@data_dir_option
def main(state: Path, steps: int, nodes: int, jobs: int, data_dir: Path) -> None:
    open_tables(data_dir)
    state.parent.mkdir(parents=True, exist_ok=True)
    done, margins = json.loads(state.read_text()) if state.exists() else (0, {name: TUNING[name] for name in NUDGES})

    def pairings() -> Iterator[Pairing]:
        for step in range(done, steps):
            up, down = (Version(shipped_weights(ENGLISH), nudged(margins, step, sign), nodes) for sign in (1, -1))
            yield Pairing(up, down, ENGLISH, data_dir, f"tune {step}", PAIRS_IN_A_STEP)

    results = tqdm(lazy_map(play_pairs, pairings(), jobs), initial=done, total=steps, disable=None)
    for step, pairs in enumerate(results, done):
        margins = updated(margins, step, steps, pairs)
        state.with_suffix(".partial").write_text(json.dumps([step + 1, margins]))
        state.with_suffix(".partial").replace(state)
    for name, value in margins.items():
        click.echo(f'"{name}": {round(value)},  # now {TUNING[name]}')


if __name__ == "__main__":
    main()
