"""Between a battle and its written form. Reading checks everything that the rules take for granted."""

from typing import Any, Final

from msgspec import UNSET

from highorbit.core.dice import restore_dice
from highorbit.core.schema.errors import BadInput
from highorbit.gothic.battle import SIDES, Battle, Setting
from highorbit.gothic.fields import fields_of, fill
from highorbit.gothic.markers import check_marker, marker_record, read_marker
from highorbit.gothic.muster import make_setting
from highorbit.gothic.phases.second_move import check_second_move
from highorbit.gothic.pieces import BlastMarker, Ship
from highorbit.gothic.quadrant_records import read_quadrants, write_quadrants
from highorbit.gothic.registry import NO_SCENARIO, find_scenario
from highorbit.gothic.schema.state import BattleRecord, Moment, SettingRecord, ShipRecord
from highorbit.gothic.set_up_options import check_options
from highorbit.gothic.shipyard import Shipyard
from highorbit.gothic.staging import check_staging, due

# The fields that a record and its object hold under the same name and in the same form.
_SHIP: Final = [
    name
    for name in ShipRecord.__struct_fields__
    if name not in ("ship_class", "options", "at", "heading", "damage", "quadrants")
]
MOMENT: Final = list(Moment.__struct_fields__)


def setting_record(setting: Setting) -> SettingRecord:
    fleets: Any = setting.fleets
    table, classes = (setting.width, setting.height), list(setting.shipyard.classes.values())
    return SettingRecord(
        setting.scenario.id, setting.rules, table, fleets, classes, setting.options, setting.shipyard.common
    )


def read_setting(record: SettingRecord) -> Setting:
    if len(record.fleets) < len(SIDES):
        raise BadInput("setup.fleets: both sides need a name")
    scenario = find_scenario(record.scenario) if record.scenario else NO_SCENARIO
    fleets: Any = record.fleets
    return make_setting(
        scenario, record.rules, record.table, fleets, Shipyard(record.classes, record.ship_options), record.options
    )


def ship_record(ship: Ship) -> ShipRecord:
    damage = ship.profile.hits - ship.hits
    record = ShipRecord(
        ship_class=ship.profile.name,
        options=ship.profile.options,
        at=ship.at,
        heading=ship.heading,
        damage=damage,
        **fields_of(ship, _SHIP),
    )
    if ship.quadrants:
        write_quadrants(ship, record)
    return record


def battle_record(battle: Battle) -> BattleRecord:
    return BattleRecord(
        ships={ship.id: ship_record(ship) for ship in battle.ships},
        ordnance={marker.id: marker_record(marker) for marker in battle.ordnance},
        blast_markers={marker.id: (marker.x, marker.y) for marker in battle.blast_markers},
        markers_made=battle.markers_made,
        dice=battle.dice.record(),
        result=UNSET if battle.result is None else battle.result,
        **fields_of(battle, MOMENT),
    )


def read_battle(setting: Setting, record: BattleRecord) -> Battle:
    battle = Battle(setting, restore_dice(record.dice))
    fill(battle, record, MOMENT)
    battle.acting_side = record.acting_side or record.side
    battle.ships = [_read_ship(setting, ship) for ship in record.ships.values()]
    battle.ordnance = [read_marker(marker) for marker in record.ordnance.values()]
    battle.blast_markers = [BlastMarker(id, at[0], at[1]) for id, at in record.blast_markers.items()]
    battle.markers_made = record.markers_made
    battle.result = None if record.result is UNSET else record.result
    return battle


def check_battle(battle: Battle) -> None:
    """Refuses a state from which play could not go on. Those in the middle of a command need not pass."""
    pieces = [*[ship.id for ship in battle.ships], *[marker.id for marker in battle.ordnance]]
    seen: set[str] = set()
    for id in pieces:
        if id in seen:
            raise BadInput(f"id: {id!r} is used twice")
        seen.add(id)
    for ship in battle.ships:
        _check_ship(battle, ship)
    for marker in battle.ordnance:
        check_marker(battle, marker)
    _check_sequence(battle)
    for module in battle.setting.modules:
        module.check(battle)


