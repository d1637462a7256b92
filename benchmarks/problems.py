"""Puts a file of problems to an engine, and counts the answers that lose the problem's result.

The file is tab-separated, with the columns `fen`, `result` (win or draw, for the side to move) and `key`. Another move
may do as well as the key, so a deep search judges each answer that differs from it, with the largest tables there are.
"""

import csv
import sys
from collections import Counter
from contextlib import closing
from pathlib import Path

import click
from tqdm import tqdm

from benchmarks.duel.protocol import Player
from service.engine import Engine, Query, Tables, expected_result
from service.engine.tuning import WIDE_TUNING
from service.notation.fen import read_fen
from service.notation.moves import read_move
from service.rules import GameState, Move

# An answer loses the result when it is worth this much less than the key. A win is 1 and a draw 0.5.
LOST_POINTS = 0.2


def worth(judge: Engine, state: GameState, move: Move, nodes: int) -> float:
    return expected_result(judge.analyse(state, Query(nodes=nodes, moves=(move,), all_tables=True)).best.score)


@click.command(help=__doc__)
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--engine", "commands", multiple=True, help="A command that speaks the duel protocol; ours by default.")
@click.option("--time-ms", default=200.0, show_default=True)
@click.option("--judge-nodes", default=2_000_000, show_default=True, help="For each move; 0 trusts the key alone.")
@click.option("--data-dir", type=Path, default="data", envvar="CHECKERS_DATA_DIR", help="The judge's tables.")
def main(file: Path, commands: tuple[str, ...], time_ms: float, judge_nodes: int, data_dir: Path) -> None:
    judge = Engine(Tables.open(data_dir), tuning=WIDE_TUNING)
    problems = list(csv.DictReader(file.read_text(encoding="utf-8-sig").splitlines(), delimiter="\t"))
    for command in commands or [f"{sys.executable} -m benchmarks.duel.ours"]:
        click.echo(command)
        tally = Counter[str]()
        with closing(Player(command, time_ms)) as player:
            for problem in tqdm(problems, disable=None):
                state = GameState(read_fen(problem["fen"]))
                player.new_game()
                answer = player.think(state)
                key, move = read_move(state, problem["key"]), read_move(state, answer)
                if move == key:
                    tally["key"] += 1
                elif judge_nodes and (
                    worth(judge, state, key, judge_nodes) - worth(judge, state, move, judge_nodes) < LOST_POINTS
                ):
                    tally["as good"] += 1
                else:
                    tally["lost"] += 1
                    tqdm.write(f"  {problem['fen']}: {answer} loses the {problem['result']} of {problem['key']}")
        click.echo(f"  Of {len(problems)}: {tally['key']} keys, {tally['as good']} as good, {tally['lost']} lost")


if __name__ == "__main__":
    main()
