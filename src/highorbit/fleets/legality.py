"""Checks a fleet against its fleet list."""

from typing import Final

from highorbit.core.schema.errors import BadInput
from highorbit.fleets.limits import broken_limits, is_merchant, matches
from highorbit.gothic.classes import EARNED, fleet_profile
from highorbit.gothic.fleet_lists import find_fleet_list, fleet_lists
from highorbit.gothic.muster import faction_of, squadron_names
from highorbit.gothic.profile import Profile
from highorbit.gothic.schema.fleet_lists import FleetList
from highorbit.gothic.schema.setup import Fleet
from highorbit.gothic.shipyard import commander_of

# Which categories may share a squadron, and its greatest size.
_SQUADRONS: Final = {
    "escort": ("escorts", 6),
    "cruiser": ("cruisers", 4),
    "heavy-cruiser": ("cruisers", 4),
    "battlecruiser": ("cruisers", 4),
    "grand-cruiser": ("grand cruisers", 3),
    "battleship": ("battleships", 3),
}
_COMMANDERS_GROUPS: Final = ("commander", "re-rolls", "retinue", "mark")


def fleet_profiles(fleet: Fleet) -> list[Profile]:
    """Raises BadInput, naming the field, if a class, option or commander is unknown or does not fit."""
    profiles = []
    for index, entry in enumerate(fleet.ships):
        try:
            profiles.append(fleet_profile(entry, fleet.classes))
        except BadInput as error:
            raise BadInput(f"ships[{index}].{error}") from None
    return profiles


def fleet_points(fleet: Fleet) -> int:
    """With options and commanders."""
    return sum(profile.points for profile in fleet_profiles(fleet))


def fleet_list_of(fleet: Fleet) -> FleetList:
    """The list that the fleet names, or else one of its first warship's faction that sells its ships and options."""
    if fleet.fleet_list.strip():
        try:
            return find_fleet_list(fleet.fleet_list)
        except BadInput as error:
            raise BadInput(f"list: {error}") from None
    ships = fleet_profiles(fleet)
    lists = [one for one in fleet_lists() if one.faction == faction_of(ships)]
    needed = [one for one in lists if any(matches(ship, one.own_options) for ship in ships)]
    needed += [one for one in lists if all(is_merchant(ship) or ship.name in one.classes for ship in ships)]
    # Merchantmen alone have no faction, and sail as the Navy's.
    return [*needed, *lists, find_fleet_list("Imperial")][0]


def problems(fleet: Fleet) -> list[str]:
    """Each way in which the fleet breaks its list, as a sentence. A legal fleet has none."""
    try:
        ships, fleet_list = fleet_profiles(fleet), fleet_list_of(fleet)
    except BadInput as error:
        return [str(error)]
    found = [problem for ship in ships for problem in _ship_problems(fleet_list, ship)]
    found += broken_limits(fleet_list, ships)
    found += _command_problems(fleet_list, ships)
    found += _squadron_problems(fleet_list, ships, squadron_names(fleet))
    heavy = sum("heavy-transport" in ship.special for ship in ships)
    if heavy * 3 > sum(is_merchant(ship) for ship in ships):
        found.append("No more than a third of the transports may be heavy transports.")
    return list(dict.fromkeys(found))


def flagship_choices(fleet_list: FleetList, ships: list[Profile]) -> list[int]:
    """The places in `ships` of those that the fleet commander may be aboard."""
    # A Blackstone Fortress has no crew.
    crewed = [n for n, ship in enumerate(ships) if not is_merchant(ship) and "blackstone-fortress" not in ship.special]
    if fleet_list.flagship == "most-expensive":
        dearest = max((_points_without_commander(ships[n]) for n in crewed), default=0)
        return [n for n in crewed if _points_without_commander(ships[n]) == dearest]
    if fleet_list.flagship == "standard-battle-barge" and not any(matches(ship, ["Battle Barge"]) for ship in ships):
        return crewed
    if fleet_list.flagship != "any":
        return [n for n in crewed if matches(ships[n], ["Battle Barge", "venerable"])] or crewed
    return crewed


def _points_without_commander(ship: Profile) -> int:
    return ship.points - sum(option.points for option in ship.fitted if option.group in _COMMANDERS_GROUPS)


