"""The schema as the newest migration leaves it. `entries` is the truth, and `tables` an index to it.

A room's log lies among the tables', under an id that no table can have.
"""

from sqlalchemy import BigInteger, Column, Integer, MetaData, Table, Text

REVISIONS = ("0001", "0002", "0003", "0004", "0005")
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
