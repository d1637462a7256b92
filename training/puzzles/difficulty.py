"""Measures a puzzle's difficulty by how far a player must look to see that each of its moves is right."""

from collections.abc import Sequence

from service.engine import Engine
from service.puzzles import DIFFICULTIES
from service.rules import GameState, Move

# The plies that a player at each difficulty but the last looks ahead, besides captures, judging by rules of thumb.
# The first three are the Easy, Casual and Medium levels.
DEPTHS = (1, 2, 3, 5)
NODES = 60_000
# A move is found only if it leads every other by this much, since a narrower lead is luck.
CLEAR_LEAD = 30


def difficulty_of(engine: Engine, state: GameState, solution: Sequence[Move]) -> int:
    """That of its hardest move."""
    hardest = DIFFICULTIES[0]
    for ply, move in enumerate(solution):
        if ply % 2 == 0 and len(state.legal_moves) > 1:
            hardest = max(hardest, difficulty_of_move(engine, state, move))
        state = state.play(move)
    return hardest


def difficulty_of_move(engine: Engine, state: GameState, key: Move) -> int:
    for difficulty, depth in zip(DIFFICULTIES, DEPTHS, strict=False):
        best, second, *_ = engine.rank(state, state.legal_moves, depth=depth, nodes=NODES, network=False).lines
        if best.move == key and best.score - second.score >= CLEAR_LEAD:
            return difficulty
    return DIFFICULTIES[-1]
