"""The Battlefield: hands each hook to the phenomenon that it concerns, in `terrain/`."""

from typing import ClassVar, Final

from highorbit.core.geometry import NEVER, TOLERANCE
from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban, Command, Modifier, Option, Ready
from highorbit.core.track import Track
from highorbit.gothic.battle import Battle
from highorbit.gothic.formation import members
from highorbit.gothic.gunnery import CLOSE_RANGE, LONG_RANGE
from highorbit.gothic.hazard import Hazard
from highorbit.gothic.hooks import Module
from highorbit.gothic.kept import by_ship, joined
from highorbit.gothic.markers import Marker
from highorbit.gothic.orders import free_to_go, going_first
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.schema.commands import Special
from highorbit.gothic.schema.terrain import EnterLowOrbit, FireAtAsteroids, LeaveRift, LeaveRiftOption
from highorbit.gothic.terrain import asteroid_fire, asteroids, low_orbit, rifts, sun
from highorbit.gothic.terrain.contest import hold_contest, is_undecided
from highorbit.gothic.terrain.features import chart, check_terrain, field_around, first_obstacle, in_low_orbit, planet
from highorbit.gothic.terrain.generate import lay_out
from highorbit.gothic.terrain.gravity import may_hold_orbit
from highorbit.gothic.terrain.perils import Doom
from highorbit.gothic.terrain.region import ASTEROIDS, RIFT, Region
from highorbit.gothic.turn import commanded
from highorbit.gothic.warheads import has_barrage_bombs

_IN_ASTEROIDS: Final = Modifier(1, "no close-range shift among asteroids")
_SILHOUETTED: Final = Modifier(-1, "silhouetted against the sun")
_DAZZLED: Final = Modifier(1, "firing into the sun")
_LOW_ORBIT: Final = Modifier(1, "low orbit")
_COVER: Final = Modifier(3, "celestial phenomena")
_CLOUD: Final = Modifier(1, "gas cloud within 5 cm")
_NEED_IN_LOW_ORBIT: Final = {"lances": 4, "nova-cannon": 4, "armageddon-gun": 4}


