"""Opens SQLite or PostgreSQL and brings its schema up to date. A write has reached the disk when it returns."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from threading import RLock
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from platformdirs import user_data_path
from sqlalchemy.exc import ArgumentError, DBAPIError

from highorbit.server.errors import StorageFault

FILE_NAME = "games.sqlite3"
DATA_FOLDER = user_data_path("highorbit", appauthor=False)
# The server's threads, so that none waits for a connection.
_CONNECTIONS = 41
_MIGRATION_LOCK = 8740


class Database:
    def __init__(self, place: Path | sa.URL, folder: Path = DATA_FOLDER) -> None:
        """`place` is a folder for SQLite's file, or a database's URL. `name` has no password in it.

        What is kept in files goes beside SQLite's, or else in the `folder`.
        """
        self.folder = place if isinstance(place, Path) else folder
        if isinstance(place, Path):
            try:
                place.mkdir(parents=True, exist_ok=True)
            except OSError as error:
                raise StorageFault(f"{place}: games cannot be kept here: {error.strerror}") from None
            place = sqlite_url(place / FILE_NAME)
        self.url = place
        self.sqlite = place.drivername == "sqlite"
        self.name = str(place.database) if self.sqlite else place.set(query={}).render_as_string()
        # SQLite's own wait for the write lock sleeps in steps of up to 100 ms.
        self._writer: AbstractContextManager[object] = RLock() if self.sqlite else nullcontext()
        if self.sqlite:
            self.engine = sa.create_engine(place, pool_size=_CONNECTIONS, pool_use_lifo=True, hide_parameters=True)
            sa.event.listen(self.engine, "connect", _make_durable)
        else:
            self.engine = sa.create_engine(place.set(drivername="postgresql+psycopg"), hide_parameters=True)
        self._migrate()

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def transaction(self) -> Iterator[sa.Connection]:
        try:
            with self.engine.begin() as connection:
                yield connection
        except DBAPIError as error:
            raise StorageFault(f"{self.name}: {error.orig}; nothing was changed") from error

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        with self._writer, self.transaction() as connection:
            yield connection

    @contextmanager
    def snapshot(self) -> Iterator[sa.Connection]:
        """Every query in the block sees the same moment, and holds up no writer."""
        with self.transaction() as connection:
            connection.exec_driver_sql("BEGIN" if self.sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            yield connection

    def _migrate(self) -> None:
        config = Config()
        config.set_main_option("script_location", "highorbit.server:migrations")
        with self.transaction() as connection:
            # One server migrates at a time. Python's SQLite driver would also commit each change of schema by itself.
            lock = "BEGIN IMMEDIATE" if self.sqlite else f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"
            connection.exec_driver_sql(lock)
            config.attributes["connection"] = connection
            try:
                command.upgrade(config, "head")
            except CommandError as error:
                raise StorageFault(f"{self.name}: it needs a later release of High Orbit ({error})") from None


def sqlite_url(file: Path) -> sa.URL:
    return sa.URL.create("sqlite", database=str(file))


def postgresql_url(text: str) -> sa.URL:
    try:
        url = sa.make_url(text.strip())
        if url.drivername.lower() in ("postgresql", "postgres", "postgresql+psycopg"):
            return url.set(drivername="postgresql")
    except (ArgumentError, ValueError):
        pass
    raise StorageFault("--database: expected postgresql://USER:PASSWORD@HOST/NAME")


def _make_durable(connection: Any, _: object) -> None:
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
