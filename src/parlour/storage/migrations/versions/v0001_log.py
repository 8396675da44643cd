"""The action log, its index, and the service clock."""

from alembic import op
from sqlalchemy import BigInteger, Column, Integer, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        Column("id", Text, primary_key=True),
        Column("version", Integer, nullable=False),
        Column("epoch", BigInteger, nullable=False),
        Column("due", BigInteger, index=True),
        Column("expires", BigInteger, index=True),
    )
    op.create_table(
        "entries",
        Column("table_id", Text, primary_key=True),
        Column("version", Integer, primary_key=True),
        Column("body", Text, nullable=False),
        sqlite_with_rowid=False,
    )
    clock = op.create_table(
        "clock",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("last_beat", BigInteger, nullable=False),
        Column("elapsed", BigInteger, nullable=False),
    )
    op.bulk_insert(clock, [{"id": 1, "last_beat": 0, "elapsed": 0}])
