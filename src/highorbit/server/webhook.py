"""Tells the host's webhook when a shared game starts to wait for someone who is away."""

import html
import logging
import time
from contextlib import suppress
from http.client import HTTPException
from queue import Full, Queue
from threading import Thread
from urllib.request import Request, urlopen

import msgspec

from highorbit.server import matches
from highorbit.server.company import Head
from highorbit.server.errors import Failure, NotFound
from highorbit.server.matches import Matches
from highorbit.server.schema import PERSON

_BACKLOG = 1000
_TIMEOUT = 10

# When to look whether the seat is away, the game's id, and the seat.
_Turn = tuple[float, str, str]


class Webhook:
    """It posts from threads of its own, so a slow receiver never delays a game."""

    def __init__(self, matches: Matches) -> None:
        self.matches = matches
        self._turns: Queue[_Turn] = Queue(_BACKLOG)
        self._second_looks: Queue[_Turn] = Queue(_BACKLOG)
        matches.observers.append(self._written)
        for queue in (self._turns, self._second_looks):
            Thread(target=self._deliver, args=(queue,), daemon=True).start()

    def _written(self, head: Head, waited: list[str]) -> None:
        for seat in head.summary.waiting if head.tokens() else []:
            if seat not in waited and head.summary.players[seat] == PERSON:
                with suppress(Full):
                    self._turns.put_nowait((time.time(), head.summary.id, seat))

    def _deliver(self, queue: Queue[_Turn]) -> None:
        while True:
            due, game_id, seat = queue.get()
            time.sleep(max(0, due - time.time()))
            try:
                with suppress(NotFound, Full):
                    head = self.matches.store.head(game_id)
                    if seat not in head.summary.waiting or head.summary.players[seat] != PERSON:
                        continue
                    if self.matches.is_away(game_id, head.company.acted, seat):
                        self._post(head, seat)
                    elif queue is self._turns:
                        # Someone who has only just left still counts as present, and would never be told.
                        self._second_looks.put_nowait((due + matches.AWAY_AFTER, game_id, seat))
            except (OSError, HTTPException, ValueError, Failure) as error:
                # The address is a secret, and some errors quote it.
                logging.getLogger("highorbit").warning("The webhook failed: %s", getattr(error, "code", type(error)))

    def _post(self, head: Head, seat: str) -> None:
        game, hosting = head.summary, self.matches.hosting
        link = f"{hosting.address}/#/join/{game.id}" if hosting.address else ""
        words = f"{game.name}, turn {game.turn}: waiting for {game.fleets.get(seat, seat)}."
        body = {
            "game": game.id,
            "name": game.name,
            "seat": seat,
            "turn": game.turn,
            "link": link,
            # Discord reads `content` and Slack `text`. In neither may a game's name summon everybody.
            "content": f"{words} {link}".strip(),
            "allowed_mentions": {"parse": []},
            "text": f"{html.escape(words, quote=False)} {link}".strip(),
        }
        headers = {"Content-Type": "application/json", "User-Agent": "highorbit"}
        urlopen(Request(hosting.webhook, msgspec.json.encode(body), headers), timeout=_TIMEOUT).close()
