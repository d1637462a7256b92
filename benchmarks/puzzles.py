"""Checks a sample of the shipped puzzles: by searches ten times as long as the miner's, or by another engine."""

from collections.abc import Iterator
from contextlib import closing
from functools import cache, partial
from pathlib import Path
from random import Random

import click
from tqdm import tqdm

from benchmarks.duel.protocol import Player
from service.engine import Engine, Query
from service.engine.tuning import JUDGE_TUNING, TUNING
from service.notation.moves import read_move, write_move
from service.parallel import lazy_map
from service.puzzles import Puzzle, shipped_puzzles
from service.rules import GameState, Move, Outcome
from training.parallel import data_dir_option, jobs_option, open_tables
from training.puzzles.proof import JUDGE_NODES, LEVEL, PROOF_NODES, WON

NODES = 10 * (PROOF_NODES + JUDGE_NODES)
# Half way between a draw and a win.
DIVIDE = (LEVEL + WON) // 2


@cache
def _engine(data_dir: Path, judge: bool) -> Engine:
    return Engine(open_tables(data_dir), tuning=JUDGE_TUNING if judge else TUNING)


def choices(puzzle: Puzzle) -> Iterator[tuple[GameState, Move]]:
    state = puzzle.start
    for ply, move in enumerate(puzzle.moves):
        if ply % 2 == 0 and len(state.legal_moves) > 1:
            yield state, move
        state = state.play(move)


def upset(data_dir: Path, judge: bool, nodes: int, puzzle: Puzzle) -> str | None:
    """Says where the key is not the one move that keeps the goal, or where a saved draw is really a win."""
    needed = DIVIDE if puzzle.goal is Outcome.WIN else -DIVIDE
    for state, key in choices(puzzle):
        best, second = _engine(data_dir, judge).analyse(state, Query(nodes=nodes, lines=2)).lines
        beyond = puzzle.goal is Outcome.DRAW and best.score >= DIVIDE
        if best.move != key or best.score < needed or second.score >= needed or beyond:
            found = ", ".join(f"{write_move(line.move)} {line.score}" for line in (best, second))
            return f"{puzzle.id}: {write_move(key)} should alone {puzzle.goal}, but the best two are {found}"
    return None


def disagreement(player: Player, puzzle: Puzzle) -> str | None:
    player.new_game()
    answer = player.think(puzzle.start)
    agrees = read_move(puzzle.start, answer) == puzzle.moves[0]
    return None if agrees else f"{puzzle.id}: it plays {answer}, not {puzzle.solution[0]}"


def report(findings: Iterator[str | None], sample: int, what: str) -> None:
    count = 0
    for finding in filter(None, tqdm(findings, total=sample, disable=None)):
        tqdm.write(f"  {finding}")
        count += 1
    click.echo(f"{count} of {sample} {what}.")


@click.command(help=__doc__)
@click.option("--sample", default=300, show_default=True)
@click.option("--seed", default=1, show_default=True)
@click.option("--nodes", default=NODES, show_default=True, help="At each of the solver's turns.")
@click.option("--judge", is_flag=True, help="Search with no reductions.")
@click.option("--engine", "command", help="Ask this command, which speaks the duel protocol, for each first move.")
@click.option("--time-ms", default=1000.0, show_default=True, help="For that engine.")
@jobs_option
@data_dir_option
def main(
    sample: int, seed: int, nodes: int, judge: bool, command: str | None, time_ms: float, jobs: int, data_dir: Path
) -> None:
    puzzles = Random(seed).sample(list(shipped_puzzles().by_id.values()), sample)
    if command:
        with closing(Player(command, time_ms)) as player:
            report(map(partial(disagreement, player), puzzles), sample, "keys are not its choice")
    else:
        open_tables(data_dir)
        report(lazy_map(partial(upset, data_dir, judge, nodes), puzzles, jobs), sample, "puzzles are upset")


if __name__ == "__main__":
    main()
