"""Which room a table belongs to, so that its names go with the room's."""

from alembic import op
from sqlalchemy import Column, Text

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("tables", Column("room", Text))
    op.create_index("ix_tables_room", "tables", ["room"])
