"""Mines puzzles, and appends them to the collection. The same command carries on a stopped run.

Build the six-piece tables first: they prove the endings.
"""

import csv
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import count
from pathlib import Path
from random import Random

import click
from tqdm import tqdm

from service.coach.facts.puzzle_themes import themes_of
from service.engine.book import normalised
from service.notation.moves import replay
from service.parallel import lazy_map
from service.puzzles import Collection, Puzzle, PuzzleTheme
from service.rules import ENGLISH, GameState, Outcome, Position, Variant
from training.parallel import data_dir_option, jobs_option, open_tables, variant_option
from training.puzzles.blocks import block_candidates
from training.puzzles.difficulty import difficulty_of
from training.puzzles.games import candidates
from training.puzzles.proof import Prover

SHIPPED = Path(__file__).parent.parent.parent / "service" / "puzzles"
GAMES_IN_A_BATCH = 30
# Each difficulty's share of the collection. Hard puzzles are rare, and take most of the time.
SHARES = {1: 0.27, 2: 0.25, 3: 0.24, 4: 0.14, 5: 0.10}
MOST_DRAWS = 0.25  # of each difficulty
# Each theme gets this share at least, at whatever difficulty.
RARE = 0.02
_GIVING = {PuzzleTheme.SHOT, PuzzleTheme.SACRIFICE}


@dataclass
class Tally:
    """What the collection holds, against the size that it should reach."""

    size: int
    variant: Variant = ENGLISH
    counts: Counter[object] = field(default_factory=Counter)

    def add(self, puzzle: Puzzle) -> None:
        self.counts.update([puzzle.difficulty, (puzzle.difficulty, puzzle.goal), *puzzle.themes])

    @property
    def missing(self) -> int:
        shares = [*SHARES.items(), *((theme, RARE) for theme in PuzzleTheme if self.is_rare(theme))]
        return sum(max(0, round(share * self.size) - self.counts[kind]) for kind, share in shares)

    def wants(self, goal: Outcome, themes: tuple[PuzzleTheme, ...], difficulty: int) -> bool:
        quota = round(SHARES[difficulty] * self.size)
        if goal is Outcome.DRAW and self.counts[difficulty, goal] >= MOST_DRAWS * quota:
            return False
        has_room = bool(themes) and self.counts[difficulty] < quota
        return has_room or any(map(self.is_rare, themes))

    def is_rare(self, theme: PuzzleTheme) -> bool:
        """Some themes hardly arise where kings fly, so only English has a share for each."""
        return self.variant is ENGLISH and self.counts[theme] < round(RARE * self.size)


def footprints(puzzle: Puzzle) -> set[Position]:
    """Two puzzles that start or end alike show the same idea."""
    return {normalised(puzzle.start.position), normalised(replay(puzzle.start, puzzle.solution)[0].position)}


@cache
def _prover(data_dir: Path) -> Prover:
    return Prover(open_tables(data_dir))


def puzzles_among(found: Iterable[tuple[GameState, Outcome]], prover: Prover, tally: Tally) -> Iterator[Puzzle]:
    last_moves = set()  # a game that takes its moves back meets the same combination again
    for state, goal in found:
        solution = prover.sketch(state, goal)
        if not solution or solution[-1] in last_moves:
            continue
        themes, difficulty = themes_of(state.position, solution, goal), difficulty_of(prover.engine, state, solution)
        # A draw that is held by a plain trade has no point to show.
        if goal is Outcome.DRAW and state.position.lead(state.position.turn) >= 0 and _GIVING.isdisjoint(themes):
            continue
        if tally.wants(goal, themes, difficulty) and (refutations := prover.prove(state, goal, solution)):
            last_moves.add(solution[-1])
            yield Puzzle.of(state.position, goal, themes, difficulty, solution, refutations)


def mine_batch(data_dir: Path, batch: tuple[str, Tally]) -> list[Puzzle]:
    seed, tally = batch
    prover, tables, dice = _prover(data_dir), open_tables(data_dir), Random(seed)
    games = [candidates(prover.engine, tables, dice, tally.variant) for _ in range(GAMES_IN_A_BATCH)]
    if tally.is_rare(PuzzleTheme.BLOCK):
        games += [block_candidates(prover.engine, tables, dice) for _ in range(GAMES_IN_A_BATCH)]
    return [puzzle for game in games for puzzle in puzzles_among(game, prover, tally)]


@click.command(help=__doc__)
@click.option("--puzzles", "size", default=2050, show_default=True, help="How many the file should hold, at least.")
@click.option("--file", type=Path, help="The collection; by default, the package's.")
@variant_option
@jobs_option
@data_dir_option
def main(size: int, file: Path | None, variant: Variant, jobs: int, data_dir: Path) -> None:
    file = file or SHIPPED / f"{variant.name}.tsv"
    open_tables(data_dir)
    with file.open("a", newline="") as stream:
        writer = csv.writer(stream, delimiter="\t", lineterminator="\n")
        if not stream.tell():
            writer.writerow(Puzzle._fields[:-1])
            stream.flush()
        known, tally, taken = Collection.read(file.read_text(), variant).by_id, Tally(size, variant), set[Position]()
        for puzzle in known.values():
            tally.add(puzzle)
            taken |= footprints(puzzle)
        # The size at the start seeds the games, so that a resumed run plays new ones.
        start = len(known)
        batches = ((f"{start} {number}", deepcopy(tally)) for number in count())
        mined = lazy_map(partial(mine_batch, data_dir), batches, jobs)
        with closing(mined), tqdm(total=(wanted := tally.missing), disable=None) as bar:
            while tally.missing:
                for puzzle in next(mined):
                    is_new = puzzle.id not in known and taken.isdisjoint(footprints(puzzle))
                    if is_new and tally.wants(puzzle.goal, puzzle.themes, puzzle.difficulty):
                        known[puzzle.id] = puzzle
                        tally.add(puzzle)
                        taken |= footprints(puzzle)
                        writer.writerow(puzzle.row())
                stream.flush()
                bar.update(wanted - tally.missing - bar.n)
    click.echo(f"The collection holds {len(known):,} puzzles in {file.stat().st_size:,} bytes.")


if __name__ == "__main__":
    main()
