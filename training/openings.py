"""Where self-play and test games start."""

from random import Random

from service.rules import (
    CROWNING_ROW,
    SQUARES,
    Color,
    GameState,
    Piece,
    Position,
    Variant,
    set_up,
    squares_in,
    starting_position,
)


def random_opening(dice: Random, variant: Variant) -> GameState:
    """A few random plies, sometimes with men taken off first."""
    while True:
        position = starting_position(variant=variant)
        for _ in range(dice.choice([0, 0, 0, 0, 1, 1, 2, 3])):
            red, white = (1 << dice.choice(squares_in(side)) - 1 for side in (position.red, position.white))
            position = position._replace(red=position.red ^ red, white=position.white ^ white)
        state = random_plies(dice, GameState(position), dice.randint(3, 14))
        if state.available_moves:
            return state


def random_plies(dice: Random, state: GameState, plies: int) -> GameState:
    """A fresh game from where the plies, and any captures after them, lead."""
    while state.available_moves and (plies > 0 or state.must_capture):
        state = state.play(dice.choice(state.available_moves))
        plies -= 1
    return GameState(state.position)


def random_ending(dice: Random, pieces: int, variant: Variant) -> Position:
    """Pieces scattered over the board, shared as evenly as their number allows."""
    king_share = dice.random() * (0.9 if pieces < 8 else 0.5)
    colors = list(Color)
    dice.shuffle(colors)
    placed = []
    for number, square in enumerate(dice.sample(SQUARES, pieces)):
        color = colors[number % 2]
        placed.append((square, Piece(color, dice.random() < king_share or square in CROWNING_ROW[color])))
    return set_up(placed, Color.RED, variant)
