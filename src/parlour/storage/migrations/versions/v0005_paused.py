"""Where an imported table's clock stands, until one of its players comes."""

from alembic import op
from sqlalchemy import BigInteger, Column

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("tables", Column("paused", BigInteger))
