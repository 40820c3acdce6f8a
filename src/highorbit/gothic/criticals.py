"""Critical hits."""

from typing import Final

from highorbit.core.run import Run
from highorbit.gothic.battle import Battle
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.data import CriticalHit
from highorbit.gothic.tables import TABLES, read_data
from highorbit.gothic.words import count

OTHER_TABLES: Final = read_data("eldar-criticals.toml", dict[str, list[CriticalHit]])
TYRANID_TABLE: Final = read_data("tyranid-criticals.toml", dict[str, list[CriticalHit]])["criticals"]


def critical_table(battle: Battle, ship: Ship) -> list[CriticalHit]:
    table = TABLES.criticals
    for module in battle.setting.modules:
        table = module.critical_table(battle, ship, table)
    return table


def lasting(battle: Battle, ship: Ship) -> list[CriticalHit]:
    """The table's row for each critical hit that the ship still suffers."""
    rows = [*critical_table(battle, ship), *TABLES.criticals, *TABLES.defence_criticals, *TABLES.fort_criticals]
    rows += [row for table in OTHER_TABLES.values() for row in table] + TYRANID_TABLE
    return [next(row for row in rows if row.id == critical) for critical in ship.criticals]


def critical_row(battle: Battle, ship: Ship, score: int) -> CriticalHit:
    """The row for that score, or the next higher one that can apply to the ship."""
    table = critical_table(battle, ship)
    index = min(score - 2, len(table) - 1)
    while index < len(table) - 1 and not _applies(ship, table[index]):
        index += 1
    return table[index]


def critical_hit(battle: Battle, run: Run, ship: Ship) -> None:
    apply_critical(battle, run, ship, None)


def apply_critical(battle: Battle, run: Run, ship: Ship, score: int | None) -> None:
    """Without a `score`, one is rolled. The caller deals with a ship that is left without hits."""
    if ship.profile.scenery:
        run.tell("test", f"{ship.name} is immune to critical hits.", target=ship.id)
        return
    for module in battle.setting.modules:
        if module.takes_critical(battle, run, ship):
            return
    if ship.profile.fragile:
        ship.hits = 0
        what = "no escort" if ship.profile.escort else "nothing so small"
        run.tell("critical", f"{ship.name} suffers a critical hit, which {what} survives.", target=ship.id)
        return
    row = critical_row(battle, ship, run.total("critical-table", 2, by=ship.name) if score is None else score)
    extra: int = row.damage
    if row.die:
        extra += (run.total("extra-damage", 1, by=ship.name) * row.die + 5) // 6
    if row.id is not None:
        ship.criticals = (*ship.criticals, row.id)
    ship.hits = max(0, ship.hits - extra)
    cost = f", for {extra} more damage" if extra else ""
    text = f"Critical hit on {ship.name}: {row.name.lower()}{cost}. {row.effect}".rstrip()
    run.tell("critical", text, target=ship.id, amount=extra)
    for module in battle.setting.modules:
        module.critical_suffered(battle, run, ship, row)


def set_alight(run: Run, ship: Ship, fires: int, cause: str) -> None:
    """Fires that burn whether or not the ship's own table has any."""
    if fires and ship.active:
        ship.criticals = (*ship.criticals, *["fire"] * fires)
        text = f"{cause} eats into {ship.name}, which counts as {count(fires, 'fire')}."
        run.tell("critical", text, target=ship.id)


def _applies(ship: Ship, row: CriticalHit) -> bool:
    if row.id is None:
        return True
    if row.id in ("dorsal", "starboard", "port", "prow", "keel", "thorax"):
        return any(weapon.mount == row.id and not weapon.integral for weapon in ship.profile.weapons)
    if row.id in ("lances", "batteries", "ordnance-bays"):
        return any(weapon.system == row.id for weapon in ship.profile.weapons)
    if row.id == "shields" and ship.profile.shields == 0:
        return False
    return row.repairable or not ship.suffers(row.id)
