"""The fleet register: ships that outlast a battle."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from msgspec.structs import replace

from highorbit.campaign.schema import Deed, Vessel
from highorbit.core.run import Run
from highorbit.core.schema.errors import BadInput
from highorbit.gothic.battle import Battle
from highorbit.gothic.classes import fleet_profile
from highorbit.gothic.criticals import critical_table
from highorbit.gothic.muster import muster
from highorbit.gothic.profile import Profile
from highorbit.gothic.schema.setup import Fleet, FleetShip, Setup
from highorbit.gothic.schema.terms import Critical
from highorbit.gothic.schema.terrain import Feature
from highorbit.gothic.tables import TABLES
from highorbit.gothic.terrain.features import add_feature

Register = dict[str, Vessel]

BEST_LEADERSHIP: Final = 10


@lru_cache(maxsize=1024)
def design(ship_class: str, options: tuple[str, ...] = ()) -> Profile:
    """Raises BadInput for an unknown class, or options that it cannot take."""
    return fleet_profile(FleetShip(ship_class, options=options))


def profile_of(ship: Vessel) -> Profile:
    return design(ship.ship_class, ship.options)


def hits_left(ship: Vessel) -> int:
    return profile_of(ship).hits - ship.damage


def is_hulk(ship: Vessel) -> bool:
    return hits_left(ship) == 0


def is_transport(ship: Vessel) -> bool:
    return "transport" in profile_of(ship).special


def can_fight(ship: Vessel) -> bool:
    return not ship.idle and not is_hulk(ship)


def is_warship(ship: Vessel) -> bool:
    """One that is fit for battle, and is neither a transport nor a station."""
    return can_fight(ship) and not is_transport(ship) and not profile_of(ship).stationary


def strength(ships: Iterable[Vessel]) -> int:
    """Their points, in proportion to the hits that they have left."""
    return sum(profile_of(ship).points * hits_left(ship) // profile_of(ship).hits for ship in ships)


def fitted(ship: Vessel, add: Iterable[str] = (), drop: Iterable[str] = ()) -> Vessel | None:
    """None if it cannot take them. `drop` names options or their groups. Losing hits never destroys a ship."""
    dropped = set(drop)
    kept = [option.id for option in profile_of(ship).fitted if not dropped & {option.id, option.group}]
    try:
        profile = design(ship.ship_class, (*kept, *add))
    except BadInput:
        return None
    damage = profile.hits if is_hulk(ship) else min(ship.damage, profile.hits - 1)
    return replace(ship, options=profile.options, damage=damage)


def without(ship: Vessel, drop: Iterable[str]) -> Vessel:
    """Whatever needed those options goes with them, and whatever needed that."""
    dropped = set(drop)
    kept = [option for option in profile_of(ship).fitted if not dropped & {option.id, option.group}]
    names = {name for option in kept for name in (option.id, option.group)}
    orphans = {option.id for option in kept if option.requires and not names & set(option.requires)}
    return without(ship, dropped | orphans) if orphans else fitted(ship, drop=dropped) or ship


def with_deed(ship: Vessel, deed: Deed) -> Vessel:
    return replace(ship, record=(*ship.record, deed))


def promoted(ship: Vessel, turn: int, ranks: int) -> Vessel:
    leadership = min(BEST_LEADERSHIP, ship.leadership + ranks)
    if leadership == ship.leadership:
        return ship
    return with_deed(replace(ship, leadership=leadership), Deed(turn, "promotion", f"Leadership {leadership}"))


def roll_leadership(run: Run, ship: Vessel) -> Vessel:
    """A new crew rolls on the table that it would use in a battle."""
    fixed = profile_of(ship).leadership
    if fixed:
        return replace(ship, leadership=fixed)
    battle, table = _trial(ship.ship_class, ship.options), TABLES.starting_leadership
    for module in battle.setting.modules:
        table = module.starting_leadership(battle, battle.ships[0], table)
    return replace(ship, leadership=table[run.total("starting-leadership", 1) - 1])


def possible_criticals(ship: Vessel) -> list[Critical]:
    """The lasting results on its own table. A fort's are those of its quadrants, which the register does not keep."""
    if profile_of(ship).fragile or profile_of(ship).quadrant is not None:
        return []
    battle = _trial(ship.ship_class, ship.options)
    rows = critical_table(battle, battle.ships[0])
    return list(dict.fromkeys([*(row.id for row in rows if row.id is not None), *ship.criticals]))


def check_register(register: Register, seats: list[str]) -> None:
    for id, ship in register.items():
        try:
            hits = hits_left(ship)
        except BadInput as error:
            raise BadInput(f"ships[{id}].{error}") from None
        if id != ship.id or ship.owner not in seats or hits < 0:
            raise BadInput(f"ships[{id}]: its id, its owner or its damage is impossible")


@lru_cache(maxsize=256)
def _trial(ship_class: str, options: tuple[str, ...]) -> Battle:
    """A battle whose first ship is of that design, so that its special rules can be asked."""
    fleet = Fleet([FleetShip(ship_class, options=options)])
    battle = muster(Setup("campaign-battle", {"a": fleet, "b": fleet}))
    # Only over a planet can a station lose its orbit.
    add_feature(battle, Feature("planet", (90.0, 60.0), size="medium"))
    return battle
