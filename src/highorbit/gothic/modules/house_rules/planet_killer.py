"""The Planet Killer's heavy shot: a third way to fire the Armageddon gun."""

from typing import Final

from highorbit.core.chance import mean, reduced
from highorbit.core.game import forbid
from highorbit.core.geometry import TOLERANCE
from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban, Command, Option, Ready
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle
from highorbit.gothic.classes import fleet_profile
from highorbit.gothic.damage import take_hits
from highorbit.gothic.hooks import Module
from highorbit.gothic.modules.colossi import armageddon_gun as gun
from highorbit.gothic.modules.house_rules.figures import FIGURES
from highorbit.gothic.obstacles import pit
from highorbit.gothic.pieces import Ship
from highorbit.gothic.profile import half
from highorbit.gothic.schema.house_rules import FireHeavyShot
from highorbit.gothic.schema.setup import FleetShip
from highorbit.gothic.template import Struck, clear_ordnance, expected_damage, strike
from highorbit.gothic.turn import commanded
from highorbit.gothic.words import count

PLANET_KILLER: Final = "planet-killer"
HEAVY_SHOT: Final = "heavy-shot"
HEAVY_RANGE: Final[float] = FIGURES.planet_killer.range

_RULE: Final = "Return of the Planet Killer"
# The chance of each number of hits on 2D6, and on a D3.
_HOLE_HITS: Final = [max(0, 6 - abs(total - 7)) / 36 for total in range(13)]
_EDGE_HITS: Final = [0.0] + [1 / 3] * 3


class PlanetKiller(Module):
    def __init__(self) -> None:
        summary = "For 90 points the Armageddon gun gains a heavy shot: D3 or 2D6 hits out to 45 cm, then two reloads."
        super().__init__(PLANET_KILLER, _RULE, summary)

    def default_ships(self, scenario: str, side: str, faction: str, budget: int) -> list[FleetShip]:
        return [_planet_killer()] if faction == "Chaos" else []

    def points_needed(self) -> int:
        return fleet_profile(_planet_killer()).points

    def options(self, battle: Battle, side: str) -> list[Option]:
        options: list[Option] = []
        for ship in battle.fleet(side) if battle.phase == "shooting" else []:
            if has_heavy_shot(ship) and why_not_fire(battle, ship) is None:
                struck = gun.aim(battle, ship).struck
                if any(is_heavy(each) and each.piece.side != side for each in struck):
                    options.append(Ready(FireHeavyShot(ship.id)))
        return options

    def handle(self, battle: Battle, run: Run, side: str, command: Command) -> bool:
        if not isinstance(command, FireHeavyShot):
            return False
        _fire(battle, run, commanded(battle, side, command.ship, "shooting"))
        return True


def has_heavy_shot(ship: Ship) -> bool:
    return HEAVY_SHOT in ship.profile.options


def why_not_fire(battle: Battle, ship: Ship) -> Ban | None:
    if not has_heavy_shot(ship):
        return Ban(_RULE, f"{ship.name} has not paid for the option {HEAVY_SHOT}.")
    return gun.why_not_fire(battle, ship)


def is_heavy(struck: Struck) -> bool:
    return isinstance(struck.piece, Ship) and struck.distance <= HEAVY_RANGE + TOLERANCE


def heavy_damage(battle: Battle, ship: Ship, struck: Struck) -> float:
    """What the ship should expect, past its shields and unbraced."""
    if not is_heavy(struck):
        return expected_damage(battle, ship, struck.hole)
    return mean(reduced(_HOLE_HITS if struck.hole else _EDGE_HITS, blast.shields_up(battle, ship)))


def _planet_killer() -> FleetShip:
    return FleetShip("Planet Killer", options=(HEAVY_SHOT,))


def _fire(battle: Battle, run: Run, ship: Ship) -> None:
    forbid(why_not_fire(battle, ship))
    shot = gun.take_aim(battle, run, ship, heavy_damage)
    text = f"{ship.name} fires a heavy shot from its Armageddon gun."
    gun.discharge(run, ship, shot.beam, FIGURES.planet_killer.reloads, text)
    clear_ordnance(battle, run, shot.struck)
    for each in shot.struck:
        target = each.piece
        if not is_heavy(each):
            strike(battle, run, ship, [each])
        elif isinstance(target, Ship) and target.on_table:
            hits = run.total("template-hits", 2) if each.hole else half(run.total("template-hits", 1))
            how = "takes the heavy shot squarely" if each.hole else "is caught by the heavy shot"
            run.tell("blast", f"{target.name} {how}: {count(hits, 'hit')}.", ship.side, ship.id, target.id, amount=hits)
            take_hits(battle, run, target, hits, ship)
    if shot.obstacle is not None:
        pit(battle, run, shot.obstacle)
