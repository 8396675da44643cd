"""When the service clock last started again, so that a game's clock can wait for its player."""

from alembic import op
from sqlalchemy import BigInteger, Column

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("clock", Column("outage", BigInteger))
