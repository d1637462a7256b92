"""Lets a node run on a later release's schema, for as long as that release says that it may."""

from alembic import op
from sqlalchemy import Column, Text

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    table = op.create_table(
        "compatibility", Column("revision", Text, primary_key=True), Column("oldest", Text, nullable=False)
    )
    op.bulk_insert(table, [{"revision": revision, "oldest": revision}])
