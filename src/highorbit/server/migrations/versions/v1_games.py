"""The table of games."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "games",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("scenario", sa.Text, nullable=False),
        sa.Column("players", sa.JSON, nullable=False),
        sa.Column("fleets", sa.JSON, nullable=False),
        sa.Column("turn", sa.Integer, nullable=False),
        sa.Column("result", sa.JSON),
        sa.Column("updated", sa.DateTime, nullable=False),
        sa.Column("bot_seed", sa.BigInteger, nullable=False),
        sa.Column("ruleset", sa.Text, nullable=False, server_default="gothic"),
        sa.Column("save", sa.LargeBinary, nullable=False),
    )
