"""A position as the lab's page shows it."""

import msgspec

from highorbit.core.documents import parse
from highorbit.core.schema.errors import Refused
from highorbit.core.schema.messages import Answer
from highorbit.gothic.battle import Battle
from highorbit.gothic.formation import unit_name, units
from highorbit.gothic.positions import position_game, read_position
from highorbit.gothic.schema.any_command import AnyCommand
from highorbit.gothic.schema.shooting import Fire
from highorbit.gothic.table.board import board
from highorbit.gothic.table.hints import hint_for
from highorbit.gothic.table.shots import Shots
from highorbit.server.lab.schema import OpenShot, Study, WordedCommand


def study(file: bytes) -> Study:
    position = read_position(parse(file))
    battle = position_game(position, record=False).state
    commands = [WordedCommand(command, in_words(battle, command)) for command in position.commands]
    return Study(msgspec.json.encode(position).decode(), board(battle), commands, _shots(battle))


def in_words(battle: Battle, command: AnyCommand) -> str:
    if isinstance(command, Answer):
        return f"Answer “{command.choice}”."
    try:
        text = hint_for(battle, command, None).text
    except Refused:
        # It names a piece that is not there yet, or never will be, which playing it will show.
        return f"{str(command.__struct_config__.tag).replace('-', ' ').capitalize()}."
    if isinstance(command, Fire) and command.weapon != "all":
        return f"{text.removesuffix('.')} with {command.weapon.replace('-', ' ')}."
    return text


def _shots(battle: Battle) -> list[OpenShot]:
    """A squadron fires as one, so its shot at each ship is listed once."""
    found = []
    for unit in units(battle, battle.acting_side) if battle.phase == "shooting" else []:
        shots = Shots(battle, unit)
        by_target: dict[str, OpenShot] = {}
        for ship in unit:
            for shot in shots.ahead(ship):
                if shot.ban is None:
                    by_target.setdefault(shot.target, OpenShot(ship.id, unit_name(unit), shot))
        found += sorted(by_target.values(), key=lambda each: -each.shot.expected)
    return found
