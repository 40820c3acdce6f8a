"""The board: everything on the table, with each figure as it now stands."""

from highorbit.gothic import blast
from highorbit.gothic.battle import SIDES, Battle
from highorbit.gothic.criticals import lasting
from highorbit.gothic.gunnery import CLOSE_RANGE, LONG_RANGE, effective, needs_reloading, remaining, undamaged, unspent
from highorbit.gothic.helm import speed
from highorbit.gothic.leadership import needed
from highorbit.gothic.muster import faction_of
from highorbit.gothic.orders import ORDER_NAMES
from highorbit.gothic.phases.launching import banks
from highorbit.gothic.pieces import BLAST_RADIUS, Ship
from highorbit.gothic.profile import Weapon
from highorbit.gothic.random_strength import unrolled
from highorbit.gothic.schema.table import Board, CriticalCard, QuadrantCard, ScoreLine, ShipCard, SideCard, WeaponCard
from highorbit.gothic.set_up_options import game_length
from highorbit.gothic.table.panels.panel import word
from highorbit.gothic.table.panels.roster import PANELS


def board(view: Battle) -> Board:
    setting = view.setting
    result = Board(
        scenario=setting.scenario.name,
        table=(setting.width, setting.height),
        turn=view.turn,
        turns=game_length(view),
        phase=word(view.phase),
        side=word(view.acting_side if view.phase == "deployment" else view.side),
        sides={side: _side_card(view, side) for side in SIDES},
        ships={ship.id: _ship_card(view, ship) for ship in view.ships},
        ordnance={},
        blast_markers={marker.id: (marker.x, marker.y) for marker in view.blast_markers},
        blast_radius=BLAST_RADIUS,
        range_bands=[CLOSE_RANGE, LONG_RANGE],
        zones=view.zones,
    )
    for panel in PANELS:
        panel.draw(view, result)
    return result


def _side_card(view: Battle, side: str) -> SideCard:
    lines = [_credited(view, line) for line in view.setting.scenario.score(view, side)]
    dealt = view.setting.scenario.dealt_factions
    faction = (
        dealt[SIDES.index(side)] if dealt else faction_of([ship.profile for ship in view.ships if ship.side == side])
    )
    return SideCard(view.fleet_name(side), faction, sum(line.points for line in lines), lines)


def _credited(view: Battle, line: ScoreLine) -> ScoreLine:
    """A squadron's points are booked to its first ship, but are shown under its own name."""
    ship = view.find(line.ship)
    if isinstance(ship, Ship) and ship.squadron and line.reason.startswith("squadron "):
        return ScoreLine(ship.squadron, line.reason.removeprefix("squadron "), line.points)
    return line


def _ship_card(view: Battle, ship: Ship) -> ShipCard:
    profile, data = ship.profile, ship.profile.data
    return ShipCard(
        id=ship.id,
        name=ship.name,
        side=word(ship.side),
        ship_class=data.name,
        full_class=data.full_name,
        faction=data.faction,
        type=data.type,
        points=data.points,
        status=word(ship.status),
        at=ship.at,
        heading=ship.heading,
        radius=ship.radius,
        hits=ship.hits,
        starting_hits=profile.hits,
        crippled=ship.crippled,
        shields=blast.shields_up(view, ship) if ship.active else ship.shields,
        starting_shields=profile.shields,
        turrets=ship.turrets,
        armour=profile.armour,
        prow_armour=profile.prow_armour,
        rear_armour=profile.rear_armour,
        speed=speed(view, ship),
        turn=data.turns,
        leadership=needed(view, ship, [], alone=True),
        order=word(ship.order),
        order_name=ORDER_NAMES.get(ship.order, ""),
        loaded=ship.loaded,
        criticals=_critical_cards(view, ship),
        weapons=[_weapon_card(ship, weapon) for weapon in profile.weapons],
        special=[f"{rule.name}: {rule.summary}" for rule in view.setting.modules if rule.id in profile.special],
        squadron=ship.squadron,
        commander=ship.commander,
        rerolls=ship.rerolls,
        spores=profile.spores,
        quadrants=[_quadrant_card(view, ship, quadrant) for quadrant in ship.quadrants],
    )


def _quadrant_card(view: Battle, station: Ship, quadrant: Ship) -> QuadrantCard:
    return QuadrantCard(
        name=word(quadrant.quadrant),
        hits=quadrant.hits,
        starting_hits=quadrant.profile.hits,
        crippled=quadrant.crippled,
        shields=blast.shields_up(view, quadrant) if station.active else quadrant.shields,
        starting_shields=quadrant.profile.shields,
        turrets=quadrant.turrets,
        order=word(quadrant.order),
        order_name=ORDER_NAMES.get(quadrant.order, ""),
        criticals=_critical_cards(view, quadrant),
        weapons=[_weapon_card(station, each) for each in station.profile.weapons if station.housing(each) is quadrant],
    )


def _critical_cards(view: Battle, ship: Ship) -> list[CriticalCard]:
    return [CriticalCard(word(row.id), row.name, row.effect) for row in lasting(view, ship)]


def _weapon_card(ship: Ship, weapon: Weapon) -> WeaponCard:
    data = weapon.data
    rating = data.rating if unrolled(ship, weapon) else ""
    name, strength = data.title.capitalize(), _full_strength(ship, weapon)
    ready, note = _readiness(ship, weapon)
    return WeaponCard(name, data.mount, data.kind, data.range, data.arcs, strength, ready, note, rating)


def _full_strength(ship: Ship, weapon: Weapon) -> int:
    return (ship.rolled[weapon.index] if ship.rolled else 0) or weapon.strength


def _readiness(ship: Ship, weapon: Weapon) -> tuple[int, str]:
    housing = ship.housing(weapon)
    if housing.hits == 0:
        return 0, ""
    if housing.silenced(weapon):
        return 0, "damaged"
    if undamaged(ship, weapon) == 0:
        return 0, "destroyed"
    if weapon.kind == "torpedoes" and not any(weapon in bank.tubes for bank in banks(ship)):
        return 0, "needs reloading"
    if (weapon.kind == "launch-bays" and not housing.craft_loaded) or needs_reloading(ship, weapon):
        return 0, "needs reloading"
    ready, strength = unspent(ship, weapon), effective(ship, weapon)
    if ready < strength:
        return ready, "partly fired" if ready else "fired"
    lost = _full_strength(ship, weapon) - strength
    if not lost:
        return ready, "" if unrolled(ship, weapon) or not weapon.dice else f"rolled on {weapon.data.rating}"
    if housing.crippled:
        return ready, "crippled"
    if undamaged(ship, weapon) < remaining(ship, weapon):
        return ready, "damaged"
    return ready, "halved by its order" if strength < undamaged(
        ship, weapon
    ) else f"{ship.weapon_losses[weapon.index] if ship.weapon_losses else lost} lost for good"
