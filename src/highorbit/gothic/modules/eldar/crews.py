"""Eldar leadership, and the tests by which they ignore gas clouds and solar flares."""

from typing import ClassVar, Final

from highorbit.core.geometry import normal
from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban, Modifier
from highorbit.core.track import straight
from highorbit.gothic.battle import SIDES, Battle
from highorbit.gothic.blast import IGNORES_CLOUDS
from highorbit.gothic.formation import unit_name, units
from highorbit.gothic.hooks import Module
from highorbit.gothic.leadership import HIGHEST, leadership_test
from highorbit.gothic.phases.movement import travel
from highorbit.gothic.pieces import Ship
from highorbit.gothic.sails import sun_bearing
from highorbit.gothic.terrain.features import chart

ELDAR_LEADERSHIP: Final = "eldar-leadership"
_PRINCELY_BONUS: Final = 2
_SKELETON_CREW: Final = Modifier(1, "a skeleton crew defends")


class EldarLeadership(Module):
    def __init__(self) -> None:
        summary = "Rolls a leadership one higher, and tests it to ignore gas clouds and solar flares. Escorts re-roll."
        super().__init__(ELDAR_LEADERSHIP, "Eldar crew", summary)

    def starting_leadership(self, battle: Battle, ship: Ship, table: list[int]) -> list[int]:
        return [value + 1 for value in table] if ship.has(ELDAR_LEADERSHIP) else table

    def start_of_phase(self, battle: Battle, run: Run) -> None:
        """The test for clouds comes before any move is plotted, and holds until the side's next turn."""
        clouds = chart(battle).clouds
        if battle.phase != "movement" or not clouds:
            return
        for unit in _eldar_units(battle, battle.side):
            for ship in unit:
                ship.note(IGNORES_CLOUDS, None)
            if any(cloud.touches(ship.x, ship.y, _turns_reach(ship)) for ship in unit for cloud in clouds):
                passed = _test(battle, run, unit)
                outcome = "will ignore gas clouds until its next turn" if passed else "fails to read the gas clouds"
                run.tell("test", f"{unit_name(unit)} {outcome}.", unit[0].side, unit[0].id)
                for ship in unit:
                    ship.note(IGNORES_CLOUDS, True if passed else None)

    def rides_out_flare(self, battle: Battle, run: Run, ships: list[Ship]) -> list[Ship]:
        escaped: list[Ship] = []
        for unit in [unit for side in SIDES for unit in _eldar_units(battle, side)]:
            struck = [ship for ship in unit if ship in ships and not ship.profile.stationary]
            if struck and _test(battle, run, struck):
                distance = run.total("flare-run", 2)
                for ship in struck:
                    _run_before_the_flare(battle, run, ship, distance)
                escaped += struck
            elif struck:
                run.tell("test", f"{unit_name(struck)} is caught by the flare.", struck[0].side, struck[0].id)
        return escaped


class Prince(Module):
    def __init__(self, id: str, name: str) -> None:
        super().__init__(id, name, f"Adds {_PRINCELY_BONUS} to its leadership, up to {HIGHEST}.")

    def leadership_modifiers(self, battle: Battle, ship: Ship, modifiers: list[Modifier]) -> None:
        if ship.has(self.id) and ship.leadership < HIGHEST:
            modifiers.append(Modifier(min(_PRINCELY_BONUS, HIGHEST - ship.leadership), self.name))


class SkeletonCrew(Module):
    vouches_for: ClassVar[tuple[str, ...]] = ("why_not_act",)

    def __init__(self) -> None:
        super().__init__("skeleton-crew", "Skeleton crew", "It cannot board, and those who board it add 1.")

    def why_not_act(self, battle: Battle, ship: Ship, act: str) -> Ban | None:
        return Ban(self.name, "It has too few crew to board.") if act == "board" and ship.has(self.id) else None

    def boarding_modifiers(
        self, battle: Battle, ships: list[Ship], enemies: list[Ship], modifiers: list[Modifier]
    ) -> None:
        if any(enemy.has(self.id) for enemy in enemies):
            modifiers.append(_SKELETON_CREW)


def _eldar_units(battle: Battle, side: str) -> list[list[Ship]]:
    return [unit for unit in units(battle, side) if all(ship.has(ELDAR_LEADERSHIP) for ship in unit)]


def _turns_reach(ship: Ship) -> float:
    """Two moves, or one on All Ahead Full, go no further."""
    return ship.radius + 2.0 * ship.profile.speed


def _test(battle: Battle, run: Run, unit: list[Ship]) -> bool:
    return leadership_test(battle, run, unit[0], [], free_reroll=unit[0].profile.escort)


def _run_before_the_flare(battle: Battle, run: Run, ship: Ship, distance: int) -> None:
    """This is no part of its own move. A ship that is grappled stays where it is."""
    if not ship.active or battle.why_not_act(ship, "move") is not None:
        run.tell("test", f"{ship.name} rides out the flare.", ship.side, ship.id)
        return
    moved = ship.moved
    track = straight(ship.x, ship.y, normal(sun_bearing(battle) + 180.0), float(distance))
    travel(battle, run, ship, track, "drift", f"{ship.name} runs {distance} cm before the flare, unharmed.")
    ship.moved, ship.has_moved = moved, False
