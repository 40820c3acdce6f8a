"""Kills a real server under load, and fills its disk: `python -m tests.server.ordeals FOLDER`.

Servers are forked, since importing one takes longer than all else. That needs a process without pytest's threads.
"""

import gc
import os
import random
import resource
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from threading import Semaphore

import httpx
import uvicorn
from fastapi.testclient import TestClient

from highorbit.server.app import create_app
from highorbit.server.serving import listen
from highorbit.server.storage import Store
from tests.server.seat import Seat, ahead, ok

KILLS = 50
FLEETS = {side: {"ships": [{"class": "Lunar"}]} for side in "ab"}


def warm_up(folder):
    with closing(Store(folder / "warm")) as store, TestClient(create_app(store), base_url="http://127.0.0.1") as client:
        Seat.new(client, fleets=FLEETS).deploy()
        shuffle(Seat.duel(client, "movement"))
    uvicorn.Config(create_app).load()
    gc.freeze()


@contextmanager
def server(folder, client):
    with listen(0) as listener:
        client.base_url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        pid = os.fork()
        if pid == 0:
            try:
                uvicorn.Server(uvicorn.Config(create_app(Store(folder)), log_level="error")).run([listener])
            finally:
                os._exit(1)
    try:
        yield pid
    finally:
        os.kill(pid, signal.SIGKILL)
        os.waitpid(pid, 0)


def shuffle(seat):
    """A quick write, whose outcome follows from the version."""
    version = seat.table["version"]
    return seat.send("undo") if version % 2 else seat.send("commands", command=ahead("one", 13 + version % 10))


def reopen(seat, battle):
    """At most one request was under way. It may have been stored, and everything before it must have been."""
    now = Seat(seat.client, seat.table["id"])
    version, acknowledged = now.table["version"], seat.table["version"]
    assert version >= acknowledged
    if version == acknowledged:
        assert (now.board, now.events) == (seat.board, seat.events)
    elif battle:
        assert now.events[: len(seat.events) - 1] == seat.events[:-1]
    else:
        assert version == acknowledged + 1
        assert now.board["ships"]["one"]["at"][1] == (73 + acknowledged % 10 if version % 2 else 60)
    return now


def load(seat, battle, replies):
    count = 0
    with suppress(httpx.TransportError):
        while not seat.table["result"]:
            seat.play_phase() if battle else seat.take(shuffle(seat))
            count += 1
            replies.release()
    return count


def kills(folder, client):
    chance, seats, battles, acknowledged = random.Random(1), [], (True, False, False), 0
    for round in range(KILLS):
        with server(folder, client) as pid, ThreadPoolExecutor() as pool:
            seats = list(map(reopen, seats, battles))
            if round % 10 == 0:
                seats = [Seat.new(client, fleets=FLEETS), Seat.duel(client, "movement"), Seat.duel(client, "movement")]
            replies = Semaphore(0)
            counts = pool.map(partial(load, replies=replies), seats, battles)
            # Counting replies gives a slow machine as much load as a fast one.
            for _ in range(chance.randint(1, 6)):
                replies.acquire(timeout=10)
            time.sleep(chance.uniform(0, 0.02))
            os.kill(pid, signal.SIGKILL)
        acknowledged += sum(counts)
    with server(folder, client):
        list(map(reopen, seats, battles))
        for game in ok(client.get("/api/games")):
            ok(client.get(f"/api/games/{game['id']}?patches=false"))
    assert acknowledged >= KILLS
    print(f"{acknowledged} acknowledged changes survived {KILLS} kills")


def full_disk(folder, client):
    with server(folder, client) as pid:
        seat = Seat.duel(client, "movement")
        room = max(file.stat().st_size for file in folder.glob("games*")) + 100_000
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (room, resource.RLIM_INFINITY))
        while (response := shuffle(seat)).status_code == 200:
            seat.take(response)
        assert response.status_code == 503 and "nothing was changed" in response.json()["message"]
        assert seat.stored()["version"] == seat.table["version"] > 0
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        seat.take(shuffle(seat))
    with server(folder, client):
        assert reopen(seat, False).table["version"] == seat.table["version"]
    print("a full disk lost nothing")


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    warm_up(folder)
    with httpx.Client(timeout=60, trust_env=False) as client:
        kills(folder / "kills", client)
        full_disk(folder / "full", client)
