"""The schema as the newest migration leaves it. `entries` is the truth, and `tables` an index to it.

A room's log lies among the tables', under an id that no table can have.
"""

from sqlalchemy import BigInteger, Column, Index, Integer, MetaData, Table, Text

REVISIONS = ("0001", "0002", "0003", "0004", "0005", "0006")
VERSION_TABLE = "parlour_version"

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    # These three are times on the service clock.
    Column("epoch", BigInteger, nullable=False),
    Column("due", BigInteger, index=True),
    Column("expires", BigInteger, index=True),
    # The game and editions that a reader needs. Null for a table last written in format 0001.
    Column("rules", Text),
    # The log of the room that opened the table. It is deleted with that one.
    Column("room", Text, index=True),
    # The table's own time, while it stands still for want of players. Then `epoch` is only for `due`.
    Column("paused", BigInteger),
)

entries = Table(
    "entries",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("body", Text, nullable=False),
    sqlite_with_rowid=False,
)

clock = Table(
    "clock",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("last_beat", BigInteger, nullable=False),
    Column("elapsed", BigInteger, nullable=False),
    Column("outage", BigInteger),
)

families = Table(
    "families",
    metadata,
    Column("id", Text, primary_key=True),
    Column("version", BigInteger, nullable=False),
    Column("bytes", BigInteger, nullable=False),
    # On the service clock.
    Column("expires", BigInteger, nullable=False, index=True),
    # For adding a device. It expires by the date.
    Column("code_hash", Text, index=True),
    Column("code_expires", BigInteger),
)

family_devices = Table(
    "family_devices",
    metadata,
    Column("id", Text, primary_key=True),
    # Both are null once it is removed. The row stays, so that the device can be told.
    Column("family", Text, index=True),
    Column("secret_hash", Text, index=True, unique=True),
    Column("kind", Text, nullable=False),
    # A new epoch makes the device compare all its records. `version` is the latest that it was given.
    Column("epoch", Text, nullable=False),
    Column("version", BigInteger, nullable=False),
    Column("seen", BigInteger, nullable=False),
)

family_records = Table(
    "family_records",
    metadata,
    Column("family", Text, primary_key=True),
    Column("version", BigInteger, primary_key=True),
    Column("player", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("id", Text, nullable=False),
    # JSON that only browsers read, or null for a record that was deleted.
    Column("body", Text),
    Index("ix_family_records_key", "family", "player", "kind", "id"),
)

server_settings = Table(
    "server_settings",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)
