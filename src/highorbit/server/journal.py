"""A game as it is stored: one saved game, then a page for each change. No page is ever rewritten."""

from typing import Any, TypeVar

import msgspec

from highorbit.core.changes import patched
from highorbit.core.game import Game
from highorbit.core.ruleset import Ruleset
from highorbit.core.saves import restore_game, save_game, suspension_of

S = TypeVar("S")


def first_page(game: Game[S]) -> bytes:
    assert game.history is not None
    _mark_stored(game, len(game.history.commands), len(game.history.entries))
    return save_game(game)


def next_page(game: Game[S]) -> bytes:
    """What has happened since the last page. After an undo, `kept` is less than that page left."""
    history = game.history
    assert history is not None
    page = {
        "kept": {"commands": history.stored_commands, "entries": history.stored_entries},
        "commands": history.commands[history.stored_commands :],
        "entries": history.entries[history.stored_entries :],
        "suspension": suspension_of(game),
        "standing_orders": game.standing_orders,
        "versions": game.versions,
    }
    _mark_stored(game, len(history.commands), len(history.entries))
    return msgspec.json.encode(page)


def read_pages(ruleset: Ruleset[S], pages: list[bytes]) -> Game[S]:
    save: dict[str, Any] = msgspec.json.decode(pages[0])
    for page in map(msgspec.json.decode, pages[1:]):
        for part, kept in page.pop("kept").items():
            save[part][kept:] = page.pop(part)
        save |= page
    save["state"] = save["opening"]
    for entry in save["entries"]:
        save["state"] = patched(save["state"], entry["changes"])
    game = restore_game(ruleset, save)
    _mark_stored(game, len(save["commands"]), len(save["entries"]))
    return game


def _mark_stored(game: Game[S], commands: int, entries: int) -> None:
    assert game.history is not None
    game.history.stored_commands, game.history.stored_entries = commands, entries
