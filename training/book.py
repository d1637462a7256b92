"""Grows the opening book where play is likeliest, and repairs it where the engine has lost.

The book's file is all the state, so the same command carries on a stopped run, or grows the shipped book further.
"""

import heapq
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from math import exp
from pathlib import Path
from typing import NamedTuple

import click
from tqdm import tqdm

from service.engine import Engine, Query
from service.engine.book import Book, BookEntry, BookMove, normalised, write_book
from service.notation.moves import replay
from service.notation.openings import BALLOTS, position_after
from service.parallel import lazy_map
from service.rules import GameState, Move, Position, after, legal_moves, starting_position
from training.parallel import data_dir_option, jobs_option, open_tables

SHIPPED = Path(__file__).parent.parent / "service" / "engine" / "openings.book"
# Choosing a batch takes one core a pass over the whole book, so batches grow with it.
SMALLEST_BATCH, BATCH_SHARE = 40, 0.02
# A fifth of a position's nodes score every move. The rest go to the few that come within this of the best.
CONTENDERS, CONTENDER_MARGIN = 3, 20
# Past this score the game is as good as decided, and an ordinary search will do.
DECIDED = 70
MAX_SCORE = 3900
# A move that is this much worse than the best is played e times less often, by the engine and by its opponent.
OUR_TOLERANCE, THEIR_TOLERANCE = 1.5, 7
BALLOT_SHARE = 0.7  # of games; the others start from the first move
REPAIR_PLIES = 4

Entries = dict[Position, BookEntry]


class Step(NamedTuple):
    """Where a move leads, once any single legal replies have been played."""

    position: Position  # normalised
    same_side: bool  # whether the side that moved is to move again there


@cache
def step(position: Position, move: Move) -> Step:
    reached = settled(after(position, move))
    return Step(normalised(reached), reached.turn is position.turn)


def settled(position: Position) -> Position:
    """The book holds only positions with a choice."""
    while len(moves := legal_moves(position)) == 1 and not position.kings:
        position = after(position, moves[0])
    return position


def can_hold(position: Position) -> bool:
    """With no kings, every move goes forward, so the book has no cycles and needs no history."""
    return not position.kings and len(legal_moves(position)) > 1


def progress(position: Position) -> tuple[int, int]:
    """Rises with every move."""
    rows = sum(
        row * ((position.red >> 4 * row & 15).bit_count() - (position.white >> 4 * row & 15).bit_count())
        for row in range(8)
    )
    return -position.piece_count, rows + 7 * position.white.bit_count()


@cache
def _engine(data_dir: Path) -> Engine:
    return Engine(open_tables(data_dir))


