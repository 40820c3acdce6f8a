"""The hooks for what every bio-ship does in a fight."""

from typing import Final

from highorbit.core.game import forbid
from highorbit.core.geometry import TOLERANCE, crosses
from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban, Command, Modifier, Option, Ready
from highorbit.core.track import Track
from highorbit.gothic.battle import Battle
from highorbit.gothic.boarding_action import AMONG_BLAST_MARKERS
from highorbit.gothic.chapters.boarding import BOARDING
from highorbit.gothic.criticals import TYRANID_TABLE
from highorbit.gothic.formation import comrades
from highorbit.gothic.hazard import Hazard
from highorbit.gothic.markers import Marker
from highorbit.gothic.modules.grips import Gripping
from highorbit.gothic.modules.tyranids import broods, contact, deaths
from highorbit.gothic.modules.tyranids.kinds import ESCORT_DRONE, HIVE_SHIP, TYRANIDS, VANGUARD_DRONE
from highorbit.gothic.phases.ordnance import own_marker, unmoved
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.schema.data import CriticalHit
from highorbit.gothic.schema.tyranids import LandBrood
from highorbit.gothic.turn import require_phase

HIGHLIGHT_RANGE: Final = 15.0
_NEAREST: Final = Ban(
    "Tyranid Shooting",
    "A bio-ship fires only at the nearest enemy ship, or at what is within 15 cm of a vanguard drone.",
)
_BARREN: Final = Ban("Crippled", "A crippled bio-ship launches no ordnance.")
_SCREENED: Final = Modifier(-1, "escort drones screen the hive ship")
_RAIDERS: Final = Modifier(1, "Tyranid raiders")


