"""The database of games. A write has reached the disk when it returns."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC
from pathlib import Path
from typing import Any

import msgspec
import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy.exc import DBAPIError

from highorbit.server.errors import NotFound, Stale, StorageFault
from highorbit.server.schema import GameSummary

FILE_NAME = "games.sqlite3"

METADATA = sa.MetaData()
GAMES = sa.Table(
    "games",
    METADATA,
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


@dataclass(frozen=True)
class Stored:
    """`revision` counts the writes, so that two servers on one database cannot overwrite each other's."""

    summary: GameSummary
    revision: int
    bot_seed: int
    save: bytes


class Store:
    def __init__(self, folder: Path) -> None:
        """Opens the folder's database, creating it or bringing it up to date."""
        self.path = folder / FILE_NAME
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise StorageFault(f"{folder}: games cannot be kept here: {error.strerror}") from None
        self.engine = sa.create_engine(sa.URL.create("sqlite", database=str(self.path)))
        sa.event.listen(self.engine, "connect", _make_durable)
        self._migrate()

    def close(self) -> None:
        self.engine.dispose()

    def summaries(self) -> list[GameSummary]:
        query = sa.select(*(GAMES.c[name] for name in GameSummary.__struct_fields__)).order_by(GAMES.c.updated.desc())
        with self.transaction() as connection:
            return [_summary(row) for row in connection.execute(query).mappings()]

    def revision(self, game_id: str) -> int:
        return int(self._row(game_id, GAMES.c.revision)["revision"])

    def read(self, game_id: str) -> Stored:
        row = self._row(game_id, GAMES)
        return Stored(_summary(row), row["revision"], row["bot_seed"], row["save"])

    def write(self, stored: Stored) -> None:
        """Adds revision 1 of a game, or replaces the revision before this one."""
        summary = stored.summary
        values = msgspec.to_builtins(summary) | {
            "updated": summary.updated.astimezone(UTC).replace(tzinfo=None),
            "revision": stored.revision,
            "bot_seed": stored.bot_seed,
            "save": stored.save,
        }
        update = GAMES.update().where(GAMES.c.id == summary.id, GAMES.c.revision == stored.revision - 1)
        with self.transaction() as connection:
            if stored.revision == 1:
                connection.execute(GAMES.insert().values(values))
            elif not connection.execute(update.values(values)).rowcount:
                raise Stale

    def delete(self, game_id: str) -> None:
        with self.transaction() as connection:
            if not connection.execute(GAMES.delete().where(GAMES.c.id == game_id)).rowcount:
                raise NotFound

    def _row(self, game_id: str, columns: Any) -> sa.RowMapping:
        with self.transaction() as connection:
            row = connection.execute(sa.select(columns).where(GAMES.c.id == game_id)).mappings().first()
        if row is None:
            raise NotFound
        return row

    def _migrate(self) -> None:
        config = Config()
        config.set_main_option("script_location", "highorbit.server:migrations")
        with self.transaction() as connection:
            # Python's SQLite driver would otherwise commit each change of schema by itself.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            config.attributes["connection"] = connection
            try:
                command.upgrade(config, "head")
            except CommandError as error:
                raise StorageFault(f"{self.path}: it needs a later release of High Orbit ({error})") from None

    @contextmanager
    def transaction(self) -> Iterator[sa.Connection]:
        try:
            with self.engine.begin() as connection:
                yield connection
        except DBAPIError as error:
            raise StorageFault(f"{self.path}: {error.orig}; nothing was changed") from error


def _make_durable(connection: Any, _: object) -> None:
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")


def _summary(row: sa.RowMapping) -> GameSummary:
    fields = {name: row[name] for name in GameSummary.__struct_fields__}
    return msgspec.convert({**fields, "updated": row["updated"].replace(tzinfo=UTC)}, GameSummary)
