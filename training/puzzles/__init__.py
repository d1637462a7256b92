"""Mines the shipped puzzles from games between the computer's levels."""
