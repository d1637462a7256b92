"""Puts a file of problems to an engine, and counts the answers that lose the problem's result.

The file is tab-separated, with the columns `fen`, `result` (win or draw, for the side to move) and `key`. Another move
may do as well as the key, so each answer that differs from it goes before two judges: a deep search, and one with no
reductions. The result is lost if either says so.
"""

import csv
from collections import Counter
from contextlib import closing, nullcontext
from dataclasses import replace
from pathlib import Path

import click
from tqdm import tqdm

from benchmarks.duel.protocol import Player
from service.engine import DEFAULT_EFFORT, Engine, Query, Tables, expected_result
from service.engine.tuning import JUDGE_TUNING
from service.notation.fen import read_fen
from service.notation.moves import read_move, write_move
from service.rules import GameState, Move

# An answer loses the result when it is worth this much less than the key. A win is 1 and a draw 0.5.
LOST_POINTS = 0.2


def points_lost(judge: Engine, state: GameState, key: Move, move: Move, nodes: int) -> float:
    by_key, by_move = (judge.analyse(state, Query(nodes=nodes, moves=(each,))).best.score for each in (key, move))
    return expected_result(by_key) - expected_result(by_move)


@click.command(help=__doc__)
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--engine", "command", help="A command that speaks the duel protocol, in place of our default hint.")
@click.option("--time-ms", default=200.0, show_default=True, help="For that engine.")
@click.option("--judge-nodes", default=2_000_000, show_default=True, help="For each move; 0 trusts the key alone.")
@click.option("--data-dir", type=Path, default="data", envvar="CHECKERS_DATA_DIR")
def main(file: Path, command: str | None, time_ms: float, judge_nodes: int, data_dir: Path) -> None:
    tables, tally = Tables.open(data_dir), Counter[str]()
    engine = Engine(tables)
    judges = [engine, Engine(tables, tuning=JUDGE_TUNING)] if judge_nodes else []
    problems = list(csv.DictReader(file.read_text(encoding="utf-8-sig").splitlines(), delimiter="\t"))
    with closing(Player(command, time_ms)) if command else nullcontext() as player:
        for problem in tqdm(problems, disable=None):
            state = GameState(read_fen(problem["fen"]))
            if player:
                player.new_game()
                move = read_move(state, player.think(state))
            else:
                move = engine.analyse(state, replace(DEFAULT_EFFORT, rivals=False)).best.move
            key = read_move(state, problem["key"])
            if move == key:
                tally["key"] += 1
            elif judges and all(points_lost(judge, state, key, move, judge_nodes) < LOST_POINTS for judge in judges):
                tally["as good"] += 1
            else:
                tally["lost"] += 1
                tqdm.write(f"  {problem['fen']}: {write_move(move)} loses the {problem['result']} of {problem['key']}")
    click.echo(f"Of {len(problems)}: {tally['key']} keys, {tally['as good']} as good, {tally['lost']} lost")


if __name__ == "__main__":
    main()
