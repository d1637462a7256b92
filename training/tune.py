"""Fits the search's margins by simultaneous perturbation (SPSA). Confirm the result with training.arena."""

import json
from itertools import islice
from pathlib import Path
from random import Random

import click

from service.engine import Tables
from service.engine.tuning import TUNING
from service.engine.weights import shipped_weights
from training.arena import Player, play_pair, unbalanced_openings

# How far to nudge each setting, and the least that it may be.
NUDGES = {
    "window": (8, 4),
    "stand_base": (25, -50),
    "stand_step": (20, 0),
    "cut_base": (20, 5),
    "cut_step": (2, 0),
    "cut_share": (12, 20),
    "late_base": (50, -200),
    "late_growth": (20, 0),
    "late_history": (50, 0),
    "late_main": (50, 0),
    "late_gift": (70, -300),
    "late_cut": (50, 0),
    "late_behind": (70, 0),
    "futile_base": (25, -50),
    "futile_step": (20, 0),
    "history_step": (70, 10),
}


@click.command(help=__doc__)
@click.option("--pairs", default=10_000, show_default=True)
@click.option("--nodes", default=10_000, show_default=True)
@click.option("--rate", default=0.04, show_default=True, help="Nudges moved for a pair won outright, at first.")
@click.option("--state", type=Path, default="training/runs/tune.json", help="Saved as it goes, and resumed from.")
@click.option("--data-dir", type=Path, default="data", envvar="CHECKERS_DATA_DIR")
def main(pairs: int, nodes: int, rate: float, state: Path, data_dir: Path) -> None:
    tables = Tables.open(data_dir)
    done, values = (
        json.loads(state.read_text()) if state.exists() else (0, {name: float(TUNING[name]) for name in NUDGES})
    )
    state.parent.mkdir(parents=True, exist_ok=True)
    players = {side: Player.create(tables, TUNING, shipped_weights(False), nodes) for side in (1, -1)}
    dice = Random(done)
    for opening in islice(unbalanced_openings(tables, False, seed=1000 + done), pairs - done):
        steps = {name: dice.choice((-nudge, nudge)) for name, (nudge, _) in NUDGES.items()}
        for side, player in players.items():
            nudged = {name: max(least, round(values[name] + side * steps[name])) for name, (_, least) in NUDGES.items()}
            player.searcher.retune(TUNING | nudged)
        lead = 2 * play_pair(tables, opening, players[1], players[-1]) - 1
        for name, (_, least) in NUDGES.items():
            values[name] = max(least, values[name] + rate * (1 - 0.8 * done / pairs) * lead * steps[name])
        done += 1
        if done % 50 == 0:
            state.write_text(json.dumps([done, values]))
    click.echo(json.dumps({name: round(value) for name, value in values.items()}, indent=4))


if __name__ == "__main__":
    main()
