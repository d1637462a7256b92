"""Mines positions where the judge overturns a short search, and appends them to a problem file.

They come from hurried self-play, from the crowded middle game on. In each, one move alone wins or one move alone holds.
The same command carries on a stopped run.
"""

import csv
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from itertools import count
from pathlib import Path
from random import Random
from typing import NamedTuple

import click
from tqdm import tqdm

from service.engine.native.evaluation import Evaluator
from service.engine.native.root import SCALE, Searcher
from service.engine.tuning import JUDGE_TUNING, TUNING
from service.engine.weights import shipped_weights
from service.notation.fen import write_fen
from service.notation.moves import write_move
from service.parallel import lazy_map
from service.rules import (
    CROWNING_ROW,
    ENGLISH,
    SQUARES,
    GameState,
    Move,
    Outcome,
    Position,
    set_up,
)
from service.tablebase import Tables
from training.openings import random_opening
from training.parallel import data_dir_option, jobs_option, open_tables

FIELDS = ("fen", "result", "key", "book")
# The judge must see more than a glance does, and the usual search must miss the key on a second look.
GLANCE_NODES, SIFT_NODES, LOOK_NODES = 100, 1_500, 3_000
PROOF_NODES = 150_000
# A score past WON is taken as a win, and one within LEVEL as a draw. A problem has no rival move between the two.
WON, LEVEL = 3 * SCALE["logit"] // 2, SCALE["logit"] // 2
LEAST_PIECES = 10
GAMES_IN_A_BATCH = 100
STRAY_MOVES = 0.1
# Hard problems are rare in games and common near easier ones, so a find is varied for as long as that makes it harder.
VARIATIONS = 60

Row = dict[str, str]


class Problem(NamedTuple):
    position: Position
    outcome: Outcome
    key: Move


class Miner:
    def __init__(self, tables: Tables, seed: str) -> None:
        self._tables = tables
        self._dice = Random(seed)
        self._evaluator = Evaluator(shipped_weights(ENGLISH))
        self._usual, self._judge = Searcher(TUNING, tables.lookup), Searcher(JUDGE_TUNING, tables.lookup)

    def game(self) -> Problem | None:
        """The one problem that a hurried game gives, if any, so that no two are of a family."""
        state = random_opening(self._dice, ENGLISH)
        while not state.result and state.position.piece_count >= LEAST_PIECES and state.quiet_plies < 30:
            move, score = self._search(self._usual, state, GLANCE_NODES)[0]
            if abs(score) > WON:
                break
            if found := self._sifted(GameState(state.position), GLANCE_NODES):
                return self._proven(*self._hardened(*found))
            state = state.play(self._dice.choice(state.legal_moves) if self._dice.random() < STRAY_MOVES else move)
        return None

    def _sifted(self, state: GameState, least_nodes: int) -> tuple[GameState, int] | None:
        """The position, and nodes with which the usual search misses its key, if that takes `least_nodes` or more."""
        if len(state.legal_moves) < 3:
            return None
        ((missed, seen),) = self._search(self._usual, state, GLANCE_NODES)
        if abs(seen) > WON:
            return None
        ((key, score),) = self._search(self._judge, state, SIFT_NODES)
        if (
            key == missed
            or score < -LEVEL
            or score - self._search(self._judge, state, SIFT_NODES // 3, [missed])[0][1] < WON - LEVEL
        ):
            return None
        nodes = least_nodes
        while nodes < PROOF_NODES and self._search(self._usual, state, nodes)[0][0] != key:
            nodes *= 2
        return (state, nodes // 2) if nodes > least_nodes else None

    def _hardened(self, state: GameState, nodes: int) -> tuple[GameState, int]:
        tries = 0
        while (tries := tries + 1) <= VARIATIONS and nodes < LOOK_NODES:
            if found := self._sifted(GameState(self._varied(state.position)), nodes):
                tries *= found[1] == nodes
                state, nodes = found
        return state, nodes

    def _varied(self, position: Position) -> Position:
        """Moves a piece to an empty square nearby."""
        pieces = {square: piece for square in SQUARES if (piece := position.piece_at(square))}
        origin = self._dice.choice(list(pieces))
        piece = pieces.pop(origin)
        free = [
            each for each in SQUARES if each not in pieces and (piece.king or each not in CROWNING_ROW[piece.color])
        ]
        target = self._dice.choice([square for square in free if abs(square - origin) <= 9])
        return set_up([*pieces.items(), (target, piece)], position.turn, position.variant)

    def _proven(self, state: GameState, missed_with: int) -> Problem | None:
        if missed_with < LOOK_NODES:
            return None
        (key, best), (_, second) = self._search(self._judge, state, PROOF_NODES, lines=2)
        if self._search(self._usual, state, LOOK_NODES)[0][0] == key:
            return None
        if best >= WON and second <= LEVEL:
            return Problem(state.position, Outcome.WIN, key)
        return Problem(state.position, Outcome.DRAW, key) if abs(best) <= LEVEL and second <= -WON else None

    def _search(
        self, searcher: Searcher, state: GameState, nodes: int, moves: Sequence[Move] = (), lines: int = 1
    ) -> list[tuple[Move, int]]:
        searcher.clear(nodes)
        ranked: list[tuple[Move, int]] = searcher.rank(
            state, moves or state.legal_moves, self._evaluator, self._tables.pieces, lines=lines, nodes=nodes
        )
        return ranked


def mine_batch(data_dir: Path, name: str, batch: int) -> list[Row]:
    """Each problem's `book` names its batch, which is also the batch's seed."""
    book = f"{name} {batch}"
    miner = Miner(open_tables(data_dir), book)
    return [
        {"fen": write_fen(position), "result": outcome, "key": write_move(key), "book": book}
        for position, outcome, key in filter(None, (miner.game() for _ in range(GAMES_IN_A_BATCH)))
    ]


@click.command(help=__doc__)
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--problems", default=1000, show_default=True, help="How many the file should hold.")
@jobs_option
@data_dir_option
def main(file: Path, problems: int, jobs: int, data_dir: Path) -> None:
    open_tables(data_dir)
    with file.open("a", newline="") as stream:
        rows = list(csv.DictReader(file.read_text().splitlines(), delimiter="\t"))
        writer = csv.DictWriter(stream, FIELDS, delimiter="\t", lineterminator="\n")
        if not stream.tell():
            writer.writeheader()
        known = {row["fen"] for row in rows}
        # The file's name seeds the games, so that a set for testing and a set for tuning share none.
        batches = count(int(rows[-1]["book"].split()[-1]) + 1 if rows else 0)
        mined = lazy_map(partial(mine_batch, data_dir, file.stem), batches, jobs)
        with closing(mined), tqdm(total=problems, initial=len(known), disable=None) as bar:
            while len(known) < problems:
                for row in next(mined):
                    if row["fen"] not in known and len(known) < problems:
                        known.add(row["fen"])
                        writer.writerow(row)
                        bar.update()
                stream.flush()


if __name__ == "__main__":
    main()
