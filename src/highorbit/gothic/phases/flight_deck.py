"""The end of the Shooting Phase: launching attack craft."""

from typing import Final

from highorbit.core.game import forbid
from highorbit.core.geometry import NEVER
from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban, Option
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.craft import CRAFT, described
from highorbit.gothic.formation import squadron
from highorbit.gothic.gunnery import effective, remaining
from highorbit.gothic.markers import Marker, make_wave
from highorbit.gothic.phases.launching import in_contact, why_not_together
from highorbit.gothic.pieces import Ship
from highorbit.gothic.profile import Weapon
from highorbit.gothic.random_strength import set_roll
from highorbit.gothic.schema.ordnance import CraftOption, LaunchCraft
from highorbit.gothic.words import count, listed

_LIMITS: Final = "Fleet Ordnance Limits"
_NO_BAYS: Final = Ban("Launching Ordnance", "This ship has no launch bays.")
_EMPTY: Final = Ban("Reload Ordnance", "The bays are empty until the ship takes the Reload Ordnance order.")
_NO_CRAFT: Final = Ban("Attack Craft Rules", "These bays hold no attack craft.")
_DAMAGED: Final = Ban("Critical Hits", "The launch bays are damaged.")
# What bays carry if their data sheet does not say.
_USUAL: Final = ["fighters", "bombers"]


def bays(ship: Ship) -> list[Weapon]:
    return ship.profile.bays


def capacity(ships: list[Ship]) -> int:
    """The squadrons that they can launch at once."""
    return sum([effective(ship, bay) for ship in ships for bay in bays(ship)])


def carried(ships: list[Ship]) -> list[str]:
    """The kinds of craft in their working bays."""
    working = [bay for ship in ships for bay in bays(ship) if effective(ship, bay)]
    held = {kind for bay in working for kind in bay.data.ordnance or _USUAL}
    return [kind for kind in CRAFT if kind in held]


def craft_limit(battle: Battle, side: str, as_rolled: bool = False) -> int:
    """Bays of random strength count at their most, unless `as_rolled`."""
    limit = 0
    for ship in battle.ships_of(side):
        if not bays(ship) or not ship.active or ship.profile.scenery:
            continue
        squadrons = sum([_strength(ship, bay, as_rolled) for bay in bays(ship) if not _unlimited(bay)])
        if squadrons:
            for module in battle.setting.modules:
                squadrons = module.craft_limit(battle, ship, squadrons)
            limit += squadrons
    return limit


def in_play(battle: Battle, side: str) -> int:
    return sum([len(_limited(list(marker.craft))) for marker in battle.ordnance if marker.side == side])


def room(battle: Battle, side: str) -> int:
    """How many more squadrons the fleet may have in play. It is negative if there are too many already."""
    return craft_limit(battle, side) - in_play(battle, side)


def recallable(battle: Battle, side: str) -> list[Marker]:
    """Those launched in earlier turns, the furthest from the enemy first."""
    enemies = battle.fleet(other_side(side))
    waves = _earlier_waves(battle, side)
    return sorted(waves, key=lambda wave: -_least_range(wave, enemies))


def _earlier_waves(battle: Battle, side: str) -> list[Marker]:
    return [marker for marker in battle.ordnance if marker.side == side and marker.is_craft and not marker.launcher]


def _least_range(wave: Marker, enemies: list[Ship]) -> float:
    least = NEVER if enemies else 0.0
    for enemy in enemies:
        least = min(least, wave.range_to(enemy))
    return least


def to_recall(waves: list[Marker], needed: int) -> list[str]:
    """Enough of them, from the first on, to make room for that many squadrons."""
    ids: list[str] = []
    for wave in waves:
        if needed > 0:
            ids.append(wave.id)
            needed -= wave.strength
    return ids


def why_no_craft(battle: Battle, ship: Ship) -> Ban | None:
    if not bays(ship):
        return _NO_BAYS
    if not ship.craft_loaded:
        return _EMPTY
    if not any(effective(ship, bay) and any(kind in CRAFT for kind in bay.ordnance) for bay in bays(ship)):
        return _NO_CRAFT if capacity([ship]) else _DAMAGED
    return battle.why_not_act(ship, "launch-craft")


