"""Learning from games: reviews and puzzles."""
