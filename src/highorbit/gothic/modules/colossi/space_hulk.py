"""Space hulks, and the Chaos one. A data sheet says that it is never crippled, and `hulk_criticals` has the table."""

from typing import Final

from highorbit.core.geometry import TOLERANCE, heading_of, turn_between, within
from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban, Modifier
from highorbit.gothic.battle import Battle
from highorbit.gothic.hazard import Hazard
from highorbit.gothic.helm import trace, why_no_turn
from highorbit.gothic.hooks import Module
from highorbit.gothic.modules.colossi.counters import check_counters, counter, set_counter
from highorbit.gothic.modules.colossi.hulk_criticals import EVERY_ARC, MOST_THRUSTERS, STRUCK, THRUSTERS, hulk_critical
from highorbit.gothic.orders import ORDER_NAMES
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.schema.movement import Step
from highorbit.gothic.schema.terrain import Feature
from highorbit.gothic.terrain.features import add_feature, in_low_orbit
from highorbit.gothic.terrain.gravity import wells_at
from highorbit.gothic.terrain.perils import Doom
from highorbit.gothic.terrain.rifts import Plunge, tear_open

SPACE_HULK: Final = "space-hulk"
WELL: Final = 5.0
# The ship's counter of its own Movement Phases that must end before it can turn again.
TURNED: Final = "hulk-turned"

_RULE: Final = "Chaos Space Hulks"
_SIZE: Final = Modifier(-1, "space hulk")


class Hulk(Module):
    """What the hulks of all fleets have in common. `rule` heads its refusals."""

    def __init__(self, id: str, rule: str, summary: str) -> None:
        super().__init__(id, "Space hulk", summary)
        self.rule = rule

    def check(self, battle: Battle) -> None:
        for ship in battle.ships:
            check_counters(ship, {TURNED: 2, THRUSTERS: MOST_THRUSTERS, STRUCK: EVERY_ARC})

    def why_not_order(self, battle: Battle, ship: Ship, order: str) -> Ban | None:
        if order in ("come-to-new-heading", "burn-retros") and ship.has(self.id):
            return Ban(self.rule, f"A space hulk cannot use {ORDER_NAMES[order]}.")
        return None

    def craft_limit(self, battle: Battle, ship: Ship, squadrons: int) -> int:
        return 2 * squadrons if ship.has(self.id) else squadrons

    def carries_an_army(self, battle: Battle, ship: Ship) -> bool:
        return ship.has(self.id)

    def speed(self, battle: Battle, ship: Ship, speed: float) -> float:
        return ship.profile.speed if ship.has(self.id) else speed

    def least_move(self, battle: Battle, ship: Ship, distance: float) -> float:
        return ship.profile.speed if ship.has(self.id) else distance

    def run_up(self, battle: Battle, ship: Ship, distance: float) -> float:
        return ship.profile.speed if ship.has(self.id) else distance

    def all_ahead_full_dice(self, battle: Battle, ship: Ship, dice: int) -> int:
        return 0 if ship.has(self.id) else dice

    def slowed_by_blast_markers(self, battle: Battle, ship: Ship) -> bool:
        return not ship.has(self.id)

    def turn_limit(self, battle: Battle, ship: Ship, degrees: float) -> float:
        return 0.0 if counter(ship, TURNED) or counter(ship, THRUSTERS) >= 6 else degrees

    def may_turn_free(self, battle: Battle, ship: Ship, at_start: bool) -> bool:
        """It makes a single turn, so gravity adds none to a turn of its own."""
        return not ship.has(self.id) or (not at_start and why_no_turn(battle, ship) is not None)

    def before_move(self, battle: Battle, run: Run, ship: Ship, path: list[Step]) -> list[Step]:
        if not ship.has(self.id):
            return path
        x, y, heading = trace(ship, path).end()
        turn = turn_between(ship.heading, heading)
        if abs(turn) > TOLERANCE and not _pulled_round(battle, ship, x, y, turn):
            if _thrusters_answer(run, ship):
                set_counter(ship, TURNED, 2)
            else:
                path = [step for step in path if not step.turn]
        return path

    def end_of_phase(self, battle: Battle, run: Run) -> None:
        for ship in battle.ships:
            if STRUCK in ship.notes:
                ship.note(STRUCK, None)
        if battle.phase == "movement":
            for ship in battle.fleet(battle.side):
                if counter(ship, TURNED) and ship.has(self.id):
                    set_counter(ship, TURNED, counter(ship, TURNED) - 1)

    def before_fire(self, battle: Battle, run: Run, ship: Ship, target: Piece) -> None:
        if isinstance(target, Ship):
            self.attacked(battle, run, target, ship)

    def attacked(self, battle: Battle, run: Run, ship: Ship, attacker: Piece | None) -> None:
        if attacker is not None and attacker is not ship and ship.has(self.id):
            set_counter(ship, STRUCK, ship.arcs_to(attacker.x, attacker.y))

    def takes_critical(self, battle: Battle, run: Run, ship: Ship) -> bool:
        if ship.has(self.id):
            hulk_critical(battle, run, ship)
        return ship.has(self.id)

    def replaces_explosion(self, battle: Battle, run: Run, wreck: Ship, roll: int) -> bool:
        if not wreck.has(self.id):
            return False
        wreck.status = "destroyed"
        if in_low_orbit(wreck):
            run.tell("destroyed", f"{wreck.name} is torn apart, and burns up.", target=wreck.id, points=[wreck.at])
        elif roll == 12:
            _open_rift(battle, run, wreck)
        else:
            width, length = 5.0 * _d3(run), 5.0 * _d3(run)
            add_feature(battle, Feature("asteroid-field", wreck.at, length, width, wreck.heading))
            text = f"{wreck.name} is torn apart, and leaves an asteroid field."
            run.tell("destroyed", text, target=wreck.id, points=[wreck.at])
        return True


