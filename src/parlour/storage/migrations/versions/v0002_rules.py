"""The rules that each table needs. No entry is rewritten: one that names none is from the first editions."""

from alembic import op
from sqlalchemy import Column, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("tables", Column("rules", Text))
