"""Reads a state by reflection, so that a comparison cannot forget the field that `copy()` or the record forgot."""

import msgspec

from highorbit.bombardment.schema.state import Theatre
from highorbit.gothic.battle import Battle, Setting
from highorbit.gothic.profile import Profile
from highorbit.gothic.registry import SPECIAL_RULES

SCALARS = (bool, int, float, str, type(None))


def fields(value):
    """The names of an object's attributes, in a compiled class too. A ship's `wake` is no part of its state."""
    names = [*getattr(value, "__mypyc_attrs__", ()), *getattr(value, "__dict__", ())]
    assert names, f"cannot see inside a {type(value).__name__}"
    return [name for name in names if not name.startswith("__") and name != "wake"]


def snapshot(value):
    """Everything that commands can change, as plain data that shares nothing with the state."""
    if isinstance(value, SCALARS):
        return value
    if isinstance(value, list | tuple):
        return [snapshot(item) for item in value]
    if isinstance(value, set | frozenset):
        return sorted(value)
    if isinstance(value, dict):
        return {key: snapshot(item) for key, item in value.items()}
    if isinstance(value, Theatre):
        return value.scale.name
    if isinstance(value, msgspec.Struct):
        return snapshot(msgspec.structs.asdict(value))
    if isinstance(value, Profile):
        return value.name
    if isinstance(value, Setting):
        return [value.scenario.id, value.width, value.height, value.fleets]
    parts = {name: snapshot(getattr(value, name)) for name in fields(value)}
    return parts | {"modules": modules_in_play(value)} if isinstance(value, Battle) else parts


def modules_in_play(battle):
    """Copies share a setting, which also holds the special rules of ships that joined only a later copy."""
    ids = [module.id for module in battle.setting.modules]
    return [id for id in ids if id not in SPECIAL_RULES or any(ship.has(id) for ship in battle.ships)]


def places(document, path=()):
    """The path of every value inside JSON data."""
    if isinstance(document, dict | list):
        for key, value in document.items() if isinstance(document, dict) else enumerate(document):
            yield (*path, key)
            yield from places(value, (*path, key))


DELETED = object()


def edited(document, path, value):
    """A copy of JSON data with one value replaced or DELETED."""
    result = document.copy()
    if len(path) > 1:
        result[path[0]] = edited(document[path[0]], path[1:], value)
    elif value is DELETED:
        del result[path[0]]
    else:
        result[path[0]] = value
    return result
