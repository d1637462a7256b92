"""The ladder of levels, and how long each takes to finish a game that it has as good as won.

python -m benchmarks.levels [--variant russian] ladder | finishing
"""

import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import count, islice, pairwise
from math import log10
from pathlib import Path
from random import Random

import click

from benchmarks.play import Player, play_out
from service.engine import Engine, Level, Tables, choose
from service.rules import RULE_SETS, Color, GameState, Move, starting_position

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


def contest(start: GameState, one: Entrant, other: Entrant, games: int) -> str:
    """The first entrant's results with colours alternating, its lead in rating, and its slowest reply."""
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
        winner = play_out(start, players).winner
        tally["drawn" if winner is None else "won" if winner is color else "lost"] += 1
    score = (tally["won"] + tally["drawn"] / 2) / games
    lead = 400 * log10((score * games + 0.5) / ((1 - score) * games + 0.5))  # with one more draw
    record = f"{tally['won']}/{tally['drawn']}/{tally['lost']}"
    return f"{record}, {score:.1%}, {lead:+.0f}; slowest reply {1000 * slowest:.0f} ms"


def three_up(engine: Engine, start: GameState) -> Iterator[GameState]:
    """Positions from games between low levels, in which the side to move has just gone three pieces up."""
    for seed in count():
        state = start
        while not state.result:
            position = state.position
            if position.lead(position.turn) >= 3 and not state.must_capture and position.piece_count >= 7:
                yield GameState(position)
                break
            state = state.play(
                choose(engine, state, Level.MEDIUM if position.turn is Color.RED else Level.CASUAL, seed).best.move
            )


@click.group(help=__doc__)
@click.option("--variant", type=click.Choice(RULE_SETS), default="english")
@click.option("--data-dir", type=Path, default="data", envvar="CHECKERS_DATA_DIR")
@click.pass_context
def main(context: click.Context, variant: str, data_dir: Path) -> None:
    context.obj = Engine(Tables.open(data_dir)), GameState(starting_position(variant=RULE_SETS[variant]))


@main.command()
@click.option("--games", default=200, show_default=True, help="For each pairing, and a tenth as many for Expert.")
@click.option("--up-to", type=click.Choice([level.value for level in Level]), default="expert")
@click.pass_obj
def ladder(given: tuple[Engine, GameState], games: int, up_to: str) -> None:
    """Each level against the one below, and Beginner against two kinds of random play."""
    engine, start = given

    def entrant(level: Level) -> Entrant:
        return lambda seed: at_level(engine, level, seed)

    click.echo(f"beginner against random play: {contest(start, entrant(Level.BEGINNER), at_random, games)}")
    click.echo(f"careful random play against beginner: {contest(start, careful, entrant(Level.BEGINNER), games)}")
    for lower, level in pairwise(Level):
        if lower == up_to:
            break
        played = max(2, games // 10) if level is Level.EXPERT else games
        click.echo(f"{level} against {lower}: {contest(start, entrant(level), entrant(lower), played)}")


@main.command()
@click.option("--games", default=40, show_default=True, help="For each level, and a quarter as many for Expert.")
@click.pass_obj
def finishing(given: tuple[Engine, GameState], games: int) -> None:
    """The plies that each level needs to win from three pieces up, against Medium."""
    engine, start = given
    starts = list(islice(three_up(engine, start), games))
    for level in Level:
        lengths, played = [], starts[: games // 4] if level is Level.EXPERT else starts
        for seed, state in enumerate(played):
            leader, plies = state.position.turn, 0
            while not state.result:
                mover = level if state.position.turn is leader else Level.MEDIUM
                state, plies = state.play(choose(engine, state, mover, seed).best.move), plies + 1
            lengths += [plies] * (state.result.winner is leader)
        median, most = statistics.median(lengths or [0]), max(lengths, default=0)
        click.echo(f"{level} wins {len(lengths)} of {len(played)}: in {median:.0f} plies at the median, {most} at most")


if __name__ == "__main__":
    main()
