"""The client that a match's computer moves are charged to."""

from alembic import op
from sqlalchemy import Column, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("matches", Column("payer", Text))