class Battlefield(Module):
    vouches_for: ClassVar[tuple[str, ...]] = (
        "blocks_fire",
        "gunnery_shifts",
        "least_move",
        "need_to_fire",
        "run_up",
        "why_not_act",
    )

    def __init__(self) -> None:
        super().__init__("battlefield", "The Battlefield", "")

    def begin(self, battle: Battle, run: Run) -> None:
        """A scenario that lays out no phenomena of its own has them when the set-up asks."""
        if not battle.terrain.battlezone and not battle.terrain.features:
            lay_out(battle, run, [])

    def check(self, battle: Battle) -> None:
        check_terrain(battle)

    def start_of_phase(self, battle: Battle, run: Run) -> None:
        if battle.phase == "movement":
            sun.roll_for_the_sun(battle, run)
            low_orbit.pull(battle, run)

    def before_end_of_phase(self, battle: Battle, run: Run) -> None:
        if battle.phase == "end" and chart(battle).fields:
            asteroids.clear_blast_markers(battle, run)

    def end_of_phase(self, battle: Battle, run: Run) -> None:
        if chart(battle).fields:
            if battle.phase == "ordnance":
                asteroids.roll_for_lingering_craft(battle, run)
            asteroids.forget_tests(battle)

    def end_of_battle(self, battle: Battle, run: Run) -> None:
        rifts.roll_for_the_lost(battle, run)

    def interrupts(self, battle: Battle) -> str:
        if is_undecided(battle):
            return "a"
        jump = rifts.next_jump(battle)
        return "" if jump is None else battle.ship(jump.ship).side

    def commands(self, battle: Battle, side: str) -> list[tuple[str, Special]]:
        return [("Bid for the battlezone", Special(self.id, "contest"))] if is_undecided(battle) else []

    def play(self, battle: Battle, run: Run, side: str, command: Special) -> None:
        hold_contest(battle, run)

    def options(self, battle: Battle, side: str) -> list[Option]:
        if not chart(battle).obstacles:
            return []
        jump = rifts.next_jump(battle)
        if jump is not None:
            return [LeaveRiftOption(jump.ship, jump.rift, jump.distance)]
        if battle.phase == "movement" and planet(battle) is not None:
            if going_first(battle):
                return joined(_descents(battle, free_to_go(battle, side)))
            return by_ship(battle, side, _descents)
        return asteroid_fire.asteroid_options(battle, side) if battle.phase == "shooting" else []

    def handle(self, battle: Battle, run: Run, side: str, command: Command) -> bool:
        if is_undecided(battle):
            return False
        jump = rifts.next_jump(battle)
        if jump is not None:
            if not isinstance(command, LeaveRift):
                return False
            rifts.leave_rift(battle, run, jump, command)
        elif isinstance(command, EnterLowOrbit):
            low_orbit.enter(battle, run, commanded(battle, side, command.ship, "movement"), command)
        elif isinstance(command, FireAtAsteroids):
            ship = commanded(battle, side, command.ship, "shooting")
            asteroid_fire.fire_at(battle, run, ship, asteroid_fire.field_numbered(battle, command.field))
        else:
            return False
        return True

    def why_not_act(self, battle: Battle, ship: Ship, act: str) -> Ban | None:
        if act != "launch-torpedoes":
            return None
        if in_low_orbit(ship) and ship.profile.speed > 0.0 and not has_barrage_bombs(ship):
            return Ban(low_orbit.RULE, "A ship in low orbit cannot fire torpedoes.")
        if field_around(battle, ship.x, ship.y) is not None:
            return Ban(asteroids.RULE, "Torpedoes cannot be used inside an asteroid field.")
        return None

    def least_move(self, battle: Battle, ship: Ship, distance: float) -> float:
        return 0.0 if in_low_orbit(ship) or may_hold_orbit(battle, ship) else distance

    def run_up(self, battle: Battle, ship: Ship, distance: float) -> float:
        return 0.0 if in_low_orbit(ship) else distance

    def hazards(self, battle: Battle, piece: Piece, track: Track) -> list[Hazard]:
        met: list[Hazard] = []
        if track.length > TOLERANCE:
            for region in chart(battle).obstacles:
                hazard = hazard_of(battle, piece, track, region)
                if hazard is not None:
                    met.append(hazard)
        return met

    def blocks_fire(self, battle: Battle, ship: Ship, x: float, y: float) -> Ban | None:
        if not chart(battle).obstacles:
            return None
        inside = field_around(battle, ship.x, ship.y) is not None
        ban = asteroids.why_not_fire_inside(battle, ship, x, y) if inside else None
        if ban is not None:
            return ban
        region = first_obstacle(battle, ship.x, ship.y, x, y, not inside)[1]
        if region is None:
            return None
        rule = asteroids.RULE if region.kind == ASTEROIDS else rifts.RULE if region.kind == RIFT else "Planets"
        return Ban("Minefields" if region.side else rule, f"The {region.name} blocks the line of fire.")

    def gunnery_shifts(self, battle: Battle, ship: Ship, target: Piece, shifts: list[Modifier]) -> None:
        if in_low_orbit(ship):
            shifts.append(_LOW_ORBIT)
        elif ship.range_to(target) <= CLOSE_RANGE + TOLERANCE:
            if field_around(battle, ship.x, ship.y) is not None:
                shifts.append(_IN_ASTEROIDS)
            elif sun.fires_sunward(battle, ship, target):
                shifts.append(_SILHOUETTED)
        elif ship.range_to(target) > LONG_RANGE + TOLERANCE and sun.fires_sunward(battle, ship, target):
            shifts.append(_DAZZLED)

    def need_to_fire(self, battle: Battle, ship: Ship, weapon: str) -> int:
        return _NEED_IN_LOW_ORBIT.get(weapon, 0) if in_low_orbit(ship) else 0

    def leadership_modifiers(self, battle: Battle, ship: Ship, modifiers: list[Modifier]) -> None:
        if battle.terrain.interference:
            modifiers.append(Modifier(-battle.terrain.interference, "radiation burst"))

    def may_reroll(self, battle: Battle, commander: Ship, ship: Ship, command_check: bool) -> bool:
        return not (command_check and battle.terrain.interference) or commander in members(battle, ship)

    def disengage_modifiers(self, battle: Battle, ships: list[Ship], modifiers: list[Modifier]) -> None:
        effect = battle.terrain.flaring or battle.terrain.interference > 0
        skimming = any(in_low_orbit(ship) and ship.y <= ship.radius + 15.0 + TOLERANCE for ship in ships)
        if effect or skimming or any(_near(region, ships, 15.0) for region in chart(battle).regions):
            modifiers.append(_COVER)
        modifiers.extend([_CLOUD for cloud in chart(battle).clouds if _near(cloud, ships, 5.0)])


def _descents(battle: Battle, ships: list[Ship]) -> list[list[Option]]:
    return [
        [] if ship.profile.scenery or low_orbit.why_not_enter(battle, ship) else [Ready(EnterLowOrbit(ship.id))]
        for ship in ships
    ]


def _near(region: Region, ships: list[Ship], distance: float) -> bool:
    """An enemy's minefield is no cover."""
    return any(
        region.side in ("", ship.side) and region.touches(ship.x, ship.y, ship.radius + distance) for ship in ships
    )


def hazard_of(battle: Battle, piece: Piece, track: Track, region: Region) -> Hazard | None:
    if region.side and isinstance(piece, Marker) and piece.is_mine:
        return None
    if not region.solid:
        distance = region.contact(track, piece.radius)
    elif isinstance(piece, Marker):
        distance = region.edge_contact(track, piece.radius) if piece.is_salvo else NEVER
    else:
        distance = region.contact(track, 0.0) if isinstance(piece, Ship) and piece.hulk else NEVER
    if distance == NEVER:
        return None
    if isinstance(piece, Ship) and not piece.hulk:
        if region.kind == RIFT:
            return rifts.Plunge(battle, distance, piece, region)
        return asteroids.Navigation(battle, distance, piece, region)
    if isinstance(piece, Marker) and piece.is_craft and region.kind == ASTEROIDS:
        return asteroids.Gauntlet(distance, piece, region)
    return Doom(distance, piece, region)
