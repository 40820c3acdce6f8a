"""Scenarios' special steps. `captain.objective` says where each ship should be going."""

from highorbit.bots.captain.objective import anyone_below, assaults, is_prize, wants_low_orbit
from highorbit.bots.specialists.menu import Menu
from highorbit.bots.specialists.specialist import Specialist, between
from highorbit.core.dice import Dice
from highorbit.core.geometry import clamp, length
from highorbit.core.schema.messages import Command, Option, Ready
from highorbit.gothic.battle import Battle
from highorbit.gothic.ground import facing
from highorbit.gothic.pieces import Ship
from highorbit.gothic.scenarios.ambush import aim
from highorbit.gothic.scenarios.victory import value
from highorbit.gothic.schema.commands import Special
from highorbit.gothic.schema.deployment import ClusterOption, SpringCluster
from highorbit.gothic.schema.terrain import EnterLowOrbit
from highorbit.gothic.staging import contact, unit_of
from highorbit.gothic.surface import LOW_ORBIT
from highorbit.gothic.terrain.features import in_low_orbit


class ScenarioSpecialist(Specialist):
    def sample(self, view: Battle, option: Option, dice: Dice) -> Command | None:
        if not isinstance(option, ClusterOption):
            return None
        craft = [option.kinds[dice.below(len(option.kinds))] for _ in range(option.squadrons)]
        return SpringCluster(option.contact, between(dice, 0.0, 360.0), craft, dice.below(2) == 0)

    def first(self, view: Battle, seat: str, options: list[Option], dice: Dice) -> Command | None:
        return self.first_from(view, seat, Menu(options), dice)

    def first_from(self, view: Battle, seat: str, menu: Menu, dice: Dice) -> Command | None:
        specials: list[Special] = []
        below: bool | None = None
        for option in menu.rare:
            if type(option) is ClusterOption:
                heading = _lead(view, contact(view, option.contact).at)
                return SpringCluster(option.contact, heading, ["bombers"] * option.squadrons)
            if type(option) is Ready:
                command = option.command
                if type(command) is EnterLowOrbit:
                    ship, below = view.ship(command.ship), anyone_below(view) if below is None else below
                    if (below or assaults(view, ship)) and wants_low_orbit(view, ship):
                        return _descend(view, command)
                if type(command) is Special and command.rule == view.setting.scenario.id:
                    specials.append(command)
        return _special(view, specials, dice) if specials else None


def _descend(view: Battle, command: EnterLowOrbit) -> EnterLowOrbit:
    """Transports dive, as they can land. Warships come in at a slant, and pursuers above their quarry."""
    ship = view.ship(command.ship)
    if ship.has("transport"):
        return EnterLowOrbit(ship.id, None, 180.0)
    quarry = [enemy for enemy in view.ships if enemy.side != ship.side and enemy.active and in_low_orbit(enemy)]
    if not quarry or ship.side == "a":
        return command
    company = len([friend for friend in view.fleet(ship.side) if in_low_orbit(friend)])
    along = max(quarry, key=is_prize).x - LOW_ORBIT.left - 10.0 + 5.0 * company
    return EnterLowOrbit(ship.id, clamp(along, 0.0, LOW_ORBIT.width / 2), 110.0)


def _special(view: Battle, commands: list[Special], dice: Dice) -> Command | None:
    action = commands[0].action
    if action == "activate":
        return _ambush(view, commands)
    if action == "detach":
        return min(commands, key=lambda command: value(unit_of(view, command.target)))
    if action == "nominate":
        return max(commands, key=lambda command: _fitness(view.ship(command.target)) if command.target else -1)
    return commands[0] if action in ("confirm", "assign") else commands[dice.below(len(commands))]


def _fitness(ship: Ship) -> int:
    return ship.hits + (20 if ship.has("exterminator") else 0)


def _ambush(view: Battle, commands: list[Special]) -> Command | None:
    """Ships wake as the convoy nears. Ordnance lies still until it is close, so that there is no time to shoot it."""
    for command in commands:
        marker = contact(view, command.target)
        gaps = [length(ship.x - marker.at[0], ship.y - marker.at[1]) for ship in view.fleet("b")]
        if gaps and min(gaps) <= (75.0 if marker.units else 45.0):
            return command
    return None


def _lead(view: Battle, at: tuple[float, float]) -> float:
    """At the nearest transport, or where it will be if the salvo needs a second move to get there."""
    ships = [ship for ship in view.fleet("b") if ship.has("transport")]
    if not ships:
        return aim(view, at)
    ship = min(ships, key=lambda each: length(each.x - at[0], each.y - at[1]))
    ahead = 0.0 if length(ship.x - at[0], ship.y - at[1]) <= (60.0 if view.side == "b" else 30.0) else ship.moved
    return facing(at, (ship.x + ship.ux * ahead, ship.y + ship.uy * ahead))
