"""A fleet's record sheets, for a game on a real table."""

from msgspec.structs import replace

from highorbit.fleets.legality import fleet_list_of, fleet_points, fleet_profiles
from highorbit.gothic.craft import CRAFT
from highorbit.gothic.criticals import critical_table
from highorbit.gothic.positions import position_game
from highorbit.gothic.profile import Profile
from highorbit.gothic.schema.data import CriticalHit
from highorbit.gothic.schema.setup import Fleet
from highorbit.gothic.schema.state import Position, ShipRecord
from highorbit.gothic.shipyard import commander_of
from highorbit.gothic.table.board import board
from highorbit.server.fleet_schema import CriticalTable, FleetSheets, ShipSheet


def fleet_sheets(fleet: Fleet) -> FleetSheets:
    profiles = fleet_profiles(fleet)
    # Each design is held in reserve at an empty table, so that the sheet has the referee's own figures and rules.
    designs = list(dict.fromkeys((profile.name, profile.options) for profile in profiles))
    records = [
        ShipRecord(id=f"ship-{n}", ship_class=name, side="a", at=(90.0, 60.0), options=options, status="reserve")
        for n, (name, options) in enumerate(designs)
    ]
    battle = position_game(Position(phase="movement", ships=records, classes=fleet.classes), record=False).state
    cards = dict(zip(designs, board(battle).ships.values(), strict=True))
    tables: dict[tuple[tuple[str, str], ...], dict[str, None]] = {}
    for ship in battle.ships:
        if not ship.profile.fragile:
            rows = tuple((row.name, _effect(row)) for row in critical_table(battle, (ship.quadrants or [ship])[0]))
            tables.setdefault(rows, {})[ship.profile.name] = None
    sheets = [
        ShipSheet(
            card=replace(cards[profile.name, profile.options], squadron=ship.squadron),
            name=ship.name,
            leadership=_leadership(profile) or ship.leadership or 0,
            fitted=[option.name for option in profile.fitted],
            crippled_at=0 if profile.never_crippled else profile.data.hits // 2,
            sails=profile.sails,
            launches=_launches(profile),
        )
        for ship, profile in zip(fleet.ships, profiles, strict=True)
    ]
    criticals = [CriticalTable(list(classes), list(rows)) for rows, classes in tables.items()]
    return FleetSheets(fleet.name, fleet_list_of(fleet).name, fleet_points(fleet), sheets, criticals)


def _leadership(profile: Profile) -> int:
    commander = commander_of(profile)
    return profile.leadership or (commander.leadership if commander else 0)


def _launches(profile: Profile) -> list[str]:
    kinds = dict.fromkeys(kind for weapon in profile.weapons for kind in weapon.ordnance)
    return [
        f"{CRAFT[kind].name} ({CRAFT[kind].speed:g} cm)" if kind in CRAFT else kind.replace("-", " ") for kind in kinds
    ]


def _effect(row: CriticalHit) -> str:
    extra = f"D{row.die}" if row.die else row.damage
    return f"{row.effect} {f'Extra damage: {extra}.' if extra else ''}".strip()