def craft_option(battle: Battle, ship: Ship) -> CraftOption | None:
    if why_no_craft(battle, ship) is not None:
        return None
    spare = room(battle, ship.side)
    return _craft_option(battle, ship, spare, _is_full(battle, ship.side, spare))


def craft_options(battle: Battle, side: str) -> list[Option]:
    ships = [ship for ship in battle.ships_of(side) if ship.profile.bays and ship.active and not ship.profile.scenery]
    ships = [ship for ship in ships if why_no_craft(battle, ship) is None]
    spare = room(battle, side) if ships else 0
    full = _is_full(battle, side, spare)
    options = [_craft_option(battle, ship, spare, full) for ship in ships]
    return [option for option in options if option is not None]


def _is_full(battle: Battle, side: str, spare: int) -> bool:
    """Whether not even a recall would make room."""
    return spare <= 0 and spare + sum([wave.strength for wave in _earlier_waves(battle, side)]) <= 0


def _craft_option(battle: Battle, ship: Ship, spare: int, full: bool) -> CraftOption | None:
    free = all(_unlimited(bay) for bay in bays(ship))
    if not free and full:
        return None
    others = [each for each in squadron(battle, ship) if each is not ship and why_no_craft(battle, each) is None]
    mates = in_contact(battle, ship, others)
    spare = capacity([ship, *mates]) if free else spare
    return CraftOption(ship.id, carried([ship]), capacity([ship]), spare, [mate.id for mate in mates])


