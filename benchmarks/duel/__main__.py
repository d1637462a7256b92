"""The duel's command line."""

import os
import shlex
import shutil
from collections.abc import Callable
from pathlib import Path

import click
from tqdm import tqdm

from benchmarks.duel.protocol import Player
from benchmarks.duel.record import append_game, drop_cut_line, read_games, summary
from benchmarks.duel.referee import play_game
from service.engine import Engine, Query, Tables
from service.engine.analysis import Outcome
from service.notation.openings import BALLOTS
from service.rules import GameState, Move, Position, Variant, starting_position
from training.parallel import variant_option

MILLISECONDS = click.FloatRange(0, min_open=True)
# Coprime with the number of ballots, so a short match samples them all over instead of one first move's.
BALLOT_STRIDE = 59


@click.command()
@click.argument("record", type=click.Path(dir_okay=False, path_type=Path))
@click.argument("commands", nargs=-1, metavar="[FIRST SECOND]")
@click.option("--games", type=click.IntRange(1), default=2 * len(BALLOTS), show_default=True, help="Games in all.")
@click.option("--time-ms", type=MILLISECONDS, default=30, show_default=True, help="Time for each move.")
@click.option("--second-time-ms", type=MILLISECONDS, help="Another time for the second engine.")
@click.option("--adjudicate", is_flag=True, help="End a game as soon as the endgame tables call it a draw.")
@variant_option
@click.option("--data-dir", type=click.Path(path_type=Path), default="data", envvar="CHECKERS_DATA_DIR")
def main(
    record: Path,
    commands: tuple[str, ...],
    games: int,
    time_ms: float,
    second_time_ms: float | None,
    adjudicate: bool,
    variant: Variant,
    data_dir: Path,
) -> None:
    """Plays two engines' commands against each other, adding to the JSON-lines file RECORD until it has enough games.

    Without commands, summarises RECORD, even while a match is writing it. protocol.py says what an engine must speak.
    """
    if commands:
        if len(commands) != 2:
            raise click.UsageError("Give two engines, each as one quoted command.")
        for command in commands:
            if not command.strip() or not shutil.which(shlex.split(command)[0]):
                raise click.UsageError(f"{command!r} does not start with a program that can be run.")
        players = [Player(commands[0], time_ms), Player(commands[1], second_time_ms or time_ms)]
        play_match(record, players, games, table_draws(data_dir) if adjudicate else None, variant)
    click.echo(summary(read_games(record)))


def table_draws(data_dir: Path) -> Callable[[Position], bool]:
    tables = Tables.open(data_dir)
    return lambda position: tables.outcome(position) is Outcome.DRAW


def level_openings(variant: Variant) -> list[tuple[Move, ...]]:
    """For a rule set with no ballots: the lines of three plies that a short search finds playable."""
    engine, start = Engine(Tables(Path(os.devnull))), GameState(starting_position(variant=variant))
    lines: dict[GameState, tuple[Move, ...]] = {start: ()}
    for _ in range(3):
        lines = {state.play(move): (*line, move) for state, line in lines.items() for move in state.legal_moves}
    return [line for state, line in lines.items() if abs(engine.analyse(state, Query(nodes=5000)).best.score) < 45]


def play_match(
    record: Path, players: list[Player], games: int, is_drawn: Callable[[Position], bool] | None, variant: Variant
) -> None:
    played = read_games(record)
    if played:
        earlier = [(effort.command, effort.time_ms) for effort in played[0].engines]
        if earlier != [(player.command, player.time_ms) for player in players]:
            raise click.UsageError(f"{record} holds another match, {earlier}: give the same engines, or a new file.")
    drop_cut_line(record)
    lines = BALLOTS if variant.is_english else level_openings(variant)
    ballots = [lines[index * BALLOT_STRIDE % len(lines)] for index in range(len(lines))]
    try:
        for number in tqdm(range(len(played), games), initial=len(played), total=games, unit="game", disable=None):
            append_game(record, play_game(number, ballots, players, is_drawn, variant))
    finally:
        for player in players:
            player.close()


if __name__ == "__main__":
    main()
