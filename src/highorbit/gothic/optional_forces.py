"""What the optional rules of a battle make of its ship classes and its fleets."""

from collections.abc import Sequence

from highorbit.core.schema.errors import BadInput
from highorbit.gothic.battle import SIDES, Battle
from highorbit.gothic.classes import find_class
from highorbit.gothic.hooks import Scenario
from highorbit.gothic.profile import Profile
from highorbit.gothic.registry import find_rule
from highorbit.gothic.schema.house_rules import Shortfall
from highorbit.gothic.schema.setup import ClassData
from highorbit.gothic.shipyard import Shipyard


def adjusted_class(scenario: str, rules: list[str], data: ClassData) -> ClassData:
    for name in rules:
        data = find_rule(name).adjust_class(scenario, data)
    return data


def adjusted_shipyard(scenario: Scenario, rules: list[str], shipyard: Shipyard) -> Shipyard:
    return Shipyard([adjusted_class(scenario.id, rules, data) for data in shipyard.classes.values()], shipyard.common)


def adjusted_profile(scenario: str, rules: list[str], profile: Profile, own: Sequence[ClassData] = ()) -> Profile:
    """A ship of a fleet that has yet to join a battle."""
    plain = find_class(profile.name, own)
    data = adjusted_class(scenario, rules, plain)
    if data is plain:
        return profile
    common = [option for option in profile.fitted if option not in data.options]
    return Shipyard([data], common).profile(data.name, profile.options)


def shortfalls(scenario: str, rules: list[str], ships: list[Profile]) -> list[Shortfall]:
    """All that stops the fleet from playing under just those rules. The ships have been adjusted already."""
    modules = [find_rule(name) for name in rules]
    found: list[Shortfall] = []
    for ship in ships:
        for option in ship.fitted:
            if option.rule and find_rule(option.rule) not in modules:
                rule = f"{find_rule(option.rule).name} ({option.rule})"
                found.append(Shortfall(f"the {ship.name}'s option {option.name} needs the rule {rule}"))
    for module in modules:
        lacking = module.shortfall(scenario, [ship.data for ship in ships])
        if lacking is not None:
            found.append(lacking)
    return found


def check_fleets(battle: Battle) -> None:
    for side in SIDES:
        ships = [ship.profile for ship in battle.ships if ship.side == side]
        found = shortfalls(battle.setting.scenario.id, battle.setting.rules, ships)
        if found:
            raise BadInput(f"fleets.{side}: {found[0].reason}")
