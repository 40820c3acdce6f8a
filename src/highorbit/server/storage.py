"""The tables of games, their journals, their chat and who is at them."""

import time
from collections.abc import Collection, Iterable
from datetime import UTC, datetime
from typing import Any

import msgspec
import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from highorbit.server.company import Company, Head, Message
from highorbit.server.database import Database
from highorbit.server.errors import NotFound, Overtaken
from highorbit.server.schema import GameSummary

CHANNEL = "highorbit"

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
    sa.Column("waiting", sa.JSON, nullable=False, server_default="[]"),
    sa.Column("company", sa.JSON, nullable=False, server_default="{}"),
    sa.Column("parent", sa.String(32), index=True),
    # The digest of the request that made the game.
    sa.Column("request", sa.String(64), index=True, unique=True),
)
JOURNAL = sa.Table(
    "journal",
    METADATA,
    sa.Column("game", sa.String(32), primary_key=True),
    sa.Column("revision", sa.Integer, primary_key=True),
    sa.Column("page", sa.LargeBinary, nullable=False),
)
MESSAGES = sa.Table(
    "messages",
    METADATA,
    sa.Column("game", sa.String(32), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("seat", sa.Text, nullable=False),
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("at", sa.DateTime, nullable=False),
)
PRESENCE = sa.Table(
    "presence",
    METADATA,
    sa.Column("game", sa.String(32), primary_key=True),
    sa.Column("seat", sa.Text, primary_key=True),
    sa.Column("seen", sa.Double, nullable=False),
)
OF_A_GAME = (JOURNAL, MESSAGES, PRESENCE)

# Built once, since building a statement takes longer than running it.
_PARENT = GAMES.alias("parents")
_HEADS = sa.select(GAMES, _PARENT.c.company.label("parent_company")).outerjoin(_PARENT, _PARENT.c.id == GAMES.c.parent)
_HEAD = _HEADS.where(GAMES.c.id == sa.bindparam("game"))
_IDS: sa.BindParameter[Any] = sa.bindparam("games", expanding=True)
_FAMILIES = _HEADS.where(sa.or_(GAMES.c.id.in_(_IDS), GAMES.c.parent.in_(_IDS)))
_UPDATE = GAMES.update().where(GAMES.c.id == sa.bindparam("game"), GAMES.c.revision == sa.bindparam("before"))
_APPEND = JOURNAL.insert()
_NOTIFY = sa.select(sa.func.pg_notify(CHANNEL, sa.bindparam("game")))


class Store(Database):
    def heads(self, most: int | None = None) -> list[Head]:
        """Latest first."""
        return self._heads(_HEADS.order_by(GAMES.c.updated.desc()).limit(most))

    def head(self, game_id: str) -> Head:
        for head in self._heads(_HEAD, game=game_id):
            return head
        raise NotFound

    def families(self, game_ids: Iterable[str]) -> list[Head]:
        """Those games and their children."""
        return self._heads(_FAMILIES, games=list(game_ids))

    def made_by(self, request: str) -> Head | None:
        return next(iter(self._heads(_HEADS.where(GAMES.c.request == request))), None)

    def count(self) -> int:
        with self.transaction() as connection:
            return connection.execute(sa.select(sa.func.count()).select_from(GAMES)).scalar_one()

    def read(self, game_id: str) -> tuple[Head, list[bytes]]:
        pages = sa.select(JOURNAL.c.page).where(JOURNAL.c.game == game_id).order_by(JOURNAL.c.revision)
        with self.snapshot() as connection:
            row = connection.execute(_HEAD, {"game": game_id}).mappings().first()
            if row is None:
                raise NotFound
            return _head(row), list(connection.scalars(pages))

    def write(self, head: Head, page: bytes | None, messages: Iterable[Message] = (), request: str = "") -> None:
        """Adds revision 1 of a game, or follows the revision before this one."""
        values = msgspec.to_builtins(head.summary) | {
            "updated": _naive(head.summary.updated),
            "revision": head.revision,
            "company": msgspec.to_builtins(head.company),
        }
        game_id = values.pop("id")
        with self.writing() as connection:
            if head.revision == 1:
                fixed = {"id": game_id, "bot_seed": head.bot_seed, "parent": head.parent, "request": request or None}
                connection.execute(GAMES.insert(), values | fixed)
            elif not connection.execute(_UPDATE, values | {"game": game_id, "before": head.revision - 1}).rowcount:
                raise Overtaken
            if page is not None:
                connection.execute(_APPEND, {"game": game_id, "revision": head.revision, "page": page})
            for message in messages:
                row = msgspec.structs.asdict(message) | {"game": game_id, "at": _naive(message.at)}
                connection.execute(MESSAGES.insert(), row)
            self.announce(connection, game_id)
            if head.parent:
                self.announce(connection, head.parent)

    def delete(self, game_id: str) -> None:
        with self.writing() as connection:
            if not connection.execute(GAMES.delete().where(GAMES.c.id == game_id)).rowcount:
                raise NotFound
            for table in OF_A_GAME:
                connection.execute(table.delete().where(table.c.game == game_id))
            self.announce(connection, game_id)

    def announce(self, connection: sa.Connection, game_id: str) -> None:
        """PostgreSQL tells the other servers when the transaction commits."""
        if not self.sqlite:
            connection.execute(_NOTIFY, {"game": game_id})

    def messages(self, game_id: str, since: int) -> list[Message]:
        query = MESSAGES.select().where(MESSAGES.c.game == game_id, MESSAGES.c.number >= since)
        with self.transaction() as connection:
            rows = connection.execute(query.order_by(MESSAGES.c.number))
            return [Message(row.number, row.seat, row.text, row.at.replace(tzinfo=UTC)) for row in rows]

    def attend(self, game_id: str, seats: Collection[str]) -> None:
        insert = (sqlite if self.sqlite else postgresql).insert(PRESENCE)
        upsert = insert.on_conflict_do_update(index_elements=["game", "seat"], set_={"seen": insert.excluded.seen})
        with self.writing() as connection:
            connection.execute(upsert, [{"game": game_id, "seat": seat, "seen": time.time()} for seat in seats])

    def attendance(self, game_id: str) -> dict[str, float]:
        """When each seat last had the table in view."""
        with self.transaction() as connection:
            return {row.seat: row.seen for row in connection.execute(PRESENCE.select().filter_by(game=game_id))}

    def _heads(self, query: sa.Executable, **values: object) -> list[Head]:
        with self.transaction() as connection:
            return [_head(row) for row in connection.execute(query, values).mappings()]


def _naive(moment: datetime) -> datetime:
    return moment.astimezone(UTC).replace(tzinfo=None)


def _head(row: sa.RowMapping) -> Head:
    fields: dict[str, Any] = {name: row[name] for name in GameSummary.__struct_fields__}
    summary = msgspec.convert(fields | {"updated": row["updated"].replace(tzinfo=UTC)}, GameSummary)
    company, inherited = msgspec.convert(row["company"], Company), (row["parent_company"] or {}).get("tokens", {})
    return Head(summary, row["revision"], row["bot_seed"], company, row["parent"], inherited)