class SpaceHulk(Hulk):
    def __init__(self) -> None:
        summary = (
            "Always moves 10 cm, and turns at the end of every second move. Never crippled; -1 leadership; its own "
            "critical hits, which are never repaired; a gravity well; twice the usual attack craft."
        )
        super().__init__(SPACE_HULK, _RULE, summary)

    def leadership_modifiers(self, battle: Battle, ship: Ship, modifiers: list[Modifier]) -> None:
        if ship.has(self.id):
            modifiers.append(_SIZE)

    def gravity_wells(self, battle: Battle) -> list[tuple[Ship, float]]:
        return [(ship, WELL) for ship in battle.ships if ship.active and ship.has(self.id)]

    def before_move(self, battle: Battle, run: Run, ship: Ship, path: list[Step]) -> list[Step]:
        path = super().before_move(battle, run, ship, path)
        if ship.has(self.id):
            x, y, _ = trace(ship, path).end()
            for satellite in orbiting(battle, ship):
                _carry(battle, run, ship, satellite, x - ship.x, y - ship.y)
        return path


def orbiting(battle: Battle, hulk: Ship) -> list[Ship]:
    """The ships in its gravity well that stood still in their latest move."""
    return [
        ship
        for ship in battle.ships
        if ship.active
        and ship.moved <= TOLERANCE
        and ship.profile.type != "defence"
        and ship.id != battle.acting_ship
        and within(ship.x - hulk.x, ship.y - hulk.y, hulk.radius + WELL + ship.radius)
    ]


def _carry(battle: Battle, run: Run, hulk: Ship, ship: Ship, dx: float, dy: float) -> None:
    start = ship.at
    if battle.setting.surface(ship.x).holds(ship.x + dx, ship.y + dy):
        ship.place(ship.x + dx, ship.y + dy, ship.heading)
        ship.has_moved = ship.has_moved or ship.side == hulk.side
        run.tell("drift", f"{ship.name} keeps its orbit of {hulk.name}.", ship.side, ship.id, points=[start, ship.at])


def _pulled_round(battle: Battle, ship: Ship, x: float, y: float, turn: float) -> bool:
    """Whether a gravity well accounts for a turn at that point, which then needs no thrusters."""
    for well in wells_at(battle, ship, x, y):
        towards = turn_between(ship.heading, heading_of(well.x - x, well.y - y))
        if min(0.0, towards) - TOLERANCE <= turn <= max(0.0, towards) + TOLERANCE:
            return True
    return False


def _thrusters_answer(run: Run, ship: Ship) -> bool:
    damage = counter(ship, THRUSTERS)
    if not damage:
        return True
    turns = run.successes("thrusters", 1, damage + 1) > 0
    run.tell("test", f"The damaged thrusters of {ship.name} {'answer' if turns else 'fail'}.", ship.side, ship.id)
    return turns


def _open_rift(battle: Battle, run: Run, wreck: Ship) -> None:
    rift = tear_open(battle, run, wreck)
    run.tell("warp", f"{wreck.name} is hurled into the warp, and leaves a rift.", target=wreck.id, points=[wreck.at])
    for ship in battle.ships:
        if ship.on_table and rift.touches(ship.x, ship.y, ship.radius):
            peril: Hazard = Doom(0.0, ship, rift) if ship.hulk else Plunge(battle, 0.0, ship, rift)
            peril.resolve(battle, run, ship)
            if battle.acting_ship == ship.id and not ship.active:
                battle.acting_ship = ""


def _d3(run: Run) -> int:
    return (run.total("field-size", 1) + 1) // 2
