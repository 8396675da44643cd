"""The log on disk: one schema for SQLite and PostgreSQL."""
