"""Checks the rules, over random play, against the tests' naive reference and against pydraughts from PyPI."""

import importlib
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from random import Random

import click
from tqdm import tqdm

from service.notation.fen import read_fen, write_fen
from service.notation.squares import Notation
from service.rules import (
    ENGLISH,
    SQUARES,
    VARIANTS,
    GameState,
    Position,
    Variant,
    after,
    legal_moves,
)
from service.rules.variant import BRAZILIAN, FLYING, RUSSIAN
from tests.rules.lockstep import checked_game, random_start

THEIR_NAMES = {ENGLISH: "english", FLYING: "russian", RUSSIAN: "russian", BRAZILIAN: "brazilian"}
# pydraughts numbers a Russian board from White's back row.
FROM_RUSSIAN = {28 - (square - 1) // 4 * 4 + (square - 1) % 4 + 1: square for square in SQUARES}


def checked_states(random: Random, variant: Variant) -> Iterator[GameState]:
    while True:
        yield from checked_game(random_start(random, variant), random)


def against_reference(random: Random, variant: Variant, count: int) -> str:
    endings: Counter[str] = Counter()
    distinct: set[Position] = set()
    for state in tqdm(islice(checked_states(random, variant), count), total=count, disable=None):
        distinct.add(state.position)
        if result := state.result:
            endings[result.reason] += 1
    tally = ", ".join(f"{reason} {games:,}" for reason, games in endings.most_common())
    return f"{count:,} positions agree ({len(distinct):,} distinct); games ended by {tally}"


def assert_moves_agree(position: Position) -> None:
    """pydraughts has no flying option, but Russian kings fly in the same way. It names those boards' squares."""
    is_english = position.variant is ENGLISH
    notation = Notation.NUMERIC if is_english else Notation.ALGEBRAIC
    fen = re.sub(r"\d+", lambda number: notation.square(int(number[0])), write_fen(position))
    board = importlib.import_module("draughts").Board(THEIR_NAMES[position.variant], fen)
    theirs = {}
    for move in board.legal_moves():
        board.push(move)
        path = tuple(square if is_english else FROM_RUSSIAN[square] for square in move.steps_move)
        theirs[path] = read_fen(board.fen, position.variant)
        board.pop()
    assert theirs == {move.path: after(position, move) for move in legal_moves(position)}, fen


def against_pydraughts(random: Random, variant: Variant, count: int) -> str:
    states = checked_states(random, variant)
    positions: set[Position] = set()
    while len(positions) < count:
        position = next(states).position
        if position.red and position.white and (variant != FLYING or position.kings == position.red | position.white):
            positions.add(position)
    for position in tqdm(positions, disable=None):
        assert_moves_agree(position)
    return f"{count:,} distinct positions agree"


@click.command(help=__doc__)
@click.option("--reference", type=click.IntRange(0), default=200_000, help="Positions, for each rule set.")
@click.option("--pydraughts", type=click.IntRange(0), default=5_000, help="Positions, for each rule set that it has.")
@click.option("--seed", default=1)
def main(reference: int, pydraughts: int, seed: int) -> None:
    random = Random(seed)
    for variant in VARIANTS:
        click.echo(f"Reference, {variant.name}: {against_reference(random, variant, reference)}")
    for variant in THEIR_NAMES:
        click.echo(f"pydraughts, {variant.name}: {against_pydraughts(random, variant, pydraughts)}")


if __name__ == "__main__":
    main()
