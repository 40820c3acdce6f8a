"""The stored matches, with those in play kept open in memory."""

import time
from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from threading import Lock
from typing import Any, TypeVar
from weakref import WeakValueDictionary

import msgspec

from highorbit.core.schema.errors import BadInput
from highorbit.server.callers import caller
from highorbit.server.company import Head
from highorbit.server.errors import Forbidden, NotFound, Repeated
from highorbit.server.hosting import Hosting
from highorbit.server.journal import first_page, next_page, read_pages
from highorbit.server.kinds import Kind
from highorbit.server.match import Match
from highorbit.server.schema import GameSummary
from highorbit.server.storage import Store

S = TypeVar("S")

KEPT_OPEN = 256
# A retry from further back is refused as stale.
REQUESTS_KEPT = 16
AWAY_AFTER = 60.0


class Matches:
    def __init__(self, store: Store, kinds: Iterable[Kind[Any, Any]], hosting: Hosting | None = None) -> None:
        self.store = store
        self.hosting = hosting or Hosting()
        # Called after each write, with the seats that the game waited for before it.
        self.observers: list[Callable[[Head, list[str]], None]] = []
        self.on_deletion: list[Callable[[Head], None]] = []
        self._kinds = {kind.ruleset.name(): kind for kind in kinds}
        self._open: OrderedDict[str, Match[Any]] = OrderedDict()
        self._locks: WeakValueDictionary[str, Lock] = WeakValueDictionary()
        self._guard = Lock()

    def kind(self, ruleset: str) -> Kind[Any, Any]:
        if ruleset not in self._kinds:
            raise BadInput(f"ruleset: this release plays {', '.join(self._kinds)}, not {ruleset!r}")
        return self._kinds[ruleset]

    def add(self, match: Match[Any]) -> GameSummary:
        """A repeated request gets the game that it made the first time."""
        request = caller().take_request()
        with self._lock(request or match.id):
            if request and (made := self.store.made_by(request)):
                return made.summary
            if self.store.count() >= self.hosting.most_games:
                raise Forbidden(f"This server keeps at most {self.hosting.most_games} games. Delete some first.")
            return self._write(match, first_page(match.game), [], request)

    def delete(self, game_id: str) -> None:
        with self._lock(game_id):
            head = self.store.head(game_id)
            self.store.delete(game_id)
            self._take(game_id)
        for observer in self.on_deletion:
            observer(head)

    @contextmanager
    def reading(self, game_id: str, kind: Kind[S, Any] | None = None) -> Iterator[Match[S]]:
        with self._lock(game_id):
            match = self._take_current(game_id)
            self._keep(match)
            yield _of_kind(match, kind)

    @contextmanager
    def changing(self, game_id: str, kind: Kind[S, Any] | None = None) -> Iterator[Match[S]]:
        """Stores the match when the block ends. After any failure it is as it was last stored."""
        with self._lock(game_id):
            match = self._take_current(game_id)
            play, rest, waited = _play(match), _rest(match), match.game.waiting()
            request = caller().take_request()
            try:
                if request in match.company.requests:
                    raise Repeated
                yield _of_kind(match, kind)
            except Exception:
                if (_play(match), _rest(match)) == (play, rest):
                    self._keep(match)
                raise
            played = _play(match) != play
            if played or _rest(match) != rest:
                if request:
                    match.company.requests = [*match.company.requests, request][-REQUESTS_KEPT:]
                self._write(match, next_page(match.game) if played else None, waited)
            self._keep(match)

    def last_seen(self, game_id: str, acted: dict[str, float]) -> dict[str, float]:
        """When each seat last acted or had the table in view."""
        seen = self.store.attendance(game_id)
        return {seat: max(seen.get(seat, 0), acted.get(seat, 0)) for seat in seen | acted}

    def is_away(self, game_id: str, acted: dict[str, float], seat: str) -> bool:
        return time.time() - self.last_seen(game_id, acted).get(seat, 0) > AWAY_AFTER

    def _write(self, match: Match[Any], page: bytes | None, waited: list[str], request: str = "") -> GameSummary:
        match.take_stock()
        company = msgspec.json.decode(msgspec.json.encode(match.company), type=type(match.company))
        head = Head(match.summary(), match.revision + 1, match.bot_seed, company, match.parent, match.parent_tokens)
        self.store.write(head, page, match.said, request)
        match.revision, match.said = head.revision, []
        for observer in self.observers:
            observer(head, waited)
        return head.summary

    def _take_current(self, game_id: str) -> Match[Any]:
        match, head = self._take(game_id), caller().head
        if match is not None and (head is None or (head.summary.id, head.revision) != (game_id, match.revision)):
            head = self.store.head(game_id)
        # Another server on the same database may have played on.
        if match is None or head is None or head.revision != match.revision:
            head, pages = self.store.read(game_id)
            kind, summary = self.kind(head.summary.ruleset), head.summary
            game = read_pages(kind.ruleset, pages)
            match = Match(kind, game_id, summary.name, summary.players, head.bot_seed, game, head.revision)
            match.company, match.parent, match.is_away = head.company, head.parent, self.is_away
        match.parent_tokens = head.parent_tokens
        return match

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


def _play(match: Match[Any]) -> tuple[object, ...]:
    """Differs after any change to the game itself."""
    game = match.game
    return dict(game.versions), game.pending, game.standing_orders, len(game.entries())


def _rest(match: Match[Any]) -> bytes:
    return msgspec.json.encode((match.name, match.players, match.company))


def _of_kind(match: Match[Any], kind: Kind[S, Any] | None) -> Match[S]:
    if kind is not None and match.kind is not kind:
        raise NotFound
    return match
