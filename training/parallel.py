"""What the training commands share: their options, and each process's tables."""

from functools import cache
from pathlib import Path

import click

from service.parallel import usable_cores
from service.rules import VARIANTS
from service.tablebase import Tables

jobs_option = click.option("--jobs", type=click.IntRange(1), default=usable_cores, help="Processes; one for each core.")
_VARIANTS = {variant.name: variant for variant in VARIANTS}
variant_option = click.option(
    "--variant", type=click.Choice(_VARIANTS), default="english", callback=lambda _, __, name: _VARIANTS[name]
)
data_dir_option = click.option(
    "--data-dir", type=Path, default="data", envvar="CHECKERS_DATA_DIR", help="Where the endgame tables are."
)


@cache
def open_tables(data_dir: Path) -> Tables:
    """Opens the tables once in each process."""
    return Tables.open(data_dir)
