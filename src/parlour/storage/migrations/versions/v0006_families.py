"""Families with their devices and their players' records, and what a server remembers of its own switches."""

from alembic import op
from sqlalchemy import BigInteger, Column, Index, Text

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "families",
        Column("id", Text, primary_key=True),
        Column("version", BigInteger, nullable=False),
        Column("bytes", BigInteger, nullable=False),
        Column("expires", BigInteger, nullable=False, index=True),
        Column("code_hash", Text, index=True),
        Column("code_expires", BigInteger),
    )
    op.create_table(
        "family_devices",
        Column("id", Text, primary_key=True),
        Column("family", Text, index=True),
        Column("secret_hash", Text, index=True, unique=True),
        Column("kind", Text, nullable=False),
        Column("epoch", Text, nullable=False),
        Column("version", BigInteger, nullable=False),
        Column("seen", BigInteger, nullable=False),
    )
    op.create_table(
        "family_records",
        Column("family", Text, primary_key=True),
        Column("version", BigInteger, primary_key=True),
        Column("player", Text, nullable=False),
        Column("kind", Text, nullable=False),
        Column("id", Text, nullable=False),
        Column("body", Text),
        Index("ix_family_records_key", "family", "player", "kind", "id"),
    )
    op.create_table(
        "server_settings",
        Column("name", Text, primary_key=True),
        Column("value", Text, nullable=False),
    )
