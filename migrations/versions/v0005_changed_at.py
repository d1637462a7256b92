"""When a match last changed. For those stored earlier it is the time of this migration, so none expires too soon."""

import time

from alembic import op
from sqlalchemy import BigInteger, Column

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    now = str(time.time_ns() // 1_000_000)
    op.add_column("matches", Column("changed_at", BigInteger, nullable=False, server_default=now))
