"""What the engine tells a player: hints, reviews, pictures and answers to puzzles."""
