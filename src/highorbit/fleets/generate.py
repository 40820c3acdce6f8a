"""Stock fleets of any size. The same arguments always give the same ships."""

from collections.abc import Iterable, Iterator
from itertools import count, product
from typing import Final, TypeVar

from msgspec.structs import replace

from highorbit.core.dice import Dice
from highorbit.core.schema.errors import BadInput
from highorbit.fleets.broods import swarm
from highorbit.fleets.legality import flagship_choices
from highorbit.fleets.limits import broken_limits
from highorbit.gothic.classes import common_options, fleet_profile
from highorbit.gothic.fleet_lists import find_fleet_list
from highorbit.gothic.naming import stock_names
from highorbit.gothic.schema.fleet_lists import FleetList, StockCommand
from highorbit.gothic.schema.setup import Fleet, FleetShip
from highorbit.gothic.schema.terms import MAX_SHIPS

T = TypeVar("T")

# No ship but an ordinary cruiser takes more of the budget than this.
_BIG_SHIP_SHARE: Final = 0.45
_LARGEST_SQUADRON: Final = 6


def stock_fleet(
    faction: str,
    points: int,
    seed: int = 0,
    *,
    name: str = "",
    escorts_only: bool = False,
    commander: bool = True,
    most_ships: int = MAX_SHIPS,
    taken: Iterable[str] = (),
) -> Fleet:
    """A legal fleet worth at most `points`, for a faction or a fleet list.

    Seeds other than 0 vary it. Without a `commander` it is a detachment, to be joined to a fleet that has one, and
    its squadrons avoid the names that are `taken`.
    """
    fleet_list = find_fleet_list(faction)
    orders = [command for command in fleet_list.stock.commands if commander and command.from_points <= points]
    budget = points - (_command_points(orders[-1]) if orders else 0)
    classes, names = _turned(fleet_list.stock.escorts, seed), list(taken)
    choices = []
    shares: tuple[float, ...] = (0.0,) if escorts_only else (fleet_list.stock.capital_percent / 100, 1.0)
    if fleet_list.stock.broods:
        broods = [brood for brood in _turned(fleet_list.stock.broods, seed) if brood.ship is None or not escorts_only]
        choices, shares = [swarm(fleet_list, broods, budget, most_ships, _free_names(fleet_list, names))], ()
    # The second try is for when escorts would make too many ships.
    for share in shares:
        ships = _capital_ships(fleet_list, budget, share, seed)[:most_ships] if share else []
        squadrons = _escort_squadrons(classes, budget - _points(ships), most_ships - len(ships))
        choices.append(ships + _named(squadrons, fleet_list, names))
        if len(choices[-1]) < most_ships - 1:
            break
    ships = max(choices, key=_points)
    if not ships:
        raise BadInput(f"points: {points} is too few for a {fleet_list.name} fleet")
    if orders:
        places = flagship_choices(fleet_list, [fleet_profile(ship) for ship in ships])
        flagship = ships[max(places, key=lambda place: _points([ships[place]]))]
        flagship.commander = orders[-1].commander
        flagship.options += orders[-1].options
    return Fleet(ships, name, fleet_list.id)


def stock_ship(faction: str, points: int, seed: int = 0) -> FleetShip | None:
    """One capital ship worth at most `points`: the dearest, or with a seed one of the three dearest."""
    designs = [ship for tier in find_fleet_list(faction).stock.tiers for ship in tier if _points([ship]) <= points]
    dearest = sorted(designs, key=lambda ship: -_points([ship]))[:3]
    return replace(_turned(dearest, seed)[0]) if dearest else None


