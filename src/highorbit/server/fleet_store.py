"""Saved fleets, in the database that holds the games."""

import secrets
from datetime import UTC, datetime

import msgspec
import sqlalchemy as sa

from highorbit.server.errors import Failure
from highorbit.server.fleet_schema import SavedFleet, SaveRequest
from highorbit.server.storage import METADATA, Store

FLEETS = sa.Table(
    "fleets",
    METADATA,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("updated", sa.DateTime, nullable=False),
    sa.Column("budget", sa.Integer, nullable=False),
    sa.Column("points", sa.Integer, nullable=False),
    sa.Column("fleet", sa.JSON, nullable=False),
)


class NoSuchFleet(Failure):
    status = 404

    def __init__(self) -> None:
        super().__init__("There is no such fleet. It may have been deleted.")


class FleetChanged(Failure):
    status = 409

    def __init__(self) -> None:
        super().__init__("The fleet has been changed in another window, so this version was not saved.")


class FleetStore:
    def __init__(self, store: Store) -> None:
        self.store = store

    def fleets(self) -> list[SavedFleet]:
        with self.store.transaction() as connection:
            rows = connection.execute(FLEETS.select().order_by(FLEETS.c.updated.desc())).mappings()
            return [_saved(row) for row in rows]

    def add(self, request: SaveRequest, points: int) -> SavedFleet:
        saved = SavedFleet(secrets.token_hex(8), 1, datetime.now(UTC), request.budget, points, request.fleet)
        with self.store.transaction() as connection:
            connection.execute(FLEETS.insert().values(_values(saved)))
        return saved

    def replace(self, id: str, request: SaveRequest, points: int) -> SavedFleet:
        saved = SavedFleet(id, request.revision + 1, datetime.now(UTC), request.budget, points, request.fleet)
        update = FLEETS.update().where(FLEETS.c.id == id, FLEETS.c.revision == request.revision)
        with self.store.transaction() as connection:
            if not connection.execute(update.values(_values(saved))).rowcount:
                exists = connection.execute(sa.select(FLEETS.c.id).where(FLEETS.c.id == id)).first()
                raise FleetChanged if exists else NoSuchFleet
        return saved

    def delete(self, id: str) -> None:
        with self.store.transaction() as connection:
            if not connection.execute(FLEETS.delete().where(FLEETS.c.id == id)).rowcount:
                raise NoSuchFleet


def _saved(row: sa.RowMapping) -> SavedFleet:
    fields = {name: row[name] for name in SavedFleet.__struct_fields__}
    return msgspec.convert({**fields, "updated": row["updated"].replace(tzinfo=UTC)}, SavedFleet)


def _values(saved: SavedFleet) -> dict[str, object]:
    return {**msgspec.to_builtins(saved), "updated": saved.updated.replace(tzinfo=None)}
