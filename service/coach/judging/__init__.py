"""How a move compares with the others, and what the worse ones lead to."""
