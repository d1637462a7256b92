"""Checks a data folder's endgame tables: their totals, and random positions against their successors."""

from math import comb
from pathlib import Path
from random import Random

import click
from tqdm import trange

from service.notation.fen import write_fen
from service.rules import ENGLISH, SQUARES, Color, Outcome, Position, after, legal_moves
from service.tablebase import Tables, TableValue
from service.tablebase.material import materials


def one_sided(pieces: int) -> int:
    """The placements in which one side has every piece. The tables leave them out, and Chinook's totals count them."""
    return 2 * sum(comb(28, men) * comb(32 - men, pieces - men) for men in range(pieces + 1))


def random_position(dice: Random, pieces: int) -> Position:
    """Every legal placement with both sides present is as likely as any other."""
    while True:
        bits = [1 << square - 1 for square in dice.sample(SQUARES, pieces)]
        red, kings = (sum(bit for bit in bits if dice.getrandbits(1)) for _ in range(2))
        white = sum(bits) - red
        if red and white and not (red & ~kings) >> 28 and not white & ~kings & 15:
            return Position(red, white, kings, dice.choice(list(Color)))


def from_successors(tables: Tables, position: Position) -> TableValue:
    """What the position's value must be, given those one move on."""
    distances: dict[Outcome, list[int]] = {outcome: [] for outcome in Outcome}
    for move in legal_moves(position):
        outcome, distance = tables.value(after(position, move))
        distance = 1 if move.captures or move.crowns else distance + 1
        distances[outcome if distance <= position.move_limit.plies else Outcome.DRAW].append(distance)
    if distances[Outcome.LOSS]:
        return TableValue(Outcome.WIN, min(distances[Outcome.LOSS]))
    if distances[Outcome.DRAW]:
        return TableValue(Outcome.DRAW, 0)
    return TableValue(Outcome.LOSS, max(distances[Outcome.WIN], default=0))


@click.command(help=__doc__)
@click.option("--samples", default=1_000_000, show_default=True, help="Positions of the largest tables.")
@click.option("--data-dir", type=Path, default="data", envvar="CHECKERS_DATA_DIR")
def main(samples: int, data_dir: Path) -> None:
    tables, dice = Tables.open(data_dir), Random(1)
    for pieces in range(2, tables.pieces + 1):
        files = [tables.files[ENGLISH, material] for material in materials(pieces)]
        won, drawn, lost, longest = zip(*(file.totals for file in files), strict=True)
        click.echo(
            f"{pieces} pieces: {sum(won):,} won, {sum(drawn):,} drawn, {sum(lost):,} lost, longest win {max(longest)}; "
            f"{sum(won + drawn + lost) + one_sided(pieces):,} as Chinook counts; "
            f"{sum(file.path.stat().st_size for file in files) / 1e6:.1f} MB"
        )
    for _ in trange(samples, disable=None):
        position = random_position(dice, tables.pieces)
        if tables.value(position) != from_successors(tables, position):
            raise click.ClickException(f"{write_fen(position)} disagrees with its successors.")
    click.echo(f"{samples:,} positions agree with their successors.")


if __name__ == "__main__":
    main()
