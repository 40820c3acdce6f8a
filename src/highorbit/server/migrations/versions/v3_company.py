"""Games move into journals, and gain seats' tokens, chat and presence."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.create_table(
        "journal",
        sa.Column("game", sa.String(32), primary_key=True),
        sa.Column("revision", sa.Integer, primary_key=True),
        sa.Column("page", sa.LargeBinary, nullable=False),
    )
    op.execute("INSERT INTO journal (game, revision, page) SELECT id, revision, save FROM games")
    with op.batch_alter_table("games") as games:
        games.drop_column("save")
        games.add_column(sa.Column("waiting", sa.JSON, nullable=False, server_default="[]"))
        games.add_column(sa.Column("company", sa.JSON, nullable=False, server_default="{}"))
        games.add_column(sa.Column("parent", sa.String(32)))
        games.add_column(sa.Column("request", sa.String(64)))
    op.create_index("ix_games_parent", "games", ["parent"])
    op.create_index("ix_games_request", "games", ["request"], unique=True)
    op.create_table(
        "messages",
        sa.Column("game", sa.String(32), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("seat", sa.Text, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "presence",
        sa.Column("game", sa.String(32), primary_key=True),
        sa.Column("seat", sa.Text, primary_key=True),
        sa.Column("seen", sa.Double, nullable=False),
    )
