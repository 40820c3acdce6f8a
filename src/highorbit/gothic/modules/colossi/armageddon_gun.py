"""The Planet Killer's Armageddon gun. Another way to fire it can be built on `why_not_fire`, `aim` and `discharge`."""

from collections.abc import Callable
from typing import Final

from highorbit.core.game import forbid
from highorbit.core.geometry import NEVER
from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban, Command, Option, Ready
from highorbit.gothic.battle import Battle
from highorbit.gothic.criticals import critical_hit
from highorbit.gothic.damage import destroy, suffer_criticals
from highorbit.gothic.hooks import Module
from highorbit.gothic.modules.colossi.counters import check_counters, counter, set_counter
from highorbit.gothic.modules.colossi.worlds import check_doomed, crumble, doom
from highorbit.gothic.obstacles import Obstacle, first_obstacle, pit
from highorbit.gothic.orders import ENTANGLED, ORDER_NAMES, halves_firepower, offer_brace
from highorbit.gothic.phases.movement import why_not_move
from highorbit.gothic.phases.shooting import why_not_shoot
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.templates import FireArmageddonGun, Overcharge
from highorbit.gothic.template import (
    HOLE_RADIUS,
    TEMPLATE_RADIUS,
    Beam,
    Struck,
    along,
    clear_ordnance,
    expected_damage,
    strike,
)
from highorbit.gothic.turn import commanded

ARMAGEDDON_GUN: Final = "armageddon-gun"
RANGE: Final = 90.0
OVERCHARGE_RANGE: Final = 60.0
FULL_CHARGE: Final = 3
CHARGING_SHIELDS: Final = 2

# The ship's counters: passed reloads that the gun needs, turns of overcharge, and three that are 0 or 1.
RELOADS: Final = "armageddon-reloads"
CHARGE: Final = "armageddon-charge"
LAST_SHOT: Final = "armageddon-last-shot"
USELESS: Final = "armageddon-useless"
DRAINED: Final = "armageddon-drained"

_RULE: Final = "The Armageddon Gun"
_OVERCHARGE: Final = "Armageddon Overcharge"
_CHARGING: Final = Ban(_OVERCHARGE, "While it charges, the ship cannot turn, shoot, disengage or take orders.")
_DRAINED: Final = Ban(_OVERCHARGE, "After an overcharge no weapon fires until two turns have been spent reloading.")


class Shot:
    """What the gun would do if it were fired now. The `beam` ends at the `obstacle`, if there is one."""

    def __init__(self, beam: Beam, struck: list[Struck], obstacle: Obstacle | None) -> None:
        self.beam = beam
        self.struck = struck
        self.obstacle = obstacle


class ArmageddonGun(Module):
    def __init__(self) -> None:
        summary = "Sweeps a template 90 cm dead ahead, or overcharges for three turns to destroy all in its way."
        super().__init__(ARMAGEDDON_GUN, "Armageddon gun", summary)

    def check(self, battle: Battle) -> None:
        for ship in battle.ships:
            check_counters(ship, {RELOADS: 9, CHARGE: FULL_CHARGE, LAST_SHOT: 1, USELESS: 1, DRAINED: 1})
        check_doomed(battle)

    def options(self, battle: Battle, side: str) -> list[Option]:
        options: list[Option] = []
        for ship in _armed(battle, side):
            if battle.phase == "movement" and why_not_overcharge(battle, ship) is None:
                options.append(Ready(Overcharge(ship.id)))
            elif battle.phase == "shooting" and why_not_fire(battle, ship) is None:
                options.extend([Ready(FireArmageddonGun(ship.id))] if _has_target(battle, ship) else [])
        return options

    def handle(self, battle: Battle, run: Run, side: str, command: Command) -> bool:
        if isinstance(command, FireArmageddonGun):
            fire(battle, run, commanded(battle, side, command.ship, "shooting"))
        elif isinstance(command, Overcharge):
            overcharge(battle, run, commanded(battle, side, command.ship, "movement"))
        else:
            return False
        return True

    def why_not_order(self, battle: Battle, ship: Ship, order: str) -> Ban | None:
        return _CHARGING if counter(ship, CHARGE) else None

    def turn_limit(self, battle: Battle, ship: Ship, degrees: float) -> float:
        return 0.0 if counter(ship, CHARGE) else degrees

    def may_turn_free(self, battle: Battle, ship: Ship, at_start: bool) -> bool:
        return not counter(ship, CHARGE)

    def why_not_act(self, battle: Battle, ship: Ship, act: str) -> Ban | None:
        if not ship.notes:
            return None
        fires = act in ("shoot", "launch-torpedoes")
        if counter(ship, CHARGE) and (fires or act == "disengage"):
            return _CHARGING
        return _DRAINED if fires and counter(ship, DRAINED) else None

    def order_checked(self, battle: Battle, run: Run, ship: Ship, order: str, dice: list[int], passed: bool) -> None:
        if order == "reload-ordnance" and needs_reloading(ship):
            _reload(battle, run, ship, dice, passed)

    def start_of_phase(self, battle: Battle, run: Run) -> None:
        if battle.phase != "movement":
            return
        crumble(battle, run)
        for ship in _armed(battle, battle.side):
            if counter(ship, CHARGE):
                _add_charge(run, ship)

    def end_of_phase(self, battle: Battle, run: Run) -> None:
        for ship in _armed(battle, battle.side):
            if battle.phase == "movement" and ship.active and counter(ship, CHARGE) == FULL_CHARGE:
                _unleash(battle, run, ship)
            elif battle.phase == "end" and not needs_reloading(ship):
                set_counter(ship, DRAINED, 0)


