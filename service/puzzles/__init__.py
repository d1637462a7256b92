"""The puzzles that ship with the service. training/puzzles mines them."""

from service.puzzles.collection import Collection, shipped_puzzles
from service.puzzles.puzzle import DIFFICULTIES, GOALS, Puzzle, PuzzleTheme

__all__ = ["DIFFICULTIES", "GOALS", "Collection", "Puzzle", "PuzzleTheme", "shipped_puzzles"]
