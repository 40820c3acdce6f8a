"""Roks. One in a fleet is only targeted as a defence, and takes orders as a ship; one bought as a defence is one."""

from typing import ClassVar, Final

from highorbit.core.geometry import TOLERANCE, heading_of
from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban
from highorbit.core.track import straight
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle
from highorbit.gothic.damage import destroy
from highorbit.gothic.helm import helm_order, trace
from highorbit.gothic.hooks import Module
from highorbit.gothic.orders import ORDER_NAMES
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.movement import Step
from highorbit.gothic.terrain.features import chart

ROK: Final = "rok"
ROK_ENGINES: Final = "rok-engines"
# The extra distance that makes a thrust the rok's new course.
NEW_COURSE: Final = 10
_RUBBLE: Final = 4
_FALLS: Final = 12


class Rok(Module):
    def __init__(self) -> None:
        summary = "A critical hit does it 1 more damage. At no hits it breaks up into 4 blast markers."
        super().__init__(ROK, "Rok", summary)

    def takes_critical(self, battle: Battle, run: Run, ship: Ship) -> bool:
        if ship.has(ROK):
            ship.hits = max(0, ship.hits - 1)
            run.tell("critical", f"Critical hit on {ship.name}, for 1 more damage.", target=ship.id, amount=1.0)
        return ship.has(ROK)

    def takes_catastrophe(self, battle: Battle, run: Run, wreck: Ship) -> bool:
        if wreck.has(ROK):
            wreck.status = "destroyed"
            blast.scatter(battle, wreck.x, wreck.y, _RUBBLE)
            run.tell("destroyed", f"{wreck.name} breaks up.", target=wreck.id, points=[wreck.at])
        return wreck.has(ROK)

    def before_end_of_phase(self, battle: Battle, run: Run) -> None:
        """Boarders leave any other ship a hulk."""
        for ship in battle.ships:
            if ship.hulk:
                self.takes_catastrophe(battle, run, ship)

    def defences_placed(self, battle: Battle, run: Run, side: str) -> None:
        for ship in battle.fleet(side):
            if ship.has(ROK) and ship.profile.stationary:
                _test_orbit(battle, run, ship)


class RokEngines(Module):
    vouches_for: ClassVar[tuple[str, ...]] = (
        "least_move",
        "run_up",
        "slowed_by_blast_markers",
        "speed",
        "swerves",
        "turn_limit",
        "why_not_order",
    )

    def __init__(self) -> None:
        summary = (
            "Always moves 10 cm ahead, and cannot turn. On All Ahead Full its extra 2D6 cm go in any direction, which "
            "on a roll of 10 or more becomes its course."
        )
        super().__init__(ROK_ENGINES, "Rok engines", summary)

    def why_not_order(self, battle: Battle, ship: Ship, order: str) -> Ban | None:
        if order in ("come-to-new-heading", "burn-retros") and ship.has(ROK_ENGINES):
            return Ban("Roks", f"A rok cannot use {ORDER_NAMES[order]}.")
        return None

    def speed(self, battle: Battle, ship: Ship, speed: float) -> float:
        return ship.profile.speed if ship.has(ROK_ENGINES) else speed

    def least_move(self, battle: Battle, ship: Ship, distance: float) -> float:
        """In orbit it may stay, as any ship may."""
        return ship.profile.speed if distance > 0.0 and ship.has(ROK_ENGINES) else distance

    def slowed_by_blast_markers(self, battle: Battle, ship: Ship) -> bool:
        return not ship.has(ROK_ENGINES)

    def swerves(self, battle: Battle, ship: Ship) -> bool:
        return thrusting(ship)

    def run_up(self, battle: Battle, ship: Ship, distance: float) -> float:
        return ship.profile.speed if thrusting(ship) else distance

    def turn_limit(self, battle: Battle, ship: Ship, degrees: float) -> float:
        return 180.0 if thrusting(ship) else degrees

    def may_turn_free(self, battle: Battle, ship: Ship, at_start: bool) -> bool:
        return at_start or not thrusting(ship) or ship.extra_speed >= NEW_COURSE

    def before_move(self, battle: Battle, run: Run, ship: Ship, path: list[Step]) -> list[Step]:
        return as_flown(ship, path)


def thrusting(ship: Ship) -> bool:
    return helm_order(ship) == "all-ahead-full" and ship.has(ROK_ENGINES)


def as_flown(ship: Ship, path: list[Step]) -> list[Step]:
    """After too short a thrust the rok is back on its old course."""
    swerve: float = sum([step.turn for step in path if not step.free], 0.0) if thrusting(ship) else 0.0
    return [*path, Step(turn=-swerve)] if abs(swerve) > TOLERANCE and ship.extra_speed < NEW_COURSE else path


def final_heading(ship: Ship, path: list[Step]) -> float:
    return trace(ship, as_flown(ship, path)).end()[2]


def _test_orbit(battle: Battle, run: Run, ship: Ship) -> None:
    regions = chart(battle).bodies + [field for field in chart(battle).fields if not field.side]
    if not regions:
        return
    if run.total("rok-orbit", 2) < _FALLS:
        run.tell("test", f"{ship.name} holds its orbit.", ship.side, ship.id)
        return
    nearest = min(regions, key=lambda region: region.gap(ship.x, ship.y))
    x, y = nearest.nearest(ship.x, ship.y)
    start, drop = ship.at, run.total("rok-fall", 2)
    track = straight(ship.x, ship.y, heading_of(x - ship.x, y - ship.y), float(drop))
    crash = nearest.contact(track, ship.radius)
    x, y, _ = track.pose(min(crash, track.length))
    ship.place(x, y, ship.heading)
    text = f"{ship.name} falls {drop} cm towards the {nearest.name}."
    run.tell("drift", text, ship.side, ship.id, points=[start, ship.at])
    if crash <= track.length:
        destroy(battle, run, ship, f"{ship.name} crashes into the {nearest.name}.")
