"""`highorbit ships` and `highorbit scenarios`."""

import msgspec

from highorbit.cli import bombardment
from highorbit.cli.layout import say, show_table
from highorbit.cli.text import print_json
from highorbit.gothic.classes import EARNED, common_options, ship_classes
from highorbit.gothic.hooks import Scenario
from highorbit.gothic.muster import why_not_playable
from highorbit.gothic.registry import scenarios
from highorbit.gothic.schema.setup import ClassData, OptionData, WeaponData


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
    say("Commanders and common options", "bold")
    sold = [option for option in common_options() if option.group not in ("scenario", "sub-plot", *EARNED)]
    show_table(["Id", "Option", ">Points", "For"], map(_option, sold))
    if any(why_not_playable(data) for data in classes):
        say("* has rules that are not refereed yet, so it cannot join a fleet.", "dim")


def list_scenarios(as_json: bool) -> None:
    found = scenarios().values()
    if as_json:
        print_json([*[_scenario(one) for one in found], bombardment.card()])
        return
    rows = [(one.id, [one.name, one.summary], [one.forces, *_choices(one)], _sizes(one)) for one in found]
    show_table(["Id", "Scenario", "Forces and options", ">Sizes"], [*rows, bombardment.row()])
    say("* is the size without --points.", "dim")


def _scenario(one: Scenario) -> dict[str, object]:
    card = {"id": one.id, "name": one.name, "summary": one.summary, "forces": one.forces}
    options = {choice.id: choice.values for choice in one.choices}
    return card | {"sizes": one.sizes, "size": one.size, "turns": one.turns, "options": options}


def _sizes(one: Scenario) -> list[str]:
    return [f"{'*' if size == one.size else ''}{size}" for size in one.sizes]


def _choices(one: Scenario) -> list[str]:
    return [f"{choice.id}={' | '.join(choice.values)}" for choice in one.choices]


def _option(option: OptionData) -> list[object]:
    only = option.only
    limits = [*only.factions, *only.classes, *(category.replace("-", " ") for category in only.categories)]
    limits += [f"carrying {only.launches}"] if only.launches else []
    limits += [f"with {' or '.join(option.requires)}"] if option.requires else []
    cost = f"{option.points_per_bay} a bay" if option.points_per_bay else option.points
    return [option.id, option.name, cost, ", ".join(limits)]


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
    return f"{weapon.mount} {weapon.kind.replace('-', ' ')} {weapon.rating}{reach}"
