"""Backups. One is a SQLite file whichever database it came from, so it also moves games between the two."""

import shutil
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import sqlalchemy as sa

from highorbit.server import services  # noqa: F401 (its modules declare the other tables)
from highorbit.server.database import FILE_NAME
from highorbit.server.errors import StorageFault
from highorbit.server.storage import GAMES, METADATA, OF_A_GAME, Store

_BATCH = 200
_SQLITE = b"SQLite format 3\0"


def back_up(store: Store, file: Path) -> int:
    """Copies one moment of the database, and says how many games it held. A failure leaves any old file alone."""
    if store.sqlite and file.resolve() == Path(store.name).resolve():
        raise StorageFault(f"{file}: this is the database itself")
    try:
        with TemporaryDirectory(dir=file.parent) as folder:
            with closing(Store(Path(folder))) as copy:
                with store.snapshot() as source, copy.writing() as target:
                    for table in METADATA.sorted_tables:
                        _copy(source, target, table, sa.true())
                games = copy.count()
            written = Path(folder, FILE_NAME)
            # It holds the dice's secrets.
            written.chmod(0o600)
            written.replace(file)
    except OSError as error:
        raise StorageFault(f"{file}: {error.strerror}") from None
    return games


def restore(store: Store, file: Path, replace: bool) -> tuple[int, int]:
    """Adds what the database lacks, a whole game at a time, and says how many games were restored and how many kept."""
    with TemporaryDirectory() as folder:
        try:
            with file.open("rb") as content:
                if content.read(len(_SQLITE)) != _SQLITE:
                    raise StorageFault(f"{file}: this is not a backup of High Orbit")
            # An older backup is migrated, so work on a copy.
            shutil.copyfile(file, Path(folder, FILE_NAME))
        except OSError as error:
            raise StorageFault(f"{file}: {error.strerror}") from None
        try:
            with closing(Store(Path(folder))) as backup, backup.snapshot() as source:
                games = source.execute(GAMES.select()).mappings().all()
                restored = sum(_restore_game(store, source, game, replace) for game in games)
                for table in METADATA.sorted_tables:
                    if table not in (GAMES, *OF_A_GAME):
                        _restore_rows(store, source, table, replace)
        except StorageFault as fault:
            raise StorageFault(str(fault).replace(str(Path(folder, FILE_NAME)), str(file))) from None
    return restored, len(games) - restored


def _restore_game(store: Store, source: sa.Connection, game: sa.RowMapping, replace: bool) -> bool:
    row, this = dict(game), GAMES.c.id == game["id"]
    with store.writing() as target:
        if replace:
            live = target.execute(GAMES.delete().where(this).returning(GAMES.c.revision, GAMES.c.company)).first()
            if live is not None:
                # Running servers and browsers must notice, and a link that was replaced since must stay dead.
                row["revision"] = max(row["revision"], live.revision) + 1
                kept = {"tokens": live.company.get("tokens", {}), "undos": live.company.get("undos", 0) + 1}
                # The rolls that were made since will come again.
                row["company"] = row["company"] | kept | {"dice_known": True}
        elif target.execute(sa.select(GAMES.c.id).where(this)).first():
            return False
        target.execute(GAMES.insert(), row)
        for table in OF_A_GAME:
            target.execute(table.delete().where(table.c.game == game["id"]))
            _copy(source, target, table, table.c.game == game["id"])
        store.announce(target, game["id"])
    return True


def _restore_rows(store: Store, source: sa.Connection, table: sa.Table, replace: bool) -> None:
    with store.writing() as target:
        for row in source.execute(table.select()).mappings():
            same = sa.and_(*(column == row[column.name] for column in table.primary_key))
            if replace:
                target.execute(table.delete().where(same))
            if target.execute(table.select().where(same)).first() is None:
                target.execute(table.insert(), dict(row))


def _copy(source: sa.Connection, target: sa.Connection, table: sa.Table, which: sa.ColumnElement[bool]) -> None:
    for rows in source.execute(table.select().where(which).execution_options(yield_per=_BATCH)).mappings().partitions():
        target.execute(table.insert(), [dict(row) for row in rows])
