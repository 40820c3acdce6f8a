"""`highorbit ships` and `highorbit scenarios`."""

import msgspec

from highorbit.cli.layout import say, show_table
from highorbit.cli.text import print_json
from highorbit.gothic.classes import ship_classes
from highorbit.gothic.muster import why_not_playable
from highorbit.gothic.registry import scenarios
from highorbit.gothic.schema.setup import ClassData, WeaponData


def list_ships(as_json: bool) -> None:
    classes = ship_classes()
    if as_json:
        print_json([msgspec.to_builtins(data) | {"playable": why_not_playable(data) is None} for data in classes])
        return
    for faction in dict.fromkeys(data.faction for data in classes):
        say(faction.title(), "bold")
        headings = ["Class", ">Points", ">Hits", ">Shields", ">Turrets", "Weapons"]
        show_table(headings, [_row(data) for data in classes if data.faction == faction])
        say()
    if any(why_not_playable(data) for data in classes):
        say("* has rules that are not refereed yet, so it cannot join a fleet.", "dim")


def list_scenarios(as_json: bool) -> None:
    found = scenarios().values()
    if as_json:
        print_json([{"id": one.id, "name": one.name, "summary": one.summary, "forces": one.forces} for one in found])
    else:
        show_table(["Id", "Scenario", "Forces"], [(one.id, [one.name, one.summary], one.forces) for one in found])


def _row(data: ClassData) -> list[object]:
    name = [data.name + ("*" if why_not_playable(data) else ""), f"  {(data.category or data.type).replace('-', ' ')}"]
    options = [f"option: {option.id} {option.points:+d}" for option in data.options]
    return [
        name,
        data.points,
        data.hits,
        data.shields,
        data.turrets,
        [_weapon(weapon) for weapon in data.weapons] + options,
    ]


def _weapon(weapon: WeaponData) -> str:
    reach = f", {weapon.range:g} cm" if weapon.range else ""
    return f"{weapon.mount} {weapon.kind.replace('-', ' ')} {weapon.strength}{reach}"
