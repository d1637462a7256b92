"""An imported game's comments, marks and variations."""

from alembic import op
from sqlalchemy import Column, Text

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("games", Column("annotations", Text))
