"""The ladder: each level against the one below, and Beginner against two kinds of random play.

python -m benchmarks.levels [--games 200] [--up-to hard]
"""

import time
from collections import Counter
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from random import Random

import click

from benchmarks.play import Player, play_out
from service.engine import Engine, Level, Tables, choose
from service.rules import Color, GameState, Move, starting_position

# Makes the player for the game with this seed.
Entrant = Callable[[int], Player]


def at_level(engine: Engine, level: Level, seed: int) -> Player:
    return lambda state: choose(engine, state, level, seed).best.move


def at_random(seed: int) -> Player:
    dice = Random(seed)
    return lambda state: dice.choice(state.legal_moves)


def careful(seed: int) -> Player:
    """Moves at random, but offers no capture while it has a move that offers none."""
    dice = Random(seed)
    return lambda state: dice.choice(
        [move for move in state.legal_moves if not state.play(move).must_capture] or state.legal_moves
    )


def contest(one: Entrant, other: Entrant, games: int) -> str:
    """The first entrant's wins, draws and losses with colours alternating, its score, and its slowest reply."""
    tally, slowest = Counter[str](), 0.0

    def timed(player: Player) -> Player:
        def reply(state: GameState) -> Move:
            nonlocal slowest
            started = time.process_time()
            move = player(state)
            slowest = max(slowest, time.process_time() - started)
            return move

        return reply

    for seed in range(games):
        color = list(Color)[seed % 2]
        players = {color: timed(one(seed)), color.opponent: other(games + seed)}
        winner = play_out(GameState(starting_position()), players).winner
        tally["drawn" if winner is None else "won" if winner is color else "lost"] += 1
    score = (tally["won"] + tally["drawn"] / 2) / games
    return f"{tally['won']}/{tally['drawn']}/{tally['lost']}, {score:.1%}; slowest reply {1000 * slowest:.0f} ms"


@click.command(help=__doc__)
@click.option("--games", default=200, show_default=True, help="For each pairing, and a tenth as many for Expert.")
@click.option("--up-to", type=click.Choice([level.value for level in Level]), default="expert")
@click.option("--data-dir", type=Path, default="data", envvar="CHECKERS_DATA_DIR")
def main(games: int, up_to: str, data_dir: Path) -> None:
    engine = Engine(Tables.open(data_dir))

    def entrant(level: Level) -> Entrant:
        return lambda seed: at_level(engine, level, seed)

    click.echo(f"beginner against random play: {contest(entrant(Level.BEGINNER), at_random, games)}")
    click.echo(f"careful random play against beginner: {contest(careful, entrant(Level.BEGINNER), games)}")
    for lower, level in pairwise(Level):
        if lower == up_to:
            break
        count = max(2, games // 10) if level is Level.EXPERT else games
        click.echo(f"{level} against {lower}: {contest(entrant(level), entrant(lower), count)}")


if __name__ == "__main__":
    main()
