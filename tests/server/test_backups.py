from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event

import pytest

from highorbit.server.backups import back_up, restore
from highorbit.server.errors import StorageFault
from highorbit.server.storage import Store
from tests.server.seat import KEY, Guest, Seat, ahead, invite, ok, on_both_databases


@on_both_databases
def test_a_backup_taken_during_play_opens_elsewhere_with_its_links_and_chat(start, place, tmp_path):
    host = start(key=KEY)
    id = Seat.duel(host, "movement").table["id"]
    a, stop = Seat(invite(host, id, "a"), id), Event()
    ok(host.post(f"{a.url}/replace", json={"side": "b", "player": "captain"}))

    def play():
        while not stop.is_set():
            a.play(ahead("one"))
            a.do("undo")

    with ThreadPoolExecutor() as pool, closing(Store(place)) as store:
        playing = pool.submit(play)
        try:
            assert back_up(store, tmp_path / "backup") == 1
        finally:
            stop.set()
        playing.result()
    elsewhere = start(tmp_path / "elsewhere", key=KEY)
    assert restore(elsewhere.store, tmp_path / "backup", False) == (1, 0)
    copy = Seat(Guest(elsewhere, a.client.token), id)
    assert copy.board["ships"]["one"]["at"] == [60, 75 if copy.table["version"] % 2 else 60]
    assert ok(copy.client.get(f"{a.url}/room"))["versions"]["a"] == copy.table["version"]
    assert len(ok(copy.client.get(f"{a.url}/chat"))) == 1


@on_both_databases
def test_restoring_into_a_running_server_loses_nothing_unless_told_to(client, place, tmp_path):
    kept, deleted = Seat.duel(client, "movement"), Seat.duel(client, "movement")
    before = kept.stored(), deleted.stored()
    with closing(Store(place)) as store:
        back_up(store, tmp_path / "backup")
        later = kept.play(ahead("one"))["board"]
        client.delete(deleted.url)
        assert restore(store, tmp_path / "backup", False) == (1, 1)
        assert (kept.stored()["board"], deleted.stored()) == (later, before[1])
        assert restore(store, tmp_path / "backup", True) == (2, 0)
    assert kept.stored() == before[0]
    Seat(client, kept.table["id"]).play(ahead("three"))


def test_a_game_that_was_put_back_warns_that_its_dice_have_been_seen(client, place, tmp_path):
    room = f"/api/games/{ok(client.post('/api/games'))['id']}/room"
    with closing(Store(place)) as store:
        back_up(store, tmp_path / "backup")
        assert not ok(client.get(room))["dice_known"]
        restore(store, tmp_path / "backup", True)
    assert ok(client.get(room))["dice_known"]


def test_bad_files_are_named(client, tmp_path):
    (tmp_path / "notes").write_text("notes")
    for name in ("notes", "absent"):
        with pytest.raises(StorageFault, match=name):
            restore(client.store, tmp_path / name, True)
    with pytest.raises(StorageFault, match="itself"):
        back_up(client.store, tmp_path / "data" / "games.sqlite3")
