"""Putting ships on the register, and options on ships."""

from collections.abc import Iterable
from itertools import count
from typing import Final

from msgspec.structs import replace

from highorbit.campaign.register import design, is_hulk, profile_of, roll_leadership, with_deed
from highorbit.campaign.renown.duties import Act
from highorbit.campaign.renown.state import Campaign
from highorbit.campaign.schema import Deed, Vessel
from highorbit.core.schema.errors import BadInput
from highorbit.gothic.classes import EARNED, common_options
from highorbit.gothic.naming import stock_names, unused_name
from highorbit.gothic.schema.setup import FleetShip, OptionData

OPTIONS: Final[dict[str, OptionData]] = {option.id: option for option in common_options()}
# What a replacement does not inherit.
LOST_WITH_THE_SHIP: Final = (*EARNED, "rolled", "bio-enhancement", "commander", "mark")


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
    """Whatever needed those options goes with them."""
    dropped, options = set(drop), profile_of(ship).fitted
    for option in options:
        names = {name for each in options if not dropped & {each.id, each.group} for name in (each.id, each.group)}
        if option.requires and not names & set(option.requires):
            dropped.add(option.id)
    return fitted(ship, drop=dropped) or ship


def install(act: Act, id: str, options: list[str], drop: Iterable[str] = ()) -> None:
    """The last of the options goes on the service record. A ship that cannot take them is left as it is."""
    ship = fitted(act.state.ships[id], options, drop)
    if ship is not None:
        option = OPTIONS[options[-1]]
        deed = Deed(act.state.turn, "promotion" if option.group == "crew-skill" else "refit", option.name)
        act.state.ships[id] = with_deed(ship, deed)


def commission(
    act: Act, unit: list[FleetShip], leadership: int = 0, penalty: int = 0, avoid: Iterable[str] = ()
) -> list[Vessel]:
    """A capital ship, or escorts that share one crew's roll. Without a `leadership`, it is rolled, less the penalty.

    Ships without names are given any but those to `avoid`.
    """
    state, first = act.state, design(unit[0].ship_class, unit[0].options)
    taken = {ship.name for ship in state.ships.values()} | set(avoid)
    squadron = (unit[0].squadron or squadron_name(state, act.seat)) if first.escort else ""
    ships = []
    for entry in unit:
        profile = design(entry.ship_class, entry.options)
        name = entry.name.strip() or unused_name(profile.data, taken)
        ship = Vessel(state.new_id(), act.seat, name, profile.name, profile.options, squadron=squadron)
        if not profile.leadership:
            leadership = leadership or roll_leadership(act.run, ship).leadership - penalty
        state.ships[ship.id] = ship = replace(ship, leadership=profile.leadership or leadership)
        ships.append(ship)
    return ships


def squadron_name(state: Campaign, seat: str) -> str:
    taken = {ship.squadron for ship in state.ships.values()}
    stock = [f"{name} Squadron" for name in stock_names(f"{state.lists[seat].faction} squadrons")]
    free = [name for name in stock if name not in taken]
    return free[0] if free else next(name for number in count(1) if (name := f"Squadron {number}") not in taken)
