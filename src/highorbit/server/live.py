"""Live updates. A socket tells a browser which of its games have news, and the browser fetches that by HTTP.

Each connection starts with the whole truth, so one that was dropped has nothing to replay.
"""

import asyncio
import logging
import random
import time
from contextlib import suppress
from threading import Event, Lock, Thread
from typing import Any

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.websockets import WebSocket, WebSocketDisconnect

from highorbit.server import limits
from highorbit.server.company import Head
from highorbit.server.errors import Failure, TooMany
from highorbit.server.match import Match
from highorbit.server.matches import Matches
from highorbit.server.room_schema import Hello, News, Room
from highorbit.server.rooms import all_opened, opened
from highorbit.server.storage import CHANNEL

# Each beat records presence, shows the browser that the line is alive, and finds changes that nobody announced.
BEAT = 20.0
_HELLO_WITHIN = 10.0
_EVERY_GAME = ""
_POLICY, _TRY_LATER = 1008, 1013


class Listener:
    def __init__(self, hello: Hello, host: bool) -> None:
        self.hello = hello
        self.host = host
        self.watching: set[str] = set()
        self.loop = asyncio.get_running_loop()
        self.awake = asyncio.Event()
        # With a game's new head, if that is all that there is to know.
        self.changed: dict[str, Head | None] = {}
        self.sent: dict[str, Room] = {}
        self.next_beat = 0.0

    def tell(self, game_id: str, head: Head | None) -> None:
        self.changed[game_id] = None if game_id in self.changed else head
        self.awake.set()


