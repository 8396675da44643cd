"""What the pages and the API can ask about Trap, away from a table."""
