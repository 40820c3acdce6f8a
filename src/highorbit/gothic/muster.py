"""Builds a battle from a set-up: checks the fleets against the scenario and names their ships."""

from highorbit.core.dice import Dice
from highorbit.core.schema.errors import BadInput
from highorbit.gothic.battle import SIDES, Battle, Setting
from highorbit.gothic.chapters.squadrons import check_composition
from highorbit.gothic.classes import common_options, find_class, fleet_profile, shipyard_for
from highorbit.gothic.fleet_lists import why_not_side
from highorbit.gothic.fortifying.terms import classes_for_sale
from highorbit.gothic.hooks import Module, Scenario
from highorbit.gothic.modules.defences.kinds import DEFENCE_FACTION
from highorbit.gothic.naming import unused_name
from highorbit.gothic.optional_forces import adjusted_shipyard, check_fleets
from highorbit.gothic.own_classes import pooled_classes
from highorbit.gothic.pieces import Ship
from highorbit.gothic.profile import Profile
from highorbit.gothic.registry import CHAPTERS, SPECIAL_RULES, find_rule, find_scenario, find_special_rule
from highorbit.gothic.scars import scar_ships
from highorbit.gothic.schema.setup import ClassData, Fleet, Setup
from highorbit.gothic.shipyard import Shipyard, commander_of, rerolls_of
from highorbit.gothic.words import singular


def make_setting(
    scenario: Scenario,
    rules: list[str],
    table: tuple[float, float],
    fleets: dict[str, str],
    shipyard: Shipyard,
    options: dict[str, str],
) -> Setting:
    optional = {module.id: module for module in [find_rule(name) for name in rules]}
    # An unknown rule is refused now, not when a ship comes to have it. The stock options need no check.
    for name in shipyard.special_rules(shipyard.common is not common_options()):
        find_special_rule(name)
    modules: list[Module] = [scenario, *CHAPTERS, *optional.values()]
    return Setting(scenario, list(optional), modules, table, fleets, shipyard, find_special_rule, options)


def faction_of(profiles: list[Profile]) -> str:
    """Merchantmen and planetary defences serve any fleet, so the first warship decides."""
    factions = [profile.data.faction for profile in profiles]
    navies = [faction for faction in factions if faction not in ("Merchant", DEFENCE_FACTION)]
    return (navies or factions or ["Empty"])[0]


def why_not_playable(data: ClassData) -> str | None:
    if data.scenery:
        return f"the {data.name} is scenery, and belongs to no fleet"
    for name in data.special:
        if name not in SPECIAL_RULES:
            return f"the {data.name} has the special rule {name!r}, which the referee does not handle yet"
    return None


def fleet_names(given: dict[str, str], factions: dict[str, str]) -> dict[str, str]:
    """A side without a name takes its faction's, and the two are told apart if they would be the same."""
    names = {side: given.get(side, "").strip() or f"{singular(factions.get(side, 'Empty'))} fleet" for side in SIDES}
    return names if names["a"] != names["b"] else {side: f"{names[side][:76]} {side.upper()}" for side in SIDES}


def muster(setup: Setup) -> Battle:
    scenario = find_scenario(setup.scenario)
    if scenario.dealt_factions:
        return _without_fleets(scenario, setup)
    fleets: dict[str, Fleet] = {side: fleet for side, fleet in setup.fleets.items()}  # noqa: C416
    own = pooled_classes(fleets)
    profiles = {side: _checked(scenario, fleets.get(side), side) for side in SIDES}
    classes = {side: [profile.data for profile in profiles[side]] for side in SIDES}
    problem = scenario.why_not_fleets(classes["a"], classes["b"])
    if problem is not None:
        raise BadInput(f"fleets: in {scenario.name} {problem}")
    names = fleet_names(
        {side: fleets[side].name for side in SIDES}, {side: faction_of(profiles[side]) for side in SIDES}
    )
    fielded = [data for side in SIDES for data in classes[side]]
    spare = [data for name in setup.rules for data in find_rule(name).classes_needed(fielded)]
    spare += classes_for_sale(scenario, setup.options, fielded)
    shipyard = shipyard_for([find_class(data.name, own) for data in fielded] + spare)
    shipyard = adjusted_shipyard(scenario, setup.rules, shipyard)
    setting = make_setting(scenario, setup.rules, (180.0, 120.0), names, shipyard, setup.options)
    battle = Battle(setting, Dice(setup.seed, setup.secret))
    taken = {entry.name.strip() for side in SIDES for entry in fleets[side].ships}
    for side in SIDES:
        squadrons = squadron_names(fleets[side])
        for index, entry in enumerate(fleets[side].ships):
            profile = setting.profile(profiles[side][index].name, profiles[side][index].options)
            name = entry.name.strip() or unused_name(profile.data, taken)
            ship = Ship(f"{side}{index + 1}", name, side, profile)
            ship.status = "undeployed"
            ship.squadron, ship.role = squadrons[index], entry.role
            # Zero is rolled for when the game begins.
            ship.leadership = entry.leadership or 0
            ship.rerolls = rerolls_of(profile)
            commander = commander_of(profile)
            if commander is not None:
                ship.commander, ship.flagship = commander.title, commander.flagship
                ship.leadership = commander.leadership or ship.leadership
            battle.ships.append(ship)
    scar_ships(battle, setup.scars)
    check_composition(battle)
    check_fleets(battle)
    return battle


def _without_fleets(scenario: Scenario, setup: Setup) -> Battle:
    if setup.fleets:
        raise BadInput(f"fleets: {scenario.name} deals its own forces, so it takes no fleets")
    dealt = scenario.classes_needed([])
    spare = [data for name in setup.rules for data in find_rule(name).classes_needed(dealt)]
    names = fleet_names({}, dict(zip(SIDES, scenario.dealt_factions, strict=True)))
    shipyard = adjusted_shipyard(scenario, setup.rules, shipyard_for(dealt + spare))
    setting = make_setting(scenario, setup.rules, (180.0, 120.0), names, shipyard, setup.options)
    return Battle(setting, Dice(setup.seed, setup.secret))


def _checked(scenario: Scenario, fleet: Fleet | None, side: str) -> list[Profile]:
    if fleet is None or not fleet.ships:
        raise BadInput(f"fleets.{side}: each side needs a fleet")
    if len(fleet.ships) > scenario.most_ships:
        raise BadInput(f"fleets.{side}: in {scenario.name} a side has at most {scenario.most_ships} ships")
    profiles: list[Profile] = []
    for index, entry in enumerate(fleet.ships):
        where = f"fleets.{side}.ships[{index}]"
        try:
            profile = fleet_profile(entry, fleet.classes)
        except BadInput as error:
            raise BadInput(f"{where}.{error}") from None
        problem = scenario.why_not_class(profile.data) or why_not_playable(profile.data)
        if problem is not None:
            raise BadInput(f"{where}.class: in {scenario.name} {problem}")
        profiles.append(profile)
    problem = why_not_side(faction_of(profiles), scenario.id, side)
    if problem is not None:
        raise BadInput(f"fleets.{side}: in {scenario.name} {problem}")
    return profiles


def squadron_names(fleet: Fleet) -> list[str]:
    return as_first_spelt([entry.squadron for entry in fleet.ships])


def as_first_spelt(names: list[str]) -> list[str]:
    """Names that differ only in case or spacing are one name."""
    first: dict[str, str] = {}
    return [first.setdefault(" ".join(name.casefold().split()), name.strip()) for name in names]
