"""Checks the rules, over random play, against the tests' naive reference and against pydraughts from PyPI."""

import importlib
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
    Color,
    GameState,
    Position,
    Variant,
    after,
    legal_moves,
    squares_in,
)
from service.rules.variant import FLYING
from tests.rules.lockstep import checked_game, random_start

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


def assert_english_moves_agree(position: Position) -> None:
    fen = write_fen(position)
    board = importlib.import_module("draughts").Board("english", fen)
    theirs = {}
    for move in board.legal_moves():
        board.push(move)
        theirs[tuple(move.steps_move), tuple(move.captures)] = read_fen(board.fen)
        board.pop()
    assert theirs == {(move.path, move.captures): after(position, move) for move in legal_moves(position)}, fen


def assert_flying_kings_agree(position: Position) -> None:
    """Russian kings fly as ours do. Russian men differ, so the position holds kings only."""
    white, red = (
        ",".join(f"K{Notation.ALGEBRAIC.square(s)}" for s in squares_in(mask))
        for mask in (position.white, position.red)
    )
    fen = f"{'B' if position.turn is Color.RED else 'W'}:W{white}:B{red}"
    board = importlib.import_module("draughts").Board("russian", fen)
    theirs = {tuple(FROM_RUSSIAN[square] for square in move.steps_move) for move in board.legal_moves()}
    assert theirs == {move.path for move in legal_moves(position)}, fen


def against_pydraughts(random: Random, variant: Variant, count: int) -> str:
    check = assert_flying_kings_agree if variant.flying_kings else assert_english_moves_agree
    states = checked_states(random, variant)
    positions: set[Position] = set()
    while len(positions) < count:
        position = next(states).position
        if position.red and position.white and (variant == ENGLISH or position.kings == position.red | position.white):
            positions.add(position)
    for position in tqdm(positions, disable=None):
        check(position)
    return f"{count:,} distinct positions agree"


@click.command(help=__doc__)
@click.option("--reference", type=click.IntRange(0), default=1_000_000, help="Positions, half under each rule set.")
@click.option("--pydraughts", type=click.IntRange(0), default=10_000, help="Positions; a tenth more have flying kings.")
@click.option("--seed", default=1)
def main(reference: int, pydraughts: int, seed: int) -> None:
    random = Random(seed)
    click.echo(f"pydraughts, English: {against_pydraughts(random, ENGLISH, pydraughts)}")
    click.echo(f"pydraughts, flying kings: {against_pydraughts(random, FLYING, pydraughts // 10)}")
    click.echo(f"Reference, English: {against_reference(random, ENGLISH, reference - reference // 2)}")
    click.echo(f"Reference, flying kings: {against_reference(random, FLYING, reference // 2)}")


if __name__ == "__main__":
    main()
