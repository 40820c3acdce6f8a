"""What the new-game screen asks before a game exists: default forces, a fleet's cost, and who attacks."""

import secrets

from msgspec.structs import replace

from highorbit.core.dice import Dice
from highorbit.core.schema.errors import BadInput
from highorbit.fleets.legality import fleet_profiles, problems
from highorbit.gothic.classes import EARNED, common_options, find_class, fleet_profile
from highorbit.gothic.fleet_lists import attack_rating
from highorbit.gothic.optional_forces import adjusted_profile, shortfalls
from highorbit.gothic.own_classes import check_classes
from highorbit.gothic.registry import find_rule, find_scenario
from highorbit.gothic.scenarios.choosing import random_scenario, roll_for_attacker, roll_to_choose
from highorbit.gothic.schema.setup import FleetShip, OptionData, OwnClasses
from highorbit.lab.setups import SIDES, default_forces, factions_of, find_faction, leaving_for_defences
from highorbit.server.schema import (
    AttackRoll,
    AttackRollRequest,
    FleetCheck,
    FleetReport,
    Forces,
    ForcesRequest,
    OptionOffer,
    ShipOffers,
)

# Only a roll, a scenario, a sub-plot or a campaign gives these.
NOT_FOR_SALE = ("rolled", "scenario", "sub-plot", *EARNED)


def forces(request: ForcesRequest) -> Forces:
    scenario = find_scenario(request.scenario)
    points, set_aside = leaving_for_defences(scenario, request.points, request.set_aside, request.options)
    fleets = default_forces(scenario, points, request.factions, set_aside, request.rules)
    return Forces(fleets, factions_of(fleets))


def fleet_report(fleet: FleetCheck) -> FleetReport:
    check_classes(fleet.classes)
    scenario = find_scenario(fleet.scenario).id if fleet.scenario else ""
    rules = [find_rule(name).id for name in fleet.rules]
    designs: dict[tuple[str, tuple[str, ...], str], ShipOffers] = {}
    ships = []
    for index, ship in enumerate(fleet.ships):
        design = (ship.ship_class, ship.options, ship.commander)
        if design not in designs:
            try:
                designs[design] = _ship_report(ship, scenario, rules, fleet.classes)
            except BadInput as error:
                raise BadInput(f"ships[{index}].{error}") from None
        ships.append(designs[design])
    profiles = [adjusted_profile(scenario, rules, each, fleet.classes) for each in fleet_profiles(fleet)]
    lacking = shortfalls(scenario, rules, profiles)
    return FleetReport(sum(ship.points for ship in ships), ships, problems(fleet), lacking)


def attack_roll(request: AttackRollRequest) -> AttackRoll:
    factions = [find_faction(request.factions.get(side, ""), f"factions.{side}") for side in SIDES]
    first, second = map(attack_rating, factions)
    dice = Dice(secrets.randbits(53) if request.seed is None else request.seed)
    # A copy of the stream shows the same dice as the roll.
    shown = dice.copy()
    rolls = {"a": shown.roll("attack-rating", first), "b": shown.roll("attack-rating", second)}
    winner = roll_to_choose(dice, first, second)
    attacker = roll_for_attacker(dice, first, second) if winner is None else winner
    return AttackRoll(rolls, SIDES[attacker], winner is not None, random_scenario(dice))


def _ship_report(ship: FleetShip, scenario: str, rules: list[str], own: OwnClasses) -> ShipOffers:
    profile = adjusted_profile(scenario, rules, fleet_profile(ship, own), own)
    fitted = [option for option in profile.fitted if option.commander is None]
    commander = next((option.id for option in profile.fitted if option.commander is not None), "")
    tidy = replace(ship, options=tuple(option.id for option in fitted), commander=commander)
    options, commanders = [], []
    for option in find_class(profile.name, own).options + common_options():
        if (option.group in NOT_FOR_SALE or option.rule not in ("", *rules)) and option not in fitted:
            continue
        if option.commander is not None:
            commanders += _offer(
                tidy, option, _with_commander(tidy, option.id, own), _with_commander(tidy, "", own), own
            )
        else:
            without = _fitting(replace(tidy, options=tuple(id for id in tidy.options if id != option.id)), own)
            options += _offer(tidy, option, replace(without, options=(*without.options, option.id)), without, own)
    return ShipOffers(profile.points, options, commanders, _with_commander(tidy, "", own).options, profile.data)


def _offer(
    ship: FleetShip, option: OptionData, having: FleetShip, lacking: FleetShip, own: OwnClasses
) -> list[OptionOffer]:
    chosen = option.id == ship.commander or option.id in ship.options
    having = ship if chosen and option.commander is None else having
    if not _fits(having, own):
        return []
    flat = 0 if option.heavy_salvo_points else option.points
    cost = flat or fleet_profile(having, own).points - fleet_profile(lacking, own).points
    after = lacking if chosen and option.commander is None else having
    return [OptionOffer(option.id, option.name, cost, chosen, after.options)]


def _with_commander(ship: FleetShip, commander: str, own: OwnClasses) -> FleetShip:
    return _fitting(replace(ship, commander=commander), own)


def _fitting(ship: FleetShip, own: OwnClasses) -> FleetShip:
    """The ship without the options that it can no longer have, such as a departed admiral's re-rolls."""
    if _fits(ship, own):
        return ship
    kept: tuple[str, ...] = ()
    for id in ship.options:
        if _fits(replace(ship, options=(*kept, id)), own):
            kept += (id,)
    return replace(ship, options=kept)


def _fits(ship: FleetShip, own: OwnClasses) -> bool:
    try:
        fleet_profile(ship, own)
    except BadInput:
        return False
    return True
