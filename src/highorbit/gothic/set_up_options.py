"""The choices in `Setup.options` that every scenario reads."""

from typing import Final

from highorbit.core.names import slug
from highorbit.core.schema.errors import BadInput
from highorbit.gothic.battle import Battle

_MOST: Final = {"points": 20_000, "turn-limit": 1000, "defences-destroyed": 1000, "defences-worth": 2}


def number(battle: Battle, key: str) -> int:
    """The option's value, or 0 if it is not given."""
    text = battle.setting.options.get(key, "").strip().replace(",", "")
    if not text:
        return 0
    if not (text.isdecimal() and len(text) < 9 and 1 <= int(text) <= _MOST[key]):
        raise BadInput(f"options.{key}: it must be a whole number from 1 to {_MOST[key]}")
    return int(text)


def game_length(battle: Battle) -> int:
    """The battle's length in turns, or 0 if it has none."""
    return number(battle, "turn-limit") or battle.setting.scenario.turns


def chosen(battle: Battle, key: str, value: str) -> bool:
    given = battle.setting.options.get(key)
    return given is not None and slug(given) == value


def check_options(battle: Battle) -> None:
    for key in _MOST:
        number(battle, key)
    for choice in [choice for module in battle.setting.modules for choice in module.choices]:
        if slug(battle.setting.options.get(choice.id, choice.values[0])) not in choice.values:
            raise BadInput(f"options.{choice.id}: choose from {', '.join(choice.values)}")
