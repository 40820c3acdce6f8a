"""Putting ships on the register, and options on ships."""

from collections.abc import Iterable
from itertools import count
from typing import Final

from msgspec.structs import replace

from highorbit.campaign.register import design, fitted, profile_of, roll_leadership, with_deed
from highorbit.campaign.renown.duties import Act
from highorbit.campaign.renown.state import Campaign
from highorbit.campaign.schema import Deed, Vessel
from highorbit.gothic.classes import EARNED, common_options
from highorbit.gothic.naming import stock_names, unused_name
from highorbit.gothic.schema.setup import FleetShip, OptionData

OPTIONS: Final[dict[str, OptionData]] = {option.id: option for option in common_options()}
LORD: Final = "chaos-lord"
# What a replacement does not inherit.
LOST_WITH_THE_SHIP: Final = (*EARNED, "rolled", "bio-enhancement", "ordnance markers", "commander", "mark")


def install(act: Act, id: str, options: list[str], drop: Iterable[str] = ()) -> None:
    """The last of the options goes on the service record. A ship that cannot take them is left as it is."""
    ship = fitted(act.state.ships[id], options, drop)
    if ship is not None:
        option = OPTIONS[options[-1]]
        deed = Deed(act.state.turn, "promotion" if option.group == "crew-skill" else "refit", option.name)
        act.state.ships[id] = with_deed(ship, deed)


def refit_ship(act: Act, id: str, options: list[str], drop: Iterable[str] = ()) -> None:
    install(act, id, options, drop)
    ship = act.state.ships[id]
    text = f"{ship.name} is refitted: {OPTIONS[options[-1]].name}. It now costs {profile_of(ship).points} points."
    act.tell("refit", text, id)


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
        seat_lord(state, ship.id)
        ships.append(state.ships[ship.id])
    return ships


def seat_lord(state: Campaign, id: str) -> None:
    """A Chaos Lord who comes aboard brings his own leadership, which then gains and loses experience."""
    lord = OPTIONS[LORD].commander
    if lord is not None and LORD in state.ships[id].options:
        state.change_ship(id, leadership=lord.leadership)


def squadron_name(state: Campaign, seat: str) -> str:
    taken = {ship.squadron for ship in state.ships.values()}
    stock = [f"{name} Squadron" for name in stock_names(f"{state.lists[seat].faction} squadrons")]
    free = [name for name in stock if name not in taken]
    return free[0] if free else next(name for number in count(1) if (name := f"Squadron {number}") not in taken)