def _ship_problems(fleet_list: FleetList, ship: Profile) -> list[str]:
    found = []
    converted = any(option in fleet_list.conversions for option in ship.options)
    if not is_merchant(ship) and not converted and ship.name not in fleet_list.classes:
        found.append(f"The {ship.name} is not in the {fleet_list.name} list.")
    for option in ship.fitted:
        foreign_commander = option.commander is not None and option.id not in fleet_list.commanders
        foreign_conversion = option.faction and option.id not in fleet_list.conversions
        owners = [one for one in fleet_lists() if option.id in one.own_options]
        foreign_option = owners and fleet_list not in owners
        if foreign_commander or foreign_conversion or foreign_option or option.group == "sub-plot":
            found.append(f"{option.name} is not in the {fleet_list.name} list.")
        if option.group in EARNED:
            found.append(f"{option.name} can only be earned in a campaign.")
        if option.group == "rolled":
            found.append(f"{option.name} are rolled for, and cannot be chosen.")
    for slot in ship.data.slots:
        taken = sum(option.group == slot.group for option in ship.fitted)
        if taken < slot.least:
            found.append(f"Each {ship.name} needs a {slot.group}.")
        elif taken > slot.most:
            found.append(f"The {ship.name} has {taken} {slot.group}s and may have {slot.most}.")
    commander = commander_of(ship)
    if commander is None and ship.name in fleet_list.commanded:
        found.append(f"The {ship.name} needs a commander aboard.")
    marks = sum(option.group == "mark" for option in ship.fitted)
    if commander is not None and not commander.flagship and marks > fleet_list.most_lord_marks:
        found.append(f"A {commander.title} has {marks} Marks of Chaos and may have {fleet_list.most_lord_marks}.")
    return found


def _command_problems(fleet_list: FleetList, ships: list[Profile]) -> list[str]:
    flagships = [n for n, ship in enumerate(ships) if (commander := commander_of(ship)) and commander.flagship]
    if len(flagships) > 1 and not fleet_list.several_commanders:
        return [f"The fleet has {len(flagships)} fleet commanders and may have 1."]
    if not flagships and sum(ship.points for ship in ships) > fleet_list.commander_above:
        size = f" worth over {fleet_list.commander_above} points" if fleet_list.commander_above else ""
        return [f"A {fleet_list.name} fleet{size} needs a fleet commander."]
    if flagships and flagships[0] not in flagship_choices(fleet_list, ships):
        ship = "the most expensive ship" if fleet_list.flagship == "most-expensive" else "a battle barge"
        return [f"The fleet commander must be aboard {ship}."]
    return []


def _squadron_problems(fleet_list: FleetList, ships: list[Profile], names: list[str]) -> list[str]:
    squadrons: dict[str, list[Profile]] = {}
    for ship, name in zip(ships, names, strict=True):
        squadrons.setdefault(name, []).append(ship)
    least, most = fleet_list.escort_squadrons
    only_escort = least <= 2 and sum(matches(ship, ["escort"]) for ship in ships) == 1
    found = []
    if least > 1 and not only_escort and any(matches(ship, ["escort"]) for ship in squadrons.get("", [])):
        unless = ", unless the fleet has only one" if least == 2 else ""
        found.append(f"Escorts must be in squadrons of {least} to {most}{unless}.")
    for name, members in squadrons.items():
        if name:
            found += _shape_problems(fleet_list, name, members, only_escort) + _refit_problems(
                fleet_list, name, members
            )
            if fleet_list.faction == "Chaos" and sum(commander_of(ship) is not None for ship in members) > 1:
                found.append(f"{name}: a squadron may have only one Warmaster or Lord.")
    return found


def _shape_problems(fleet_list: FleetList, name: str, members: list[Profile], only_escort: bool) -> list[str]:
    for ship in members:
        if most := fleet_list.own_squadrons.get(ship.name):
            fits = 2 <= len(members) <= most and all(other.name == ship.name for other in members)
            return [] if fits else [f"{name}: a squadron of {ship.name}s has 2 to {most}, and nothing else."]
        if ship.category not in _SQUADRONS or not (ship.escort or fleet_list.capital_squadrons):
            return [f"{name}: a {ship.name} cannot join a squadron."]
    kinds = sorted({_SQUADRONS[ship.category] for ship in members})
    if len(kinds) > 1:
        return [f"{name}: a squadron cannot mix {kinds[0][0]} and {kinds[1][0]}."]
    kind = kinds[0][0]
    least, most = fleet_list.escort_squadrons if members[0].escort else (2, kinds[0][1])
    # Transports may sail alone, or all together.
    exempt = all(is_merchant(ship) for ship in members) or (only_escort and members[0].escort and len(members) == 1)
    if exempt or least <= len(members) <= most:
        return []
    return [f"{name}: a squadron of {kind} has {least} to {most} ships, not {len(members)}."]


def _refit_problems(fleet_list: FleetList, name: str, members: list[Profile]) -> list[str]:
    found = []
    for ship in members:
        for option in ship.fitted:
            if option.id in fleet_list.squadron_options and any(option.id not in each.options for each in members):
                found.append(f"{name}: {option.name} must be taken by every ship of the squadron, or by none.")
            if option.id in fleet_list.squadron_refits:
                sisters = [other for other in members if other.name == ship.name]
                if len(sisters) * 2 <= len(members) or any(option.id not in other.options for other in sisters):
                    found.append(
                        f"{name}: {option.name} needs more than half the squadron to be {ship.name}s, all carrying it."
                    )
    return found
