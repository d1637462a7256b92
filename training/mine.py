"""Mines positions where a deep, wide search overturns a shallow one, and appends them to a problem file.

They come from hurried self-play and from scattered endings. In each, one move alone wins or one move alone holds.
The same command carries on a stopped run. Build the six-piece tables first, for the surest answers.
"""

import csv
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial
from itertools import count, islice
from pathlib import Path
from random import Random
from typing import NamedTuple

import click
from tqdm import tqdm

from service.engine.native.evaluation import Evaluator
from service.engine.native.root import SCALE, Searcher
from service.engine.tuning import TUNING, WIDE_TUNING
from service.engine.weights import shipped_weights
from service.notation.fen import write_fen
from service.notation.moves import write_move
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
from service.tablebase import STANDARD_PIECES, RootProbe, Tables
from training.openings import random_ending, random_opening
from training.parallel import data_dir_option, jobs_option, lazy_map, open_tables

FIELDS = ("fen", "result", "key", "book")
# The usual search must miss the key at a glance and on a second look. The wide one sifts for it, and then confirms it.
GLANCE_NODES, LOOK_NODES = 300, 10_000
SIFT_NODES, PROOF_NODES = 2_000, 300_000
# A score past WON is taken as a win, and one within LEVEL as a draw. A problem has no rival move between the two.
WON, LEVEL = 3 * SCALE["logit"] // 2, SCALE["logit"] // 2
SCATTERED_PIECES = (6, 6, 6, 6, 6, 6, 7, 7, 8, 8, 8, 8, 8, 8, 8, 9, 10, 10, 10, 12)
CANDIDATES_IN_A_BATCH = 1000
# Problems are rare among random positions and common near each other, so each find is varied for some more.
FAMILY_SIZE, VARIATIONS = 8, 150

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
        self._usual, self._wide = Searcher(TUNING, tables.lookup), Searcher(WIDE_TUNING, tables.lookup)

    def candidates(self) -> Iterator[tuple[GameState, Move]]:
        """Positions that look undecided at a glance, each with the move that the glance prefers."""
        while True:
            scattered = self._dice.random() < 0.98
            if scattered:
                state = GameState(random_ending(self._dice, self._dice.choice(SCATTERED_PIECES), ENGLISH))
            else:
                state = random_opening(self._dice, ENGLISH)
            for _ in range(3 if scattered else 80):
                if state.result or state.position.piece_count < min(SCATTERED_PIECES) or state.quiet_plies > 16:
                    break
                move, score = self._glance(state)
                if abs(score) > WON:
                    break
                if len(state.legal_moves) > 1:
                    yield GameState(state.position), move
                state = state.play(move)

    def family(self, state: GameState, glanced: Move) -> list[Problem]:
        """The candidate, if it is a problem, and a chain of others, each with two pieces moved from the one before."""
        if not (first := self._problem(state, glanced)):
            return []
        found = [first]
        for _ in range(VARIATIONS):
            state = GameState(self._varied(self._varied(found[-1].position)))
            if len(state.legal_moves) > 1 and (problem := self._problem(state, self._glance(state)[0])):
                found.append(problem)
                if len(found) == FAMILY_SIZE:
                    break
        return found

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

    def _glance(self, state: GameState) -> tuple[Move, int]:
        return self._search(self._usual, state, state.legal_moves, GLANCE_NODES, STANDARD_PIECES)[0]

    def _problem(self, state: GameState, glanced: Move) -> Problem | None:
        (key, best), (_, second) = self._two_best(state, SIFT_NODES)
        if key == glanced or min(best, WON) - max(second, -WON) < LEVEL:
            return None
        ((looked, _),) = self._search(self._usual, state, state.legal_moves, LOOK_NODES, STANDARD_PIECES)
        if looked == key:
            return None
        (key, best), (_, second) = self._two_best(state, PROOF_NODES)
        if key != looked and best >= WON and second <= LEVEL:
            return Problem(state.position, Outcome.WIN, key)
        if key != looked and abs(best) <= LEVEL and second <= -WON:
            return Problem(state.position, Outcome.DRAW, key)
        return None

    def _two_best(self, state: GameState, nodes: int) -> list[tuple[Move, int]]:
        if self._tables.covers(state.position):
            probe = RootProbe(self._tables, state, 0)
            scores = [(move, WON * probe.judge(move).outcome.sign) for move in state.legal_moves]
            return sorted(scores, key=lambda each: -each[1])[:2]
        return self._search(self._wide, state, state.legal_moves, nodes, self._tables.pieces, lines=2)

    def _search(
        self, searcher: Searcher, state: GameState, moves: Sequence[Move], nodes: int, pieces: int, lines: int = 1
    ) -> list[tuple[Move, int]]:
        ranked: list[tuple[Move, int]] = searcher.rank(state, moves, self._evaluator, pieces, lines=lines, nodes=nodes)
        return ranked


def mine_batch(data_dir: Path, name: str, batch: int) -> list[Row]:
    """Each problem's `book` names its batch, which is also the batch's seed."""
    book = f"{name} {batch}"
    miner = Miner(open_tables(data_dir), book)
    found = (
        each for candidate in islice(miner.candidates(), CANDIDATES_IN_A_BATCH) for each in miner.family(*candidate)
    )
    return [
        {"fen": write_fen(position), "result": outcome, "key": write_move(key), "book": book}
        for position, outcome, key in found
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
