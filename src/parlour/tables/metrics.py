"""What an operator can watch, in Prometheus's format."""

from prometheus_client import Counter, Gauge, Histogram

ENTRIES = Counter("parlour_entries", "Log entries committed by this server")
REFUSALS = Counter("parlour_refusals", "Refused requests", ["code"])
COMMIT_SECONDS = Histogram("parlour_commit_seconds", "Time to commit one group of entries")
TABLES = Gauge("parlour_tables", "Tables in memory")
SOCKETS = Gauge("parlour_sockets", "Open WebSockets")
THOUGHTS = Gauge("parlour_thoughts_waiting", "Jobs that wait for a thinking process")
