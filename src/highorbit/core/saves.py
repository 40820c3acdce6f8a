"""Saving a game and opening it again."""

from typing import Any, TypeVar

import msgspec

from highorbit.core.documents import convert, parse
from highorbit.core.game import Game
from highorbit.core.history import History
from highorbit.core.ruleset import Ruleset
from highorbit.core.run import Diverged
from highorbit.core.schema.errors import BadInput, Refused
from highorbit.core.schema.messages import Event
from highorbit.core.schema.record import FORMAT, VERSION, Entry, Save, Suspension

S = TypeVar("S")


def save_game(game: Game[S]) -> bytes:
    history = game.history
    if history is None:
        raise ValueError("a game without a history cannot be saved")
    save = Save(
        format="highorbit-game",
        version=VERSION,
        ruleset=game.ruleset.name(),
        setup=game.ruleset.dump_setup(game.state),
        opening=history.opening,
        state=history.latest,
        commands=history.commands,
        entries=history.entries,
        suspension=suspension_of(game),
        standing_orders=game.standing_orders,
        versions=game.versions,
    )
    return msgspec.json.encode(save)


def suspension_of(game: Game[S]) -> Suspension | None:
    pending = game.pending
    if pending is None:
        return None
    played = game.logged(pending.seat, pending.command, pending.answers, pending.forced)
    return Suspension(played, pending.question, pending.shown)


def is_save(document: dict[str, Any]) -> bool:
    return bool(document.get("format") == FORMAT)


def open_game(ruleset: Ruleset[S], data: bytes) -> Game[S]:
    return restore_game(ruleset, parse(data))


def restore_game(ruleset: Ruleset[S], document: dict[str, Any]) -> Game[S]:
    save = _read(document)
    if save.ruleset != ruleset.name():
        raise BadInput(f"ruleset: this is a game of {save.ruleset!r}, not {ruleset.name()!r}")
    state = ruleset.load(_set_up(ruleset, save), save.state)
    ruleset.check(state)
    game = Game(ruleset, state, _history(save))
    if save.suspension is not None:
        _resume(game, save.suspension)
    game.standing_orders = save.standing_orders
    game.versions = save.versions
    return game


def _read(document: dict[str, Any]) -> Save:
    if not is_save(document):
        raise BadInput(f"format: expected {FORMAT!r}, so this is not a saved game")
    version = document.get("version")
    if isinstance(version, int) and not 1 <= version <= VERSION:
        raise BadInput(f"version: this release reads saves up to version {VERSION}, not {version}; update High Orbit")
    return convert(document, Save)


def _set_up(ruleset: Ruleset[S], save: Save) -> S:
    try:
        return ruleset.load_setup(save.setup)
    except BadInput as error:
        raise BadInput(str(error) if str(error).startswith("setup") else f"setup: {error}") from None


def _history(save: Save) -> History:
    history = History(save.opening)
    history.extend(save.entries)
    if history.latest != save.state:
        raise BadInput("entries: their changes do not lead from `opening` to `state`")
    reached = 0
    for index, played in enumerate(save.commands):
        if not reached <= played.first_entry <= len(save.entries):
            raise BadInput(f"commands[{index}].first_entry: it is out of order or past the last entry")
        reached = played.first_entry
    history.commands = save.commands
    return history


def _resume(game: Game[S], suspension: Suspension) -> None:
    """Runs the suspended command again. If the rules now take it elsewhere, the game stays just before it."""
    played = suspension.played
    try:
        command = game.ruleset.read_command(played.command)
    except BadInput as error:
        raise BadInput(f"suspension.played.command: {error}") from None
    trial = Game(game.ruleset, game.state, History(game.ruleset.dump(game.state)))
    try:
        trial.attempt(played.seat, command, played.answers.copy(), played.forced)
    except (Diverged, Refused):
        trial.pending = None
    asked, saved = trial.question, suspension.question
    if (
        asked is not None
        and (asked.seat, asked.kind, asked.subject) == (saved.seat, saved.kind, saved.subject)
        and _rolls(trial.entries()) == _rolls(suspension.shown)
    ):
        game.attempt(played.seat, command, played.answers.copy(), played.forced)
    elif game.history is not None:
        text = "The rules have changed since this game was saved, so its unfinished command was taken back."
        game.history.extend([Entry(Event("notice", text))])


def _rolls(entries: list[Entry]) -> list[tuple[str, list[int], int]]:
    return [(roll.purpose, roll.dice, roll.need) for entry in entries for roll in entry.event.rolls]