class Live:
    def __init__(self, matches: Matches) -> None:
        self.matches = matches
        self.store = matches.store
        self._throttle = limits.Throttle()
        # By the game that they watch, or `_EVERY_GAME`.
        self._listeners: dict[str, set[Listener]] = {}
        self._sockets = 0
        self._lock = Lock()
        self._stopped = Event()
        matches.observers.append(self._written)
        matches.on_deletion.append(self._deleted)

    def start(self) -> None:
        if not self.store.sqlite:
            Thread(target=self._relay, daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()

    async def serve(self, socket: WebSocket) -> None:
        await socket.accept()
        self._sockets += 1
        try:
            with suppress(WebSocketDisconnect):
                try:
                    if self._sockets > limits.MOST_SOCKETS:
                        raise TooMany(f"The limit is {limits.MOST_SOCKETS} connections.")
                    await self._converse(socket)
                except (msgspec.DecodeError, RecursionError, TimeoutError):
                    await socket.close(_POLICY, "Expected a Hello.")
                except Failure as failure:
                    await socket.close(_TRY_LATER, str(failure) if isinstance(failure, TooMany) else "")
        finally:
            self._sockets -= 1

    async def _converse(self, socket: WebSocket) -> None:
        hello = await asyncio.wait_for(self._hello(socket), _HELLO_WITHIN)
        listener = Listener(hello, self.matches.hosting.is_host(hello.key))
        self._enrol(listener)
        tasks = [asyncio.create_task(job(socket, listener)) for job in (self._hear, self._speak)]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            await asyncio.gather(*done)
        finally:
            for task in tasks:
                task.cancel()
            self._watch(listener, set())

    def _enrol(self, listener: Listener) -> None:
        self._watch(listener, {_EVERY_GAME} if listener.host else set(listener.hello.tokens) - {_EVERY_GAME})

    def _watch(self, listener: Listener, games: set[str]) -> None:
        with self._lock:
            for game_id in listener.watching - games:
                self._listeners[game_id].remove(listener)
                if not self._listeners[game_id]:
                    del self._listeners[game_id]
            for game_id in games:
                self._listeners.setdefault(game_id, set()).add(listener)
        listener.watching = games

    async def _hello(self, socket: WebSocket) -> Hello:
        message = await socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        self._throttle.spend(str(socket.client), limits.HELLOS)
        return msgspec.json.decode(message.get("text") or "", type=Hello)

    async def _hear(self, socket: WebSocket, listener: Listener) -> None:
        while True:
            listener.hello = await self._hello(socket)
            listener.host, listener.next_beat = self.matches.hosting.is_host(listener.hello.key), 0.0
            self._enrol(listener)
            listener.awake.set()

    async def _speak(self, socket: WebSocket, listener: Listener) -> None:
        while True:
            listener.awake.clear()
            changed, listener.changed = listener.changed, {}
            beat = time.monotonic() >= listener.next_beat
            if beat:
                # Sockets that reconnect together after a restart must not beat together.
                listener.next_beat = time.monotonic() + BEAT * random.uniform(0.7, 1.0)
            heads = [head for head in changed.values() if head]
            if not beat and len(heads) == len(changed):
                news = self._news(listener, set(changed), heads)
            else:
                news = await run_in_threadpool(self._news, listener, None if beat else set(changed))
            if beat or news.rooms or news.closed:
                await socket.send_text(msgspec.json.encode(news).decode())
            with suppress(TimeoutError):
                await asyncio.wait_for(listener.awake.wait(), max(0, listener.next_beat - time.monotonic()))

    def _news(self, listener: Listener, changed: set[str] | None, heads: list[Head] | None = None) -> News:
        """With the `heads` of the changed games, it needs no database."""
        hello, sent = listener.hello, listener.sent
        if changed is None:
            rooms = all_opened(self.store, listener.host, hello.tokens)
            if hello.at:
                rooms |= opened(self.store.families([hello.at]), listener.host, hello.tokens)
            if hello.at in rooms:
                self._attend(rooms[hello.at])
            examined = set(sent)
        else:
            heads = self.store.families(changed) if heads is None else heads
            rooms = opened(heads, listener.host, hello.tokens)
            examined = changed | {head.summary.id for head in heads}
        closed = [game_id for game_id in examined if game_id in sent and game_id not in rooms]
        fresh = [room for game_id, room in rooms.items() if _differs(room, sent.get(game_id))]
        listener.sent = {game_id: room for game_id, room in sent.items() if game_id not in closed} | rooms
        return News(fresh, closed)

    def _attend(self, room: Room) -> None:
        """Also answers a reaction that was put to someone who has since gone."""
        game_id = room.game.id
        if room.seats and room.game.result is None:
            self.store.attend(game_id, room.seats)
            company = self.store.head(game_id).company
            if company.reacting and self.matches.is_away(game_id, company.acted, company.reacting):
                match: Match[Any]
                with suppress(Failure), self.matches.changing(game_id) as match:
                    if match.answer_for_absent():
                        match.play_on()

    def _written(self, head: Head, waited: list[str]) -> None:
        alone = not (head.parent or self.matches.kind(head.summary.ruleset).has_children)
        self._wake(head.summary.id, head if alone else None)
        if head.parent:
            self._wake(head.parent)

    def _deleted(self, head: Head) -> None:
        for game_id in filter(None, (head.summary.id, head.parent)):
            self._wake(game_id)

    def _wake(self, game_id: str, head: Head | None = None) -> None:
        with self._lock:
            listeners = [*self._listeners.get(game_id, ()), *self._listeners.get(_EVERY_GAME, ())]
        for listener in listeners:
            listener.loop.call_soon_threadsafe(listener.tell, game_id, head)

    def _relay(self) -> None:
        """Passes on what the other servers write."""
        import psycopg

        address = self.store.url.render_as_string(hide_password=False)
        while not self._stopped.is_set():
            try:
                with psycopg.connect(address, autocommit=True) as connection:
                    connection.execute(f"LISTEN {CHANNEL}")
                    while not self._stopped.is_set():
                        for notice in connection.notifies(timeout=1):
                            self._wake(notice.payload)
            except psycopg.Error as error:
                logging.getLogger("highorbit").warning("Lost the other servers' updates: %s", error)
                self._stopped.wait(5)


def _differs(room: Room, before: Room | None) -> bool:
    """The time alone is no news: it would tell that somebody has done something in secret."""
    if before is None:
        return True
    game = msgspec.structs.replace(room.game, updated=before.game.updated)
    return msgspec.structs.replace(room, game=game) != before
