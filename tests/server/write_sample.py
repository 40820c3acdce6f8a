"""Writes the sample of the current database version: `python -m tests.server.write_sample`.

Run it only for a version that has not been released. A released sample shows that players' games still open.
"""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from fastapi.testclient import TestClient

from highorbit.server.app import create_app
from highorbit.server.storage import Store
from tests.server.seat import FIRE, Seat


def main():
    with TemporaryDirectory() as folder, closing(Store(Path(folder))) as store:
        client = TestClient(create_app(store), base_url="http://127.0.0.1")
        Seat.duel(client, "shooting").play(FIRE)
        fleets = {"a": {"ships": [{"class": "Lunar"}]}, "b": {"ships": [{"class": "Murder"}]}}
        Seat.new(client, fleets=fleets).deploy()
        with closing(sqlite3.connect(store.name)) as database:
            [(version,)] = database.execute("SELECT version_num FROM alembic_version")
            sample = Path(__file__).parent / "databases" / f"v{version}.sql"
            sample.parent.mkdir(exist_ok=True)
            sample.write_text("\n".join(database.iterdump()) + "\n", encoding="utf-8")
    print(sample)


if __name__ == "__main__":
    main()
