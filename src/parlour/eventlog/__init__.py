"""Event sourcing for tables and rooms: each is an append-only log, and its state a replay of that log."""
