"""Spends what is left of a budget, and leaves the player's own choices as they are."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import product
from random import Random

from msgspec.structs import replace

from highorbit.core.schema.errors import BadInput
from highorbit.fleets.generate import stock_fleet
from highorbit.fleets.legality import flagship_choices, fleet_list_of, fleet_points, fleet_profiles, problems
from highorbit.gothic.schema.setup import Fleet, FleetShip
from highorbit.gothic.schema.terms import MAX_SHIPS
from highorbit.gothic.shipyard import commander_of


def filled(fleet: Fleet, points: int, seed: int = 0) -> Fleet:
    """The fleet with more ships, and a commander if it lacks one. It breaks no restriction that it did not before."""
    if not fleet.ships:
        return replace(fleet, ships=stock_fleet(fleet_list_of(fleet).id, points, seed).ships)
    return _Filling(fleet, points, seed).result()


def _broken(fleet: Fleet) -> set[str]:
    """Without the allowances, which more ships may raise."""
    return {problem.partition(" and may have ")[0] for problem in problems(fleet)}


class _Filling:
    def __init__(self, fleet: Fleet, points: int, seed: int) -> None:
        self.fleet_list = fleet_list_of(fleet)
        self.given = fleet
        self.fleet = replace(fleet, fleet_list=self.fleet_list.id)
        self.points = points
        self.seed = seed
        self.tolerated = _broken(self.fleet)
        self.best = self._commanded(self.fleet) or self.fleet

    def result(self) -> Fleet:
        shuffler = Random(self.seed)
        share = self.points * self.fleet_list.stock.capital_percent // 100
        for most in (share, self.points):
            while self._add_first(self._capital_ships(shuffler), most):
                pass
            self._add_first(self._squadrons(), self.points)
            while self._add_first(self._sisters(), self.points):
                pass
        return replace(self.given, ships=self.best.ships)

    def _capital_ships(self, shuffler: Random) -> Iterator[list[FleetShip]]:
        """The greater kinds first, and of each kind the classes that the fleet has fewest of."""
        classes = [ship.ship_class for ship in self.fleet.ships]
        for tier in self.fleet_list.stock.tiers:
            for ship in sorted(shuffler.sample(tier, len(tier)), key=lambda ship: classes.count(ship.ship_class)):
                yield [replace(ship)]

    def _squadrons(self) -> Iterator[list[FleetShip]]:
        left = self.points - fleet_points(self.best)
        taken = [ship.squadron for ship in self.fleet.ships]
        # A list without tiers has its capital ships made up together with their escorts.
        kinds = (True,) if self.fleet_list.stock.tiers else (False, True)
        for only, budget in product(kinds, (left, left * 2 // 3, left // 3)):
            try:
                yield stock_fleet(
                    self.fleet_list.id, budget, self.seed, escorts_only=only, commander=False, taken=taken
                ).ships
            except BadInput:
                continue

    def _sisters(self) -> Iterator[list[FleetShip]]:
        """One more escort for one of the smallest squadrons."""
        pairs = zip(self.fleet.ships, fleet_profiles(self.fleet), strict=True)
        last = {
            ship.squadron: ship for ship, profile in pairs if profile.escort and ship.squadron and not ship.commander
        }
        sizes = Counter(ship.squadron for ship in self.fleet.ships)
        listed = [ship for ship in last.values() if ship.ship_class in self.fleet_list.classes]
        return ([replace(ship, name="")] for ship in sorted(listed, key=lambda ship: sizes[ship.squadron])[:4])

    def _add_first(self, choices: Iterable[list[FleetShip]], most: int) -> bool:
        for ships in choices:
            larger = replace(self.fleet, ships=self.fleet.ships + ships)
            if len(larger.ships) <= MAX_SHIPS and fleet_points(larger) <= most:
                commanded = self._commanded(larger)
                if commanded is not None:
                    self.fleet, self.best = larger, commanded
                    return True
        return False

    def _commanded(self, fleet: Fleet) -> Fleet | None:
        """With the best commander that the budget suits, if it has none. None if it cannot be made to fit."""
        profiles = fleet_profiles(fleet)
        choices = [fleet]
        if not any((commander := commander_of(profile)) and commander.flagship for profile in profiles):
            free = [place for place in flagship_choices(self.fleet_list, profiles) if not fleet.ships[place].commander]
            for place in sorted(free, key=lambda place: -profiles[place].points)[:1]:
                ship = fleet.ships[place]
                for order in [order for order in self.fleet_list.stock.commands if order.from_points <= self.points]:
                    flagship = replace(ship, commander=order.commander, options=ship.options + order.options)
                    ships = [*fleet.ships[:place], flagship, *fleet.ships[place + 1 :]]
                    choices = [replace(fleet, ships=ships), *choices]
            # A fleet that ought to have a commander does not grow at his expense.
            if self.points > self.fleet_list.commander_above and len(choices) > 1:
                choices.pop()
        return next(
            (one for one in choices if _broken(one) <= self.tolerated and fleet_points(one) <= self.points), None
        )
