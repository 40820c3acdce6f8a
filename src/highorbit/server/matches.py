"""The stored matches, with the latest few kept open in memory."""

from collections import OrderedDict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from threading import Lock
from typing import Any, TypeVar
from weakref import WeakValueDictionary

import msgspec

from highorbit.core.saves import restore_game, save_game
from highorbit.core.schema.errors import BadInput
from highorbit.server.errors import NotFound
from highorbit.server.kinds import Kind
from highorbit.server.match import Match
from highorbit.server.schema import GameSummary
from highorbit.server.storage import Store, Stored

S = TypeVar("S")

KEPT_OPEN = 16


class Matches:
    def __init__(self, store: Store, kinds: Iterable[Kind[Any, Any]]) -> None:
        self.store = store
        self._kinds = {kind.ruleset.name(): kind for kind in kinds}
        self._open: OrderedDict[str, Match[Any]] = OrderedDict()
        self._locks: WeakValueDictionary[str, Lock] = WeakValueDictionary()
        self._guard = Lock()

    def kind(self, ruleset: str) -> Kind[Any, Any]:
        if ruleset not in self._kinds:
            raise BadInput(f"ruleset: this release plays {', '.join(self._kinds)}, not {ruleset!r}")
        return self._kinds[ruleset]

    def add(self, match: Match[Any]) -> GameSummary:
        return self._write(match)

    def delete(self, game_id: str) -> None:
        with self._lock(game_id):
            self.store.delete(game_id)
            self._take(game_id)

    @contextmanager
    def reading(self, game_id: str, kind: Kind[S, Any] | None = None) -> Iterator[Match[S]]:
        with self._lock(game_id):
            match = _of_kind(self._take_current(game_id), kind)
            self._keep(match)
            yield match

    @contextmanager
    def changing(self, game_id: str, kind: Kind[S, Any] | None = None) -> Iterator[Match[S]]:
        """Stores the match when the block ends. After any failure it is read again, as it was last stored."""
        with self._lock(game_id):
            match = _of_kind(self._take_current(game_id), kind)
            yield match
            self._write(match)
            self._keep(match)

    def _write(self, match: Match[Any]) -> GameSummary:
        stored = Stored(match.summary(), match.revision + 1, match.bot_seed, save_game(match.game))
        self.store.write(stored)
        match.revision = stored.revision
        return stored.summary

    def _take_current(self, game_id: str) -> Match[Any]:
        match = self._take(game_id)
        # Another server on the same folder may have played on.
        if match is not None and match.revision == self.store.revision(game_id):
            return match
        stored = self.store.read(game_id)
        kind = self.kind(stored.summary.ruleset)
        game = restore_game(kind.ruleset, msgspec.json.decode(stored.save))
        return Match(kind, game_id, stored.summary.name, stored.summary.players, stored.bot_seed, game, stored.revision)

    def _take(self, game_id: str) -> Match[Any] | None:
        with self._guard:
            return self._open.pop(game_id, None)

    def _keep(self, match: Match[Any]) -> None:
        with self._guard:
            self._open[match.id] = match
            if len(self._open) > KEPT_OPEN:
                self._open.popitem(last=False)

    def _lock(self, game_id: str) -> Lock:
        with self._guard:
            return self._locks.setdefault(game_id, Lock())


def _of_kind(match: Match[Any], kind: Kind[S, Any] | None) -> Match[S]:
    if kind is not None and match.kind is not kind:
        raise NotFound
    return match
