"""The service's engine, speaking the duel protocol."""

from pathlib import Path

import click

from benchmarks.duel.protocol import speak
from service.engine import Engine, Query
from service.notation.moves import write_move
from service.rules import GameState, Variant
from service.tablebase import MAX_PIECES, STANDARD_PIECES, Tables
from training.parallel import variant_option


@click.command(help=__doc__)
@click.option("--book/--no-book", default=True, show_default=True)
@variant_option
@click.option("--table-pieces", type=click.IntRange(STANDARD_PIECES, MAX_PIECES), default=MAX_PIECES, help="At most.")
@click.option("--data-dir", type=Path, default="data", envvar="CHECKERS_DATA_DIR")
def main(book: bool, variant: Variant, table_pieces: int, data_dir: Path) -> None:
    engine = Engine(Tables.open(data_dir, table_pieces))

    def think(state: GameState, time_ms: float) -> str:
        return write_move(engine.analyse(state, Query(time_ms=time_ms, book=book)).best.move)

    # It forgets, so that one game of a pair cannot help with the other.
    speak(think, engine.forget, variant)


if __name__ == "__main__":
    main()
