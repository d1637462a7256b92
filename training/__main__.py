"""Trains the networks from nothing, and writes them into the package. Run it again to carry on after a stop."""

import logging
import os
from pathlib import Path

import click

from service.engine.weights import network_name
from training.rounds import ROUNDS, SHIPPED, network, run
from training.solved import WiderTables

NETWORKS = Path(__file__).parent.parent / "service" / "engine" / "networks"


@click.command(help=__doc__)
@click.option("--folder", type=Path, default="training/runs", show_default=True, help="For shards and weights.")
@click.option("--data-dir", type=Path, default="data", envvar="CHECKERS_DATA_DIR", help="For the endgame tables.")
@click.option("--jobs", type=click.IntRange(1), default=os.cpu_count(), help="Self-play processes.")
@click.option("--only", multiple=True, type=click.Choice([each.name for each in ROUNDS]), help="Ships nothing.")
def main(folder: Path, data_dir: Path, jobs: int, only: tuple[str, ...]) -> None:
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s")
    WiderTables.open(data_dir)
    for round_ in ROUNDS:
        if not only or round_.name in only:
            run(round_, folder, data_dir, jobs)
    if not only:
        for flying_kings, name in SHIPPED.items():
            (NETWORKS / network_name(flying_kings)).write_bytes(network(folder, name))


if __name__ == "__main__":
    main()