def needs_reloading(ship: Ship) -> bool:
    return counter(ship, RELOADS) > 0 and not counter(ship, USELESS)


def lost_for_good(ship: Ship) -> bool:
    """Unlike a gun that waits only for a reload, a repair or the end of an order."""
    return ship.has(ARMAGEDDON_GUN) and (counter(ship, USELESS) > 0 or (ship.crippled and not counter(ship, CHARGE)))


def why_out_of_action(ship: Ship) -> Ban | None:
    if not ship.has(ARMAGEDDON_GUN):
        return Ban(_RULE, f"{ship.name} has no Armageddon gun.")
    if counter(ship, USELESS):
        return Ban(_RULE, "The gun is out of action for the rest of the battle.")
    if counter(ship, CHARGE):
        return _CHARGING
    if ship.crippled:
        return Ban(_RULE, "A crippled ship cannot fire the Armageddon gun.")
    if ship.suffers("prow"):
        return Ban("Critical Hits", "The prow armament is damaged.")
    if counter(ship, RELOADS):
        return Ban(_RULE, "The gun is empty until the ship takes the Reload Ordnance order.")
    if ENTANGLED in ship.notes:
        return Ban("Massive Claws", "A ship in the grip of claws cannot fire such a weapon.")
    if halves_firepower(ship):
        return Ban(_RULE, f"The gun cannot be fired on {ORDER_NAMES[ship.order]}.")
    return None


def why_not_fire(battle: Battle, ship: Ship) -> Ban | None:
    return why_out_of_action(ship) or why_not_shoot(battle, ship)


def why_not_overcharge(battle: Battle, ship: Ship) -> Ban | None:
    ban = why_out_of_action(ship) or battle.why_not_act(ship, "shoot") or why_not_move(battle, ship)
    if ban is None and ship.order:
        return Ban(_OVERCHARGE, "A ship on a special order cannot begin to charge.")
    return ban


def aim(battle: Battle, ship: Ship) -> Shot:
    """The ordinary shot. A hulk under the hole takes its hits and blocks the rest of the way."""
    beam = _dead_ahead(ship, RANGE)
    obstacle = first_obstacle(battle, beam, TEMPLATE_RADIUS)
    if obstacle is not None:
        beam.length = obstacle.distance
    for hulk in battle.ships:
        distance = beam.meets(hulk, hulk.radius + HOLE_RADIUS) if hulk.hulk else NEVER
        if distance < NEVER:
            beam.length, obstacle = distance, None
    return Shot(beam, along(battle, beam, [ship.id]), obstacle)


def aim_overcharged(battle: Battle, ship: Ship) -> Shot:
    beam = _dead_ahead(ship, OVERCHARGE_RANGE)
    obstacle = first_obstacle(battle, beam, HOLE_RADIUS, through_asteroids=True)
    if obstacle is not None:
        beam.length = obstacle.distance
    return Shot(beam, along(battle, beam, [ship.id]), obstacle)


