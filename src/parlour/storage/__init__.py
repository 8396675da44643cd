"""The database: one schema for SQLite and PostgreSQL, its migrations, export and import."""