def search(data_dir: Path, nodes: int, position: Position) -> tuple[Position, BookEntry]:
    state, engine = GameState(position), _engine(data_dir)
    every = engine.analyse(state, Query(nodes=nodes // 5, lines=len(state.legal_moves)))
    close = [line.move for line in every.lines[:CONTENDERS] if line.score >= every.best.score - CONTENDER_MARGIN]
    query = Query(nodes=nodes - every.nodes, lines=len(close), moves=tuple(close))
    deep = engine.analyse(state, query)
    lines = {line.move: line for line in (*every.lines, *deep.lines)}.values()
    moves = (BookMove(line.move, max(-MAX_SCORE, min(MAX_SCORE, line.score)), line.moves[1:]) for line in lines)
    return position, BookEntry(_best_first(moves), deep.depth, every.nodes + deep.nodes)


def _best_first(moves: Iterable[BookMove]) -> tuple[BookMove, ...]:
    return tuple(sorted(moves, key=lambda each: -each.score))


def back_up(entries: Entries) -> None:
    """Gives each move that stays in the book the score of the position that it reaches, deepest first."""
    for position in sorted(entries, key=progress, reverse=True):
        moves = []
        for each in entries[position].moves:
            reached, same_side = step(position, each.move)
            if reached in entries:
                each = each._replace(score=entries[reached].moves[0].score * (1 if same_side else -1))
            moves.append(each)
        entries[position] = entries[position]._replace(moves=_best_first(moves))


def roots() -> dict[Position, float]:
    """Where games start, and how many of them."""
    shares = defaultdict(float, {starting_position(): 1 - BALLOT_SHARE})
    for ballot in BALLOTS:
        shares[normalised(settled(position_after(ballot)))] += BALLOT_SHARE / len(BALLOTS)
    return shares


def likeliest(entries: Entries, count: int) -> list[Position]:
    """The positions just outside the book that games are likeliest to reach, after any roots that are missing."""
    if missing := [position for position in roots() if position not in entries]:
        return missing[: max(count, 0)]
    # For each position, the share of games that reach it with the engine to move, and with its opponent to move.
    reach: dict[Position, list[float]] = defaultdict(lambda: [0.0, 0.0])
    reach |= {position: [share, share] for position, share in roots().items()}
    for position in sorted(entries, key=progress):
        moves = entries[position].moves
        for side, tolerance in enumerate((OUR_TOLERANCE, THEIR_TOLERANCE)):
            odds = [exp((each.score - moves[0].score) / tolerance) for each in moves]
            games = reach[position][side] / sum(odds)
            for each, odd in zip(moves, odds, strict=True):
                if abs(each.score) < DECIDED:
                    reached, same_side = step(position, each.move)
                    reach[reached][side if same_side else 1 - side] += games * odd
    outside = (position for position in reach if position not in entries and can_hold(position))
    return heapq.nlargest(count, outside, key=lambda position: sum(reach[position]))


def lost_games(records: Sequence[Path]) -> Iterator[list[Move]]:
    """The games that each duel's first engine lost. A record has a line of JSON for each finished game."""
    for record in records:
        for game in map(json.loads, record.read_text().split("\n")[:-1]):
            if game["score"] == 0:
                yield replay(GameState(starting_position()), game["moves"])[1]


def repairs(entries: Entries, game: Sequence[Move]) -> list[Position]:
    """The positions of a lost game that the book lacks, a few at a time, until one is seen to be decided.

    Their scores are backed up to the move that went wrong, which the book then avoids.
    """
    position, wanted, plies_left = starting_position(), [], REPAIR_PLIES
    for move in game:
        position = after(position, move)
        if position.kings or not plies_left:
            break
        entry = entries.get(normalised(position))
        if entry and abs(entry.moves[0].score) >= DECIDED:
            break
        if not entry and can_hold(position):
            wanted.append(normalised(position))
            plies_left -= 1
    return wanted


def read_entries(file: Path) -> Entries:
    book = Book(file.read_bytes() if file.exists() else write_book({}))
    return {position: entry for position in book.positions() if (entry := book.entry(position))}


@click.command(help=__doc__)
@click.option("--positions", default=20_000, show_default=True, help="How many the book should hold.")
@click.option("--nodes", default=2_000_000, show_default=True, help="For each position.")
@click.option("--repair", multiple=True, type=click.Path(exists=True, path_type=Path), help="A duel's record.")
@click.option("--file", type=Path, default=SHIPPED, help="The book; by default, the package's.")
@jobs_option
@data_dir_option
def main(positions: int, nodes: int, repair: tuple[Path, ...], file: Path, jobs: int, data_dir: Path) -> None:
    open_tables(data_dir)
    entries = read_entries(file)

    def add(wanted: Sequence[Position]) -> None:
        entries.update(lazy_map(partial(search, data_dir, nodes), wanted, jobs))
        back_up(entries)
        file.with_suffix(".partial").write_bytes(write_book(entries))
        file.with_suffix(".partial").replace(file)
        bar.update(len(wanted))

    def batch_size() -> int:
        return min(max(SMALLEST_BATCH, 4 * jobs, int(BATCH_SHARE * len(entries))), positions - len(entries))

    with tqdm(total=positions, initial=len(entries), unit="position", disable=None) as bar:
        for game in lost_games(repair):
            while wanted := repairs(entries, game):
                add(wanted)
        while wanted := likeliest(entries, batch_size()):
            add(wanted)
    click.echo(f"The book holds {len(entries):,} positions in {file.stat().st_size:,} bytes.")


if __name__ == "__main__":
    main()
