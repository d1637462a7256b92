"""What the board and a line of play show, with no opinion on whether a move is good."""
