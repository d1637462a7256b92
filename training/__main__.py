"""Trains the networks on from the shipped ones, and ships each that then wins a match against its predecessor.

Run it again to carry on after a stop. For a further generation, name a new folder, which also seeds new games.
"""

import logging
from pathlib import Path

import click

from service.engine.weights import network_name, shipped_weights, write_network
from service.tablebase import MAX_PIECES, build_every_table
from training.arena import play_match
from training.games import Pairing, Version
from training.parallel import data_dir_option, jobs_option
from training.rounds import run, trained_weights
from training.schedule import FROM_NOTHING, FROM_SHIPPED

log = logging.getLogger(__name__)

NETWORKS = Path(__file__).parent.parent / "service" / "engine" / "networks"
MATCH_NODES = 5000


@click.command(help=__doc__)
@click.option("--folder", type=Path, default="training/runs/1", show_default=True, help="For shards and weights.")
@click.option("--from-nothing", is_flag=True, help="Start from the rules of thumb, not from the shipped networks.")
@click.option("--only", multiple=True, type=click.Choice([each.name for each in FROM_SHIPPED + FROM_NOTHING]))
@click.option("--games", type=click.IntRange(2), default=1000, show_default=True, help="In each deciding match.")
@click.option("--table-pieces", type=click.IntRange(4, MAX_PIECES), default=MAX_PIECES, show_default=True)
@jobs_option
@data_dir_option
def main(
    folder: Path, from_nothing: bool, only: tuple[str, ...], games: int, table_pieces: int, jobs: int, data_dir: Path
) -> None:
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s")
    build_every_table(data_dir, table_pieces, jobs=jobs)
    rounds = [each for each in (FROM_NOTHING if from_nothing else FROM_SHIPPED) if not only or each.name in only]
    for round_ in rounds:
        run(round_, folder, data_dir, jobs)
    for variant, name in {round_.variant: round_.name for round_ in rounds}.items():
        trained, shipped = trained_weights(folder, name), shipped_weights(variant)
        (folder / network_name(variant)).write_bytes(write_network(trained))
        if trained == shipped:
            continue
        versions = Version(trained, nodes=MATCH_NODES), Version(shipped, nodes=MATCH_NODES)
        score = play_match(Pairing(*versions, variant, data_dir, str(folder), games // 2), jobs)
        log.info("%s against the shipped network: %s", name, score)
        if score.mean > 0.5:
            (NETWORKS / network_name(variant)).write_bytes(write_network(trained))
            log.info("shipped %s", network_name(variant))


if __name__ == "__main__":
    main()
