"""The stored matches, with the latest few kept open in memory."""

from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock
from weakref import WeakValueDictionary

import msgspec

from highorbit.core.saves import restore_game, save_game
from highorbit.gothic.rules import RULES
from highorbit.server.match import Match
from highorbit.server.schema import GameSummary
from highorbit.server.storage import Store, Stored
from highorbit.server.tables import summary

KEPT_OPEN = 16


class Matches:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._open: OrderedDict[str, Match] = OrderedDict()
        self._locks: WeakValueDictionary[str, Lock] = WeakValueDictionary()
        self._guard = Lock()

    def add(self, match: Match) -> GameSummary:
        return self._write(match)

    def delete(self, game_id: str) -> None:
        with self._lock(game_id):
            self.store.delete(game_id)
            self._take(game_id)

    @contextmanager
    def reading(self, game_id: str) -> Iterator[Match]:
        with self._lock(game_id):
            match = self._take_current(game_id)
            self._keep(match)
            yield match

    @contextmanager
    def changing(self, game_id: str) -> Iterator[Match]:
        """Stores the match when the block ends. After any failure it is read again, as it was last stored."""
        with self._lock(game_id):
            match = self._take_current(game_id)
            yield match
            self._write(match)
            self._keep(match)

    def _write(self, match: Match) -> GameSummary:
        stored = Stored(summary(match), match.revision + 1, match.bot_seed, save_game(match.game))
        self.store.write(stored)
        match.revision = stored.revision
        return stored.summary

    def _take_current(self, game_id: str) -> Match:
        match = self._take(game_id)
        # Another server on the same folder may have played on.
        if match is not None and match.revision == self.store.revision(game_id):
            return match
        stored = self.store.read(game_id)
        game = restore_game(RULES, msgspec.json.decode(stored.save))
        return Match(game_id, stored.summary.name, stored.summary.players, stored.bot_seed, game, stored.revision)

    def _take(self, game_id: str) -> Match | None:
        with self._guard:
            return self._open.pop(game_id, None)

    def _keep(self, match: Match) -> None:
        with self._guard:
            self._open[match.id] = match
            if len(self._open) > KEPT_OPEN:
                self._open.popitem(last=False)

    def _lock(self, game_id: str) -> Lock:
        with self._guard:
            return self._locks.setdefault(game_id, Lock())
