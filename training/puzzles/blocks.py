"""Blocks are too rare in games to be mined there, so they are picked out of the endgame tables."""

from collections.abc import Iterator
from random import Random

from service.engine import Engine, Tables
from service.rules import CROWNING_ROW, SQUARES, Color, GameState, Outcome, Piece, Position, Reason, after, set_up
from training.puzzles.games import LEAST_CHOICES

TRIES = 3000
# Where White's men most easily get stuck, and where Red's pieces that hold them stand or come from.
CORNERS = (((5,), (1,)), ((5,), (6,)), ((5, 9), (1,)), ((5, 9), (6,)), ((12,), (3,)), ((13,), (5,)), ((20,), (12,)))
KING_SHARE = 0.4
DEPTH, NODES = 7, 1_500


def block_candidates(engine: Engine, tables: Tables, dice: Random) -> Iterator[tuple[GameState, Outcome]]:
    """Endings in which one move alone wins, and soon leaves the defender with no move."""
    for _ in range(TRIES):
        position = _ending(dice)
        state = GameState(dice.choice((position, position.mirrored())))
        if len(state.legal_moves) < LEAST_CHOICES or state.must_capture:
            continue
        wins = [move for move in state.legal_moves if tables.outcome(after(state.position, move)) is Outcome.LOSS]
        if len(wins) == 1:
            end = state
            for move in engine.rank(state, wins, depth=DEPTH, nodes=NODES, network=False).best.moves:
                end = end.play(move)
            if end.result and end.result.reason is Reason.NO_MOVES:
                yield state, Outcome.WIN


def _ending(dice: Random) -> Position:
    """Three white pieces against two or three red ones, of which some stand in one of the corners."""
    stuck, holding = dice.choice(CORNERS)
    board = dict.fromkeys(stuck, Piece(Color.WHITE, False))
    colors = [Color.RED] * dice.choice((2, 3, 3)) + [Color.WHITE] * (3 - len(stuck))
    free = [square for square in SQUARES if square not in stuck + holding]
    for square, color in zip([*holding, *dice.sample(free, len(colors))], colors, strict=False):
        board[square] = Piece(color, dice.random() < KING_SHARE or square in CROWNING_ROW[color])
    return set_up(board.items(), Color.RED)
