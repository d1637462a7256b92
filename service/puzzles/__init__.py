"""The puzzles that ship with the service. training/puzzles mines them."""

from service.puzzles.collection import Collection, puzzle_by_id, shipped_puzzles
from service.puzzles.puzzle import DIFFICULTIES, GOALS, Puzzle, PuzzleTheme

__all__ = ["DIFFICULTIES", "GOALS", "Collection", "Puzzle", "PuzzleTheme", "puzzle_by_id", "shipped_puzzles"]
