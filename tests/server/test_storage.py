import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from highorbit.server import matches
from highorbit.server.database import FILE_NAME
from highorbit.server.errors import Stale, StorageFault
from highorbit.server.storage import JOURNAL, METADATA, Store
from tests.server.seat import FIRE, Seat, ahead, ok, on_both_databases

SAMPLES = sorted((Path(__file__).parent / "databases").glob("*.sql"))


@on_both_databases
def test_a_restart_in_mid_question_loses_nothing(start):
    seat = Seat.duel(start(), "shooting")
    question = seat.play(FIRE)["question"]
    before = seat.stored()
    seat.client = start()
    assert seat.stored() == before
    table = seat.play({"do": "answer", "choice": question["default"]})
    # Four hits, less two shields, with no brace.
    assert table["board"]["ships"]["two"]["hits"] == 6
    assert seat.events == Seat(start(), table["id"]).events


@on_both_databases
def test_a_change_appends_only_what_is_new_and_the_pages_add_up_to_the_game(start):
    seat = Seat.duel(start(), "movement")
    for _ in range(3):
        pages = seat.client.store.read(seat.table["id"])[1]
        seat.play(ahead("one"))
        seat.play(ahead("three"))
        seat.do("undo")
        seat.do("undo")
    seat.play(ahead("three", 20))
    after = seat.client.store.read(seat.table["id"])[1]
    assert after[: len(pages)] == pages and max(map(len, after[1:])) < len(after[0]) / 2
    assert ok(start().get(f"{seat.url}/save")) == ok(seat.client.get(f"{seat.url}/save"))


def test_restarts_do_not_change_what_the_bot_does(start):
    steady, restarted = Seat.new(start()), Seat.new(start())
    for _ in range(5):
        restarted.client = start()
        steady.play_phase()
        restarted.play_phase()
    assert restarted.events == steady.events


@on_both_databases
def test_a_failed_write_is_not_acknowledged_and_leaves_the_game_as_stored(client):
    seat = Seat.duel(client, "movement")
    before = seat.stored()
    with client.store.engine.begin() as connection:
        # The game's row is written, and then its page cannot be.
        connection.execute(JOURNAL.insert().values(game=seat.table["id"], revision=2, page=b'{"kept": {}}'))
    response = seat.send("commands", command=ahead("one"))
    assert response.status_code == 503
    assert "nothing was changed" in response.json()["message"]
    assert client.store.name not in response.text
    assert seat.stored() == before
    with client.store.engine.begin() as connection:
        connection.execute(JOURNAL.delete().filter_by(revision=2))
    assert seat.play(ahead("one"))["board"]["ships"]["one"]["at"] == [60, 75]


@on_both_databases
def test_of_simultaneous_commands_one_is_played(client):
    seat = Seat.duel(client, "movement")
    with ThreadPoolExecutor(6) as pool:
        statuses = pool.map(lambda _: seat.send("commands", command=ahead("one")).status_code, range(6))
    assert sorted(statuses) == [200] + [409] * 5


@on_both_databases
def test_two_servers_on_one_database_never_overwrite_each_other(start):
    here = Seat.duel(start(), "movement")
    there = Seat(start(), here.table["id"])
    old = there.client.store.head(here.table["id"])
    here.play(ahead("one"))
    assert there.stored() == here.stored()
    with pytest.raises(Stale):
        there.client.store.write(replace(old, revision=old.revision + 1), b"{}")


@on_both_databases
def test_a_game_that_left_the_cache_opens_again(client, monkeypatch):
    monkeypatch.setattr(matches, "KEPT_OPEN", 1)
    first = Seat.duel(client, "movement")
    first.play(ahead("one"))
    before = first.stored()
    Seat.duel(client, "shooting")
    assert first.stored() == before


@on_both_databases
def test_the_migrations_make_the_tables_that_the_code_expects(client):
    with client.store.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), METADATA) == []


def test_a_file_that_is_not_a_database_is_left_alone(tmp_path):
    (tmp_path / FILE_NAME).write_text("notes " * 100)
    with pytest.raises(StorageFault, match=FILE_NAME):
        Store(tmp_path)
    assert (tmp_path / FILE_NAME).read_text() == "notes " * 100


@on_both_databases
def test_a_database_from_a_later_release_is_refused(start):
    with start().store.engine.begin() as connection:
        connection.execute(sa.text("UPDATE alembic_version SET version_num = '999'"))
    with pytest.raises(StorageFault, match="later release"):
        start()


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_every_released_database_opens_and_plays_on(start, tmp_path, sample):
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data" / FILE_NAME)) as database:
        database.executescript(sample.read_text(encoding="utf-8"))
    client = start()
    battle, duel = (Seat(client, game["id"]) for game in ok(client.get("/api/games")))
    assert battle.table["players"] == {"a": "person", "b": "captain"}
    assert battle.play_phase()["frames"]
    duel.play({"do": "answer", "choice": duel.table["question"]["default"]})
    assert duel.board["ships"]["two"]["hits"] == 6
