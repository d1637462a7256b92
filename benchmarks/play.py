"""How well the engine plays without an outside opponent: hard endings, and converting wins."""

import csv
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from random import Random
from typing import NamedTuple

import click

from service.engine import Engine, Outcome, Query, Tables
from service.notation.fen import read_fen
from service.notation.moves import write_move
from service.rules import ENGLISH, Color, GameState, Move, Result, Variant
from service.tablebase import RootProbe
from training.openings import random_ending
from training.parallel import variant_option

Player = Callable[[GameState], Move]


class Problem(NamedTuple):
    """An ending in which one move alone keeps the result."""

    state: GameState
    outcome: Outcome
    only_move: str


def problems() -> list[Problem]:
    with Path(__file__).with_name("endings.tsv").open() as file:
        rows = csv.DictReader(file, delimiter="\t")
        return [Problem(GameState(read_fen(row["fen"])), Outcome(row["value"]), row["only_move"]) for row in rows]


def play_out(state: GameState, players: dict[Color, Player]) -> Result:
    while not (result := state.result):
        state = state.play(players[state.position.turn](state))
    return result


def won_endings(
    tables: Tables, dice: Random, pieces: int | None = None, variant: Variant = ENGLISH
) -> Iterator[GameState]:
    """Red to move and win, with no capture in reach for a while."""
    while True:
        position = random_ending(dice, pieces or dice.choice([3, 4, tables.pieces]), variant)
        if (entry := tables.probe(position)) and entry.outcome is Outcome.WIN and entry.distance > 6:
            yield GameState(position)


def best_defence(tables: Tables) -> Player:
    """Takes any draw that the history allows, and otherwise holds out longest."""

    def defend(state: GameState) -> Move:
        probe = RootProbe(tables, state, 2000)
        return max(state.legal_moves, key=lambda move: probe.judge(move).merit)

    return defend


@click.group(help=__doc__)
@click.option("--data-dir", type=Path, default="data", envvar="CHECKERS_DATA_DIR")
@click.pass_context
def main(context: click.Context, data_dir: Path) -> None:
    context.obj = Tables.open(data_dir)
    click.echo(f"Tables of up to {context.obj.pieces} pieces")


@main.command()
@click.pass_obj
def endings(tables: Tables) -> None:
    """Endings with one right move, at 100 ms each."""
    engine, tally = Engine(tables), Counter[tuple[int, str]]()
    for state, outcome, only_move in problems():
        engine.forget()
        best = engine.analyse(state, Query(time_ms=100)).best
        found = write_move(best.move) == only_move
        tally[
            state.position.piece_count, "missed" if not found else "proven" if best.outcome is outcome else "found"
        ] += 1
    for (pieces, verdict), count in sorted(tally.items()):
        click.echo(f"{pieces} pieces: {count} {verdict}")


@main.command()
@variant_option
@click.pass_obj
def conversions(tables: Tables, variant: Variant) -> None:
    """Won positions of the largest tables, played out against the best defence."""
    engine = Engine(tables)
    players: dict[Color, Player] = {
        Color.RED: lambda state: engine.analyse(state, Query(time_ms=30)).best.move,
        Color.WHITE: best_defence(tables),
    }
    starts = won_endings(tables, Random(1), tables.pieces_for(variant), variant)
    results = [play_out(state, players) for state in islice(starts, 200)]
    click.echo(f"Won {sum(result.winner is Color.RED for result in results)} of {len(results)}")


if __name__ == "__main__":
    main()
