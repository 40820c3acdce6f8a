"""Turrets, alone and massed."""

from typing import Final

from highorbit.core.chance import added, at_least, binomial
from highorbit.core.geometry import first_contact, overlaps
from highorbit.core.run import Run
from highorbit.core.schema.messages import Choice, Modifier, Question
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle, with_quadrants
from highorbit.gothic.craft import CRAFT
from highorbit.gothic.markers import Marker
from highorbit.gothic.pieces import Ship
from highorbit.gothic.profile import QUADRANTS

TURRET_NEED: Final = 4
MOST_MASSED: Final = 3
# The ship's note of what its turrets have been used against in this phase.
TURRETS: Final = "turrets"
_CHOICES: Final = [Choice("fire", "Fire the turrets"), Choice("hold", "Hold them for the other attack")]


def quarry(marker: Marker) -> str:
    return "attack craft" if marker.is_craft else "torpedoes"


def free_for(ship: Ship, marker: Marker) -> bool:
    return ship.profile.spores or TURRETS not in ship.notes or ship.notes[TURRETS] == quarry(marker)


def massed_with(battle: Battle, ship: Ship, marker: Marker, under_way: bool = False) -> list[Ship]:
    """The ships that each add a die. In the Movement Phase only one that a ship `under_way` has just touched does."""
    moving = battle.moving
    if moving and not under_way:
        return []
    helpers = [
        each for each in _neighbours(battle, ship) if each.turrets and not each.crippled and free_for(each, marker)
    ]
    for other in battle.ships_by(ship):
        if not other.touches(ship) or other.side != ship.side or other.id == ship.id or not other.active:
            continue
        other = battle.struck(other, ship)
        if moving and overlaps(other.x - ship.x, other.y - ship.y, other.radius + ship.radius):
            continue
        if other.turrets and not other.crippled and free_for(other, marker):
            helpers.append(other)
    # Those that are committed already lose nothing by helping.
    helpers.sort(key=lambda helper: TURRETS not in helper.notes)
    return helpers[:MOST_MASSED]


def _neighbours(battle: Battle, ship: Ship) -> list[Ship]:
    """The quadrants on each side of one."""
    if not ship.quadrant:
        return []
    quadrants, index = battle.whole(ship).quadrants, QUADRANTS.index(ship.quadrant)
    return [quadrants[index - 1], quadrants[index - 3]]


def turret_dice(battle: Battle, ship: Ship, marker: Marker, under_way: bool = False) -> int:
    ship = battle.struck(ship, marker)
    if not free_for(ship, marker):
        return 0
    dice = ship.turrets + len(massed_with(battle, ship, marker, under_way))
    for module in battle.setting.modules:
        dice = module.turret_dice(battle, ship, marker, dice)
    return dice


def turret_need(battle: Battle, marker: Marker) -> int:
    if marker.is_craft:
        return need_against(list(marker.craft))
    need = TURRET_NEED
    for module in battle.setting.modules:
        need = module.turret_need(battle, marker, need)
    return need


def need_against(craft: list[str]) -> int:
    return min([CRAFT[kind].turret_need for kind in craft], default=TURRET_NEED)


def fire_turrets(battle: Battle, run: Run, ship: Ship, marker: Marker, under_way: bool) -> int:
    """How many torpedoes or squadrons they shoot down, or -1 if they do not fire."""
    ship = battle.struck(ship, marker)
    dice = turret_dice(battle, ship, marker, under_way)
    if dice == 0 or _holds_fire(battle, run, ship, marker, dice):
        return -1
    helpers = massed_with(battle, ship, marker, under_way)
    for firing in [ship, *helpers]:
        firing.note(TURRETS, quarry(marker))
    reasons = [Modifier(0, f"{helper.name} adds a die") for helper in helpers]
    need, thinned = turret_need(battle, marker), min(dice, thinned_spores(battle, ship))
    hits = run.successes("turret", dice - thinned, need, reasons, by=ship.name)
    if thinned:
        hits += run.successes(
            "turret", thinned, 6, [Modifier(0, "spores that blast markers have thinned")], by=ship.name
        )
    return min(marker.strength, hits)


def thinned_spores(battle: Battle, ship: Ship) -> int:
    """How many of its turret dice need a 6."""
    return min(ship.turrets, blast.in_contact(battle, ship)) if ship.profile.spores else 0


def shot_down_odds(dice: int, need: int, thinned: int = 0) -> list[float]:
    """The chance of each number of hits, when `thinned` of the dice need a 6."""
    if not thinned:
        return binomial(dice, at_least(need))
    return added(binomial(max(0, dice - thinned), at_least(need)), binomial(min(dice, thinned), at_least(6)))


def stand_down(battle: Battle) -> None:
    for ship in with_quadrants(battle.ships):
        if TURRETS in ship.notes:
            ship.note(TURRETS, None)


def _holds_fire(battle: Battle, run: Run, ship: Ship, marker: Marker, dice: int) -> bool:
    """Asks only if the other sort of ordnance could still reach the ship in this phase."""
    if battle.phase != "ordnance" or battle.moving or TURRETS in ship.notes or ship.profile.spores:
        return False
    now, later = _worth_of_firing(ship, marker, dice), 0.0
    other_sort = ""
    for other in battle.ordnance:
        if other is not marker and other.side != ship.side and not other.has_moved and _can_reach(other, ship):
            if other.is_craft == marker.is_craft:
                now += _worth_of_firing(ship, other, dice)
            else:
                later += _worth_of_firing(ship, other, dice)
                other_sort = quarry(other)
    if not other_sort:
        return False
    text = (
        f"A {marker.name} is attacking {ship.name}, and {other_sort} could follow in this phase. "
        "Its turrets can fire at only one sort."
    )
    advice = "hold" if later > now else "fire"
    if run.ask(Question(ship.side, "turrets", ship.id, text, _CHOICES, "fire", advice)) == "fire":
        return False
    run.tell("test", f"{ship.name} holds its turrets for the {other_sort}.", ship.side, ship.id)
    return True


def _can_reach(marker: Marker, ship: Ship) -> bool:
    reach = ship.radius + marker.radius
    if marker.is_craft:
        return marker.strikes and not marker.patrol and marker.range_to(ship) <= marker.speed + reach
    if marker.is_mine:
        return marker.range_to(ship) <= marker.speed + reach
    ahead = first_contact(ship.x - marker.x, ship.y - marker.y, marker.ux, marker.uy, reach)
    return ahead <= marker.speed and ship.id not in marker.attacked


def _worth_of_firing(ship: Ship, marker: Marker, dice: int) -> float:
    """Roughly the hits that it would prevent."""
    if marker.is_mine:
        return (1.0 - 0.5**dice) * 4.0 * at_least(ship.profile.armour)
    each = max(0.5, 3.7 - ship.turrets * 0.85) if marker.is_craft else 1.0
    return min(float(marker.strength), dice / 2) * each * at_least(ship.profile.armour)