def stock_squadron(faction: str, points: int, seed: int = 0, *, taken: Iterable[str] = ()) -> list[FleetShip]:
    """One squadron of escorts worth at most `points`, which may be a lone ship or none."""
    fleet_list = find_fleet_list(faction)
    if broods := [
        replace(brood, least=1, most=_LARGEST_SQUADRON) for brood in fleet_list.stock.broods if not brood.ship
    ]:
        names = list(taken)
        tries = [
            swarm(fleet_list, [each], points, _LARGEST_SQUADRON, _free_names(fleet_list, names)) for each in broods
        ]
        return max(_turned(tries, seed), key=_points)
    squadrons = [
        [name] * min(_LARGEST_SQUADRON, max(0, points) // _squadron_points([name]))
        for name in _turned(fleet_list.stock.escorts, seed)
    ]
    return _named([max(squadrons, key=_squadron_points)], fleet_list, list(taken))


def _points(ships: list[FleetShip]) -> int:
    return sum(fleet_profile(ship).points for ship in ships)


def _escort(design: str, squadron: str = "") -> FleetShip:
    ship_class, *options = design.split(" + ")
    return FleetShip(ship_class, squadron=squadron, options=tuple(options))


def _squadron_points(classes: list[str]) -> int:
    return _points([_escort(classes[0])]) * len(classes) if classes else 0


def _command_points(command: StockCommand) -> int:
    return sum(option.points for option in common_options() if option.id in (command.commander, *command.options))


def _turned(items: list[T], seed: int) -> list[T]:
    """The same cycle from another start, which keeps the variety that its order was chosen for."""
    start = Dice(seed).roll("stock", 1, len(items))[0] - 1 if seed else 0
    return items[start:] + items[:start]


def _capital_ships(fleet_list: FleetList, budget: int, share: float, seed: int) -> list[FleetShip]:
    tiers = [_turned(tier, seed and seed + number) for number, tier in enumerate(fleet_list.stock.tiers)]
    ships: list[FleetShip] = []
    while True:
        # The first ship may take the whole budget.
        left = int(budget * share) - _points(ships) if ships else budget
        for tier in tiers:
            most = left if tier is tiers[-1] else min(left, int(budget * _BIG_SHIP_SHARE))
            affordable = (ship for ship in tier if _points([ship]) <= most)
            design = next((ship for ship in affordable if _legal(fleet_list, [*ships, ship], budget)), None)
            if design is not None:
                ships.append(replace(design))
                tier.append(tier.pop(tier.index(design)))
                break
        else:
            return sorted(ships, key=lambda ship: -_points([ship]))


def _legal(fleet_list: FleetList, ships: list[FleetShip], budget: int) -> bool:
    """Where escorts earn capital ships, the rest of the budget counts as spent on them."""
    if any(limit.for_every and "escort" in limit.for_every.counts for limit in fleet_list.limits):
        escort = max((_escort(design) for design in fleet_list.stock.escorts), key=lambda ship: _points([ship]))
        ships = ships + [escort] * ((budget - _points(ships)) // _points([escort]))
    return not broken_limits(fleet_list, [fleet_profile(ship) for ship in ships])


def _escort_squadrons(classes: list[str], budget: int, room: int) -> list[list[str]]:
    """Whole squadrons while much is left, and then the one or two that best spend the rest."""
    size = _LARGEST_SQUADRON if budget > 800 else 4
    squadrons: list[list[str]] = []
    while budget > 320 and room >= size + 2:
        whole = [classes[len(squadrons) % len(classes)]] * size
        if _squadron_points(whole) > budget:
            break
        squadrons.append(whole)
        budget, room = budget - _squadron_points(whole), room - size
    shapes = [[], *([name] * number for number in range(_LARGEST_SQUADRON, 1, -1) for name in classes)]
    endings = [[first, second] for first, second in product(shapes, shapes)]
    if not squadrons:
        endings += [[[name]] for name in classes]
    costs = {tuple(shape): _squadron_points(shape) for shape in [*shapes, *([name] for name in classes)]}

    def cost(ending: list[list[str]]) -> int:
        return sum(costs[tuple(squadron)] for squadron in ending)

    affordable = [ending for ending in endings if cost(ending) <= budget and sum(map(len, ending)) <= room]
    return squadrons + max(affordable, key=cost, default=[])


def _named(squadrons: list[list[str]], fleet_list: FleetList, taken: list[str]) -> list[FleetShip]:
    free = _free_names(fleet_list, taken)
    ships = []
    for classes in squadrons:
        name = next(free) if len(classes) > 1 else ""
        ships += [_escort(design, name) for design in classes]
    return ships


def _free_names(fleet_list: FleetList, taken: list[str]) -> Iterator[str]:
    return (name for name in _squadron_names(fleet_list) if name not in taken)


def _squadron_names(fleet_list: FleetList) -> Iterator[str]:
    for number in count(1):
        for name in stock_names(f"{fleet_list.faction} squadrons"):
            yield f"{name} Squadron" if number == 1 else f"{name} Squadron {number}"
