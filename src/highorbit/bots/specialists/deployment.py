"""Placing ships and contact markers."""

from msgspec.structs import replace

from highorbit.bots.captain.berths import best_berths
from highorbit.bots.captain.crowd import Crowds
from highorbit.bots.specialists.specialist import Specialist, between
from highorbit.core.dice import Dice
from highorbit.core.geometry import clamp
from highorbit.core.schema.messages import Command, Option
from highorbit.gothic.battle import Battle
from highorbit.gothic.ground import arrange, nearest
from highorbit.gothic.scenarios.victory import value
from highorbit.gothic.schema.deployment import (
    ContactOption,
    Deploy,
    DeployOption,
    DeployUnit,
    Ground,
    PlaceContact,
    UnitOption,
)


class DeploymentSpecialist(Specialist):
    def __init__(self, crowds: Crowds | None = None) -> None:
        self._crowds = crowds

    def own(self) -> Specialist:
        return DeploymentSpecialist({})

    def sample(self, view: Battle, option: Option, dice: Dice) -> Command | None:
        if isinstance(option, UnitOption):
            x, y = _anywhere(option.ground, dice)
            ships = [view.ship(id) for id in option.ships]
            return DeployUnit(arrange(view, option.ground, ships, x, y, between(dice, 0.0, 360.0)), option.kind)
        if isinstance(option, ContactOption):
            x, y = _anywhere(option.ground, dice)
            at = nearest(view, option.ground, x, y)
            return PlaceContact(option.contact, at, "attack-craft" if dice.below(2) else "torpedoes")
        if not isinstance(option, DeployOption):
            return None
        zone = option.zone
        return Deploy(option.ship, (between(dice, zone.left, zone.right), between(dice, zone.bottom, zone.top)))

    def first(self, view: Battle, seat: str, options: list[Option], dice: Dice) -> Command | None:
        if not view.zones and not view.staging.calls:
            return None
        option = options[0]
        if isinstance(option, DeployOption):
            return _deploy(dice, view, option)
        units = [each for each in options if isinstance(each, UnitOption) and _is_wanted(view, each)]
        if units:
            # The dearest goes first, and so takes the best place and any place on full alert.
            dearest = max(units, key=lambda each: value([view.ship(id) for id in each.ships]))
            return _deploy_unit(dice, view, dearest, self._crowds)
        for option in options:
            if isinstance(option, ContactOption) and not option.optional:
                return _place_contact(dice, view, option)
        return None


def _anywhere(ground: Ground, dice: Dice) -> tuple[float, float]:
    area = ground.areas[dice.below(len(ground.areas))]
    return between(dice, area.left, area.right), between(dice, area.bottom, area.top)


def _is_wanted(view: Battle, option: UnitOption) -> bool:
    """The bait's friends let the pursuers come on for a turn first."""
    return not (option.optional and option.kind == "reinforcement" and view.turn == 1)


def _deploy_unit(dice: Dice, view: Battle, option: UnitOption, crowds: Crowds | None) -> DeployUnit:
    ground = _from_astern(view, option.ground) if view.setting.scenario.id == "the-raiders" else option.ground
    x, y = ground.wish
    ships = [view.ship(id) for id in option.ships]
    berths = best_berths(view, ground, ships, x + dice.below(7) - 3, y + dice.below(7) - 3, crowds)
    return DeployUnit(berths, option.kind)


def _from_astern(view: Battle, ground: Ground) -> Ground:
    """Raiders come on behind the defenders, who all face one way and are slow to turn about."""
    defenders = view.fleet("b")
    for area in ground.areas:
        if defenders and area.name and area.heading == defenders[0].heading:
            last = min(defenders, key=lambda ship: ship.x * ship.ux + ship.y * ship.uy)
            wish = (clamp(last.x, area.left, area.right), clamp(last.y, area.bottom, area.top))
            return replace(ground, areas=(area,), wish=wish, heading=area.heading)
    return ground


def _place_contact(dice: Dice, view: Battle, option: ContactOption) -> PlaceContact:
    """Where a marker goes must not depend on what it hides."""
    x, y = option.ground.wish
    at = nearest(view, option.ground, x + dice.below(31) - 15, y + dice.below(21) - 10)
    return PlaceContact(option.contact, at, "attack-craft" if dice.below(2) else "torpedoes")


def _deploy(dice: Dice, view: Battle, option: DeployOption) -> Deploy:
    """Line abreast at the front of the zone, close enough to share targets and too far apart to share blasts."""
    zone = option.zone
    ship = view.ship(option.ship)
    friends = view.fleet(ship.side)
    front, back = (zone.top, zone.bottom) if zone.heading == 0.0 else (zone.bottom, zone.top)
    middle = friends[0].x if friends else (zone.left + zone.right) / 2 + dice.below(31) - 15
    for place in range(60):
        file = place % 9
        x = clamp(middle + 9.0 * ((file + 1) // 2) * (1 if file % 2 else -1), zone.left, zone.right)
        y = front + (back - front) * min(1.0, place // 9 * 0.3)
        if all(abs(friend.x - x) + abs(friend.y - y) > 8.0 for friend in friends):
            break
    return Deploy(ship.id, (x, y))
