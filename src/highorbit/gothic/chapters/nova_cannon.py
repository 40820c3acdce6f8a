"""Nova Cannon. `nova` says where its template may go, and `template` what the template does."""

from typing import Final

from highorbit.core.game import forbid
from highorbit.core.geometry import direction
from highorbit.core.run import Run
from highorbit.core.schema.messages import Command, Option
from highorbit.gothic import blast, nova
from highorbit.gothic.battle import Battle
from highorbit.gothic.gunnery import need_to_fire
from highorbit.gothic.hooks import Module
from highorbit.gothic.obstacles import pit, touched_by_template
from highorbit.gothic.orders import offer_brace
from highorbit.gothic.pieces import Ship
from highorbit.gothic.profile import Weapon
from highorbit.gothic.schema.templates import FireNovaCannon, NovaCannonOption
from highorbit.gothic.template import TEMPLATE_RADIUS, strike, under
from highorbit.gothic.turn import commanded
from highorbit.gothic.words import figure

# The scatter die's arrow is read to the nearest 5°.
_DIRECTIONS: Final = 72


class NovaCannon(Module):
    def __init__(self) -> None:
        super().__init__("nova-cannon", "Nova Cannon", "")

    def options(self, battle: Battle, side: str) -> list[Option]:
        """A shot that is placed on no enemy is legal, but not offered."""
        options: list[Option] = []
        if battle.phase != "shooting" or battle.launching:
            return options
        for ship in battle.ships_of(side):
            armed = ship.profile.has_nova_cannon and ship.active and not ship.profile.scenery
            cannon = nova.cannon_of(ship) if armed else None
            if cannon is not None and nova.why_not_fire(battle, ship) is None:
                for at in nova.places(battle, ship, cannon, 1):
                    options.append(NovaCannonOption(ship.id, nova.MINIMUM_RANGE, cannon.range, at))
        return options

    def handle(self, battle: Battle, run: Run, side: str, command: Command) -> bool:
        if not isinstance(command, FireNovaCannon):
            return False
        ship = commanded(battle, side, command.ship, "shooting")
        fire(battle, run, ship, float(command.at[0]), float(command.at[1]))
        return True


def fire(battle: Battle, run: Run, ship: Ship, x: float, y: float) -> None:
    forbid(nova.why_not_fire(battle, ship))
    cannon = nova.cannon_of(ship)
    assert cannon is not None
    forbid(nova.why_not_place(battle, ship, cannon, x, y))
    _spend(battle, ship, cannon)
    for struck in under(battle, x, y):
        if struck.piece.side != ship.side:
            for module in battle.setting.modules:
                module.before_fire(battle, run, ship, struck.piece)
    for risk in nova.risks(battle, ship, x, y):
        if isinstance(risk.piece, Ship):
            chance = max(1, int(risk.chance * 100.0 + 0.5))
            threat = f"{ship.name} is about to fire its nova cannon, with a {chance}% chance to hit {risk.piece.name}."
            offer_brace(battle, run, risk.piece, ship.id, threat, risk.damage)
    need = need_to_fire(battle, ship, nova.NOVA_CANNON)
    if need and not run.successes("to-fire", 1, need, by=ship.name):
        run.tell("test", f"The nova cannon of {ship.name} fails to fire.", ship.side, ship.id)
        return
    distance = nova.range_to(ship, x, y)
    direct = run.successes("scatter", 1, nova.DIRECT_HIT, by=ship.name) > 0
    outcome = "lands where it was aimed"
    if not direct:
        ux, uy = direction(run.roll("scatter-direction", 1, sides=_DIRECTIONS, by=ship.name)[0] * 360.0 / _DIRECTIONS)
        miss = run.total("scatter-distance", nova.scatter_dice(distance), by=ship.name)
        x, y, outcome = x + ux * miss, y + uy * miss, f"scatters {miss} cm"
    text = f"{ship.name} fires its nova cannon at a range of {figure(distance)} cm. The shell {outcome}."
    run.tell("template", text, ship.side, ship.id, points=[ship.at, (x, y)], amount=TEMPLATE_RADIUS)
    _detonate(battle, run, ship, x, y, direct)


def _spend(battle: Battle, ship: Ship, cannon: Weapon) -> None:
    battle.acting_ship = ship.id
    ship.has_fired = True
    spent = list(ship.spent) or [0] * len(ship.profile.weapons)
    spent[cannon.index] += 1
    ship.spent = tuple(spent)


def _detonate(battle: Battle, run: Run, ship: Ship, x: float, y: float, direct: bool) -> None:
    struck = under(battle, x, y)
    obstacle = touched_by_template(battle, ship, x, y) if direct else None
    strike(battle, run, ship, struck)
    if obstacle is not None:
        pit(battle, run, obstacle)
    elif not struck and battle.setting.surface(ship.x).holds(x, y):
        blast.place(battle, x, y)
        run.tell("blast", "It hits nothing, and leaves a blast marker.", ship.side, ship.id, points=[(x, y)])