def discharge(run: Run, ship: Ship, beam: Beam, reloads: int, text: str) -> None:
    """Empties the gun, which then needs that many passed Reload Ordnance orders."""
    set_counter(ship, RELOADS, reloads)
    run.tell("beam", text, ship.side, ship.id, points=beam.points(), amount=2 * TEMPLATE_RADIUS)
    if counter(ship, LAST_SHOT):
        set_counter(ship, LAST_SHOT, 0)
        set_counter(ship, USELESS, 1)
        run.tell("test", f"The Armageddon gun of {ship.name} is shut down before it overloads.", ship.side, ship.id)


def take_aim(battle: Battle, run: Run, ship: Ship, damage: Callable[[Battle, Ship, Struck], float]) -> Shot:
    """Commits the ship to firing, and lets those in the way brace against the `damage` that they should expect."""
    battle.acting_ship = ship.id
    ship.has_fired = True
    shot = aim(battle, ship)
    for struck in shot.struck:
        target = struck.piece
        if target.side != ship.side:
            for module in battle.setting.modules:
                module.before_fire(battle, run, ship, target)
        if isinstance(target, Ship):
            threat = f"{target.name} is in the path of the Armageddon gun of {ship.name}."
            offer_brace(battle, run, target, ship.id, threat, damage(battle, target, struck))
    return shot


def fire(battle: Battle, run: Run, ship: Ship) -> None:
    forbid(why_not_fire(battle, ship))
    shot = take_aim(battle, run, ship, lambda battle, target, struck: expected_damage(battle, target, struck.hole))
    discharge(run, ship, shot.beam, 1, f"{ship.name} fires its Armageddon gun.")
    strike(battle, run, ship, shot.struck)
    if shot.obstacle is not None:
        pit(battle, run, shot.obstacle)


def overcharge(battle: Battle, run: Run, ship: Ship) -> None:
    forbid(why_not_overcharge(battle, ship))
    ship.shield_change += CHARGING_SHIELDS
    _add_charge(run, ship)


def _armed(battle: Battle, side: str) -> list[Ship]:
    return [ship for ship in battle.fleet(side) if ship.has(ARMAGEDDON_GUN)]


def _has_target(battle: Battle, ship: Ship) -> bool:
    return any(struck.piece.side != ship.side for struck in aim(battle, ship).struck)


def _dead_ahead(ship: Ship, distance: float) -> Beam:
    """The template starts with its back edge on the stem."""
    return Beam(ship.x + ship.ux * TEMPLATE_RADIUS, ship.y + ship.uy * TEMPLATE_RADIUS, ship.heading, distance)


def _add_charge(run: Run, ship: Ship) -> None:
    charge = min(FULL_CHARGE, counter(ship, CHARGE) + 1)
    set_counter(ship, CHARGE, charge)
    when = " It fires when this Movement Phase ends." if charge == FULL_CHARGE else ""
    run.tell("order", f"{ship.name} overcharges its gun: {charge} of {FULL_CHARGE}.{when}", ship.side, ship.id)


def _unleash(battle: Battle, run: Run, ship: Ship) -> None:
    shot = aim_overcharged(battle, ship)
    set_counter(ship, CHARGE, 0)
    set_counter(ship, DRAINED, 1)
    ship.shield_change = max(0, ship.shield_change - CHARGING_SHIELDS)
    discharge(run, ship, shot.beam, 2, f"{ship.name} unleashes its overcharged Armageddon gun.")
    clear_ordnance(battle, run, shot.struck)
    for struck in shot.struck:
        if isinstance(struck.piece, Ship):
            destroy(battle, run, struck.piece, f"{struck.piece.name} is annihilated.")
    if shot.obstacle is not None and shot.obstacle.region.solid:
        doom(battle, run, ship, shot.obstacle.region)


def _reload(battle: Battle, run: Run, ship: Ship, dice: list[int], passed: bool) -> None:
    if dice == [6, 6]:
        set_counter(ship, USELESS, 1)
        run.tell("test", f"The Armageddon gun of {ship.name} malfunctions, and is useless.", ship.side, ship.id)
        hits_before = ship.hits
        critical_hit(battle, run, ship)
        suffer_criticals(battle, run, ship, 0, hits_before)
        return
    if passed:
        set_counter(ship, RELOADS, counter(ship, RELOADS) - 1)
        state = "needs another reload" if counter(ship, RELOADS) else "is charged"
        run.tell("test", f"The Armageddon gun of {ship.name} {state}.", ship.side, ship.id)
    if len(dice) == 2 and dice[0] == dice[1]:
        set_counter(ship, LAST_SHOT, 1)
        run.tell("test", "On a double the gun overheats: it can be fired only once more.", ship.side, ship.id)