class Tyranids(Gripping):
    def __init__(self) -> None:
        summary = (
            "Fires only at the nearest ship. Boards at double value with the better of two dice. Its raids have +1, "
            "and raids on it take the worse of two dice. Crippled, it loses its ordnance, claws and tentacles."
        )
        super().__init__(TYRANIDS, "Bio-ship", summary)

    def start_of_phase(self, battle: Battle, run: Run) -> None:
        if battle.phase == "ordnance":
            for ship in battle.fleet(battle.side):
                broods.release(battle, run, ship)
        elif battle.phase == "end":
            contact.crush(battle, run)

    def end_of_phase(self, battle: Battle, run: Run) -> None:
        super().end_of_phase(battle, run)
        for ship in battle.ships:
            if contact.LUNGED in ship.notes:
                ship.note(contact.LUNGED, None)

    def why_not_act(self, battle: Battle, ship: Ship, act: str) -> Ban | None:
        if act == "launch-torpedoes" or act == "launch-craft":
            return _BARREN if ship.crippled and ship.has(TYRANIDS) else None
        return super().why_not_act(battle, ship, act)

    def hazards(self, battle: Battle, piece: Piece, track: Track) -> list[Hazard]:
        if not isinstance(piece, Ship) or not piece.active or not piece.has(TYRANIDS):
            return []
        return contact.lunges(battle, piece, track)

    def after_move(self, battle: Battle, run: Run, ship: Ship) -> None:
        super().after_move(battle, run, ship)
        contact.come_to_rest(battle, run, ship)

    def why_no_priority_test(self, battle: Battle, ship: Ship) -> Ban | None:
        return _NEAREST if ship.has(TYRANIDS) else None

    def always_a_target(self, battle: Battle, ship: Ship, target: Piece) -> bool:
        return ship.has(TYRANIDS) and near_vanguard_drone(battle, ship.side, target)

    def priority_modifiers(self, battle: Battle, ship: Ship, target: Piece, modifiers: list[Modifier]) -> None:
        if not isinstance(target, Ship) or not target.has(HIVE_SHIP):
            return
        if any(_screens(battle, drone, target, ship) for drone in battle.fleet(target.side)):
            modifiers.append(_SCREENED)

    def boarding_value(self, battle: Battle, ship: Ship, value: int) -> int:
        return 2 * value if ship.has(TYRANIDS) else value

    def boards_with_two_dice(self, battle: Battle, ship: Ship) -> bool:
        return ship.has(TYRANIDS)

    def boarding_modifiers(
        self, battle: Battle, ships: list[Ship], enemies: list[Ship], modifiers: list[Modifier]
    ) -> None:
        """The marker that Tyranid boarders bring counts against their prey, and none counts against them."""
        if _swarm_aboard(battle, ships, enemies) and AMONG_BLAST_MARKERS not in modifiers:
            modifiers.append(AMONG_BLAST_MARKERS)
        elif _swarm_aboard(battle, enemies, ships) and AMONG_BLAST_MARKERS in modifiers:
            modifiers.remove(AMONG_BLAST_MARKERS)

    def boarded(self, battle: Battle, run: Run, attackers: list[Ship], target: Ship) -> None:
        if not attackers[0].has(TYRANIDS):
            return
        for ship in attackers:
            contact.mark_contact(battle, ship, target)
        crewed = all(module.has_crew(battle, target) for module in battle.setting.modules)
        if crewed and target.profile.type in ("cruiser", "battleship") and not target.has(TYRANIDS):
            deaths.all_is_lost(battle, run, attackers, target)

    def raid_modifiers(self, battle: Battle, raider: Ship | None, target: Ship, modifiers: list[Modifier]) -> None:
        if raider is not None and raider.has(TYRANIDS):
            modifiers.append(_RAIDERS)

    def raids_roll_twice(self, battle: Battle, target: Ship) -> bool:
        return target.has(TYRANIDS)

    def critical_table(self, battle: Battle, ship: Ship, table: list[CriticalHit]) -> list[CriticalHit]:
        return TYRANID_TABLE if ship.has(TYRANIDS) else table

    def critical_suffered(self, battle: Battle, run: Run, ship: Ship, row: CriticalHit) -> None:
        if row is TYRANID_TABLE[-1]:
            deaths.haemorrhage(battle, run, ship)

    def takes_catastrophe(self, battle: Battle, run: Run, wreck: Ship) -> bool:
        if wreck.has(TYRANIDS) and wreck.status != "destroyed":
            deaths.catastrophe(battle, run, wreck)
        return wreck.has(TYRANIDS)

    def craft_limit(self, battle: Battle, ship: Ship, squadrons: int) -> int:
        return 2 * squadrons if ship.has(TYRANIDS) else squadrons

    def strikes_planet(self, battle: Battle, run: Run, salvo: Marker) -> None:
        if salvo.is_salvo and not salvo.is_mine and broods.is_brood(battle, salvo):
            battle.setting.scenario.bombarded(battle, run, battle.ship(salvo.carrier), salvo.strength)

    def arrival_modifiers(self, battle: Battle, ships: list[Ship], modifiers: list[Modifier]) -> None:
        if any(ship.has(TYRANIDS) for ship in ships):
            modifiers.append(Modifier(1, "a hive fleet keeps together"))

    def options(self, battle: Battle, side: str) -> list[Option]:
        waves = unmoved(battle, side) if battle.phase == "ordnance" else []
        return [Ready(LandBrood(wave.id)) for wave in waves if broods.why_not_land(battle, wave) is None]

    def handle(self, battle: Battle, run: Run, side: str, command: Command) -> bool:
        if not isinstance(command, LandBrood):
            return False
        require_phase(battle, "ordnance")
        wave = own_marker(battle, side, command.marker)
        forbid(broods.why_not_land(battle, wave))
        broods.land(battle, run, wave)
        return True


def near_vanguard_drone(battle: Battle, side: str, piece: Piece) -> bool:
    for drone in battle.ships:
        scouting = drone.side == side and drone.active and drone.id != piece.id and drone.has(VANGUARD_DRONE)
        if scouting and drone.range_to(piece) <= HIGHLIGHT_RANGE + TOLERANCE:
            return True
    return False


def _screens(battle: Battle, drone: Ship, hive: Ship, firer: Ship) -> bool:
    if not drone.touches(hive) or not all(each.has(ESCORT_DRONE) for each in comrades(battle, drone)):
        return False
    return crosses(drone.x - firer.x, drone.y - firer.y, hive.x - firer.x, hive.y - firer.y, drone.radius)


def _swarm_aboard(battle: Battle, ships: list[Ship], enemies: list[Ship]) -> bool:
    """Whether the first are Tyranids that board the others, or are about to."""
    declared = any(BOARDING in ship.notes for ship in ships + enemies)
    return ships[0].has(TYRANIDS) and (BOARDING in ships[0].notes if declared else ships[0].side == battle.side)