def usual_mix(battle: Battle, ships: list[Ship], number: int) -> list[str]:
    """Fighters for the ordnance in sight, boats if the nearest enemy is an escort, and otherwise escorted bombers."""
    ship = ships[0]
    kinds = carried(ships)
    enemies = sorted(battle.fleet(other_side(ship.side)), key=lambda enemy: ship.range_to(enemy))
    on_escorts = len(enemies) > 0 and enemies[0].profile.fragile
    fighters = [kind for kind in kinds if CRAFT[kind].fighter]
    boats = [kind for kind in kinds if CRAFT[kind].boat]
    bombers = [kind for kind in kinds if CRAFT[kind].bomber]
    strike = ((boats + bombers if on_escorts else bombers + boats) + kinds)[0]
    wanted = 0
    for marker in battle.ordnance:
        if marker.side != ship.side and ship.range_to(marker) < 45.0:
            wanted += 1 if marker.is_salvo or marker.patrol else marker.strength if marker.strikes else 0
        elif marker.side == ship.side and not marker.patrol and ship.range_to(marker) < 45.0:
            wanted -= len([kind for kind in marker.craft if CRAFT[kind].fighter])
    escorts = min(number, max(wanted, number // 4 if CRAFT[strike].bomber else 0))
    mix = [fighters[0]] * escorts if fighters and not CRAFT[strike].fighter else []
    for kind in [strike, *kinds]:
        while len(mix) < number and _why_not_carried(ships, [*mix, kind]) is None:
            mix.append(kind)
    return mix


def why_not_launch_craft(battle: Battle, ship: Ship, command: LaunchCraft) -> Ban | None:
    ships = [ship, *[battle.ship(id) for id in command.combine]]
    ban = why_not_together(battle, ship, command.combine)
    for each in ships:
        ban = ban or why_no_craft(battle, each)
    if ban is not None:
        return ban
    if not command.craft:
        return Ban("Attack Craft Rules", "Choose at least one squadron to launch.")
    if command.singly and command.combine:
        return Ban("Launching Ordnance", "Ships combine their craft only to make one wave.")
    spare = room(battle, ship.side)
    waves = {wave.id: wave for wave in recallable(battle, ship.side)} if command.recall else {}
    for id in dict.fromkeys(command.recall):
        if id not in waves:
            return Ban(_LIMITS, f"{id!r} is not one of this side's attack craft markers from an earlier turn.")
        spare += waves[id].strength
    ban = _why_not_carried(ships, command.craft)
    number = len(_limited(command.craft)) if ban is None else 0
    if number > max(0, spare):
        limit = count(craft_limit(battle, ship.side), "squadron")
        return Ban(_LIMITS, f"The fleet may have {limit} in play. Recall {number - spare} or launch fewer.")
    return ban


def launch_craft(battle: Battle, run: Run, ship: Ship, command: LaunchCraft) -> None:
    forbid(why_not_launch_craft(battle, ship, command))
    battle.launching = True
    for wave in [marker for marker in battle.ordnance if marker.id in command.recall]:
        battle.ordnance.remove(wave)
        run.tell("ordnance-lost", f"A {wave.name} is recalled.", wave.side, wave.id)
    ships = [ship, *[battle.ship(id) for id in command.combine]]
    for each in ships:
        _empty_bays(each, len(command.craft))
    groups: list[list[str]] = [[kind] for kind in command.craft] if command.singly else [command.craft]
    first = ""
    for kinds in groups:
        wave = make_wave(battle, ship.side, ship.x, ship.y, kinds)
        wave.place(ship.x, ship.y, ship.heading)
        wave.launcher = wave.carrier = ship.id
        wave.boost = min([each.profile.launch_boost for each in ships])
        wave.partners = tuple(command.combine)
        first = first or wave.id
    who = f"{listed([each.name for each in ships])} {'launch' if command.combine else 'launches'}"
    how = "" if len(command.craft) == 1 else " singly" if command.singly else " in one wave"
    text = f"{who} {described(command.craft)}{how}."
    run.tell("launch", text, ship.side, ship.id, first, [ship.at], len(command.craft))


def _strength(ship: Ship, bay: Weapon, as_rolled: bool) -> int:
    if bay.dice and not as_rolled:
        ship = ship.copy()
        set_roll(ship, bay, bay.most)
    return remaining(ship, bay)


def _limited(craft: list[str]) -> list[str]:
    """Those that count towards the fleet's limit."""
    return [kind for kind in craft if not CRAFT[kind].unlimited]


def _unlimited(bay: Weapon) -> bool:
    return all(kind in CRAFT and CRAFT[kind].unlimited for kind in bay.ordnance)


def _empty_bays(ship: Ship, squadrons: int) -> None:
    """A ship empties all its bays, and a station those of as few quadrants as it can."""
    ship.craft_loaded = False
    left = [bay for bay in bays(ship) if bay.quadrant >= 0 and effective(ship, bay)]
    left.sort(key=lambda bay: effective(ship, bay))
    while left and squadrons > 0:
        bay = next((each for each in left if effective(ship, each) >= squadrons), left[-1])
        left.remove(bay)
        squadrons -= effective(ship, bay)
        ship.housing(bay).craft_loaded = False
    ship.gather()


def _bays_for(ships: list[Ship], kinds: list[str]) -> int:
    """The squadrons that can come from bays which hold any of those kinds."""
    total = 0
    for ship in ships:
        for bay in bays(ship):
            if any(kind in kinds for kind in bay.data.ordnance or _USUAL):
                total += effective(ship, bay)
    return total


def _why_not_carried(ships: list[Ship], craft: list[str]) -> Ban | None:
    rule = "Attack Craft Rules"
    groups: list[list[str]] = [[]]
    for kind in dict.fromkeys(craft):
        if kind not in CRAFT or not _bays_for(ships, [kind]):
            return Ban(rule, f"The bays hold {listed(carried(ships))}, but no {kind!r}.")
        groups += [[*group, kind] for group in groups]
    # Every squadron finds a bay exactly when no group of kinds outnumbers the bays that hold them.
    for group in reversed(groups):
        most = _bays_for(ships, group)
        if len([kind for kind in craft if kind in group]) > most:
            return Ban(rule, f"The bays can launch only {count(most, 'squadron')} of {listed(group)}.")
    return None