def _check_ship(battle: Battle, ship: Ship) -> None:
    where = f"ships[{ship.id}]"
    if (ship.hits == 0) != (ship.status in ("drifting-hulk", "blazing-hulk", "destroyed")):
        raise BadInput(f"{where}.status: a ship with {ship.hits} hits left cannot be {ship.status}")
    if ship.status == "undeployed" and battle.phase != "deployment":
        raise BadInput(f"{where}.status: no ship is undeployed once the battle has begun")
    surface = battle.setting.surface(ship.x)
    if ship.on_table and not surface.holds(ship.x, ship.y):
        table = "table" if surface is battle.setting.table else f"low orbit table, which starts at x = {surface.left:g}"
        raise BadInput(f"{where}.at: it is off the {surface.width:g} × {surface.height:g} cm {table}")


def _check_sequence(battle: Battle) -> None:
    check_options(battle)
    check_staging(battle)
    check_second_move(battle)
    if battle.phase == "deployment" and battle.staging.calls and not battle.zones:
        if not any(call.side == battle.acting_side for call in due(battle)):
            raise BadInput("acting_side: that side has nothing to do at this stage of the set-up")
    elif battle.phase == "deployment":
        if len(battle.zones) < len(SIDES) or any(
            zone.left > zone.right or zone.bottom > zone.top for zone in battle.zones.values()
        ):
            raise BadInput("zones: during deployment each side needs a zone, from left to right and bottom to top")
        if not any(ship.side == battle.acting_side and ship.status == "undeployed" for ship in battle.ships):
            raise BadInput("acting_side: that side has nothing left to deploy")
    elif battle.phase != "ordnance" and battle.acting_side != battle.side:
        raise BadInput("acting_side: only in the Ordnance Phase does the other side act")
    if battle.acting_ship:
        ship = battle.find(battle.acting_ship)
        if not isinstance(ship, Ship) or not ship.active or ship.side != battle.side:
            raise BadInput(f"acting_ship: {battle.acting_ship!r} is not an active ship of the side whose turn it is")
        if battle.phase == "movement" and ship.has_moved:
            raise BadInput(f"acting_ship: {ship.id!r} has already moved")


def _read_ship(setting: Setting, record: ShipRecord) -> Ship:
    where = f"ships[{record.id}]"
    if record.ship_class not in setting.shipyard.classes:
        raise BadInput(f"{where}.class: {record.ship_class!r} is not among the game's classes")
    try:
        profile = setting.profile(record.ship_class, record.options)
    except BadInput as error:
        raise BadInput(f"{where}.options: {error}") from None
    damage = record.damage
    if profile.quadrant is None and (isinstance(damage, dict) or record.quadrants is not UNSET):
        raise BadInput(
            f"{where}.{'damage' if isinstance(damage, dict) else 'quadrants'}: a {profile.name} has no quadrants"
        )
    if isinstance(damage, int) and damage > profile.hits:
        raise BadInput(f"{where}.damage: a {profile.name} has only {profile.hits} hits")
    if record.spent and len(record.spent) != len(profile.weapons):
        raise BadInput(f"{where}.spent: it needs one number for each of the {len(profile.weapons)} weapons")
    if record.rolled and (
        len(record.rolled) != len(profile.weapons)
        or any(
            roll and not (weapon.dice and weapon.plus + weapon.dice <= roll <= weapon.most)
            for roll, weapon in zip(record.rolled, profile.weapons, strict=True)
        )
    ):
        raise BadInput(f"{where}.rolled: each of the {len(profile.weapons)} weapons needs 0, or a roll of its dice")
    if record.weapon_losses and len(record.weapon_losses) != len(profile.weapons):
        raise BadInput(f"{where}.weapon_losses: it needs one number for each of the {len(profile.weapons)} weapons")
    ship = Ship(record.id, record.name or record.id, record.side, profile)
    fill(ship, record, _SHIP)
    ship.name = record.name or record.id
    if ship.quadrants:
        read_quadrants(ship, record)
    elif isinstance(damage, int):
        ship.hits = profile.hits - damage
    ship.place(record.at[0], record.at[1], record.heading)
    return ship
