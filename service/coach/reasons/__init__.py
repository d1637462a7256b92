"""What the coach says of a move. `good_moves`, `bad_moves` and `puzzles` choose among the reasons of the rest."""
