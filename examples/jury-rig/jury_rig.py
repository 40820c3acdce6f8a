"""A house rule: once in a battle, a damaged ship may strip its engines to patch its hull."""

from highorbit.core.run import Run
from highorbit.gothic.battle import Battle
from highorbit.gothic.hooks import Module
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.commands import Special

USED = "jury-rig-used"


class JuryRig(Module):
    def __init__(self) -> None:
        super().__init__("jury-rig", "Jury Rig", "Once, a ship may give up 5 cm of speed to regain a hit on a 3+.")

    def commands(self, battle: Battle, side: str) -> list[tuple[str, Special]]:
        ships = battle.fleet(side) if battle.phase == "end" else []
        damaged = [ship for ship in ships if ship.hits < ship.profile.hits and USED not in ship.notes]
        return [("Jury-rig the hull", Special(self.id, "patch", ship.id)) for ship in damaged]

    def play(self, battle: Battle, run: Run, side: str, command: Special) -> None:
        ship = battle.ship(command.ship)
        ship.note(USED, True)
        regained = run.successes("jury-rig", 1, 3)
        ship.hits += regained
        run.tell("repair", f"The patch on {ship.name} {'holds' if regained else 'fails'}.", side, ship.id, ship.id)

    def speed(self, battle: Battle, ship: Ship, speed: float) -> float:
        return speed - 5.0 if USED in ship.notes else speed
