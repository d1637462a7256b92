"""Plays the service's rules and the reference side by side, for the tests and for benchmarks/agreement.py."""

from collections.abc import Iterator
from random import Random

from service.notation.fen import write_board, write_fen
from service.rules import (
    CROWNING_ROW,
    SQUARES,
    Color,
    GameState,
    Piece,
    Position,
    Variant,
    set_up,
    starting_position,
)
from tests import reference


def random_start(random: Random, variant: Variant) -> Position:
    """The usual start, or scattered pieces: ordinary games seldom reach rings, long captures and both draws."""
    turn = random.choice(list(Color))
    if random.random() < 0.25:
        return starting_position(turn, variant)
    most, king_share = random.choice((3, 12)), random.choice((0.1, 0.5, 1))
    colors = [color for color in Color for _ in range(random.randint(1, most))]
    pieces = [
        (square, Piece(color, square in CROWNING_ROW[color] or random.random() < king_share))
        for square, color in zip(random.sample(SQUARES, len(colors)), colors, strict=True)
    ]
    return set_up(pieces, turn, variant)


def twin_of(position: Position) -> reference.Game:
    return reference.Game(write_board(position), position.turn[0], position.variant.name)


def assert_agree(state: GameState, twin: reference.Game) -> None:
    where = f"{write_fen(state.position)}, {state.position.variant.name}"
    assert (write_board(state.position), state.position.turn[0]) == (twin.board, twin.turn), where
    assert [reference.Play(*move) for move in state.available_moves] == twin.moves(), where
    assert (state.quiet_plies, state.repetitions) == (twin.quiet_plies, twin.repetitions), where
    assert state.result == twin.result(), where


def checked_game(start: Position, random: Random) -> Iterator[GameState]:
    """Each state of one random game, once both implementations agree on it."""
    state, twin = GameState(start), twin_of(start)
    # Flying kings that move blindly are all captured long before either draw.
    cautious = random.random() < 0.25
    while True:
        assert_agree(state, twin)
        yield state
        if state.result:
            return
        safe = [move for move in state.legal_moves if cautious and not state.play(move).must_capture]
        move = random.choice(safe or state.legal_moves)
        state = state.play(move)
        twin.play(reference.Play(*move))
