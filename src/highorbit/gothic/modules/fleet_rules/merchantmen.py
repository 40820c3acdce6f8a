"""Transports, and the ships converted from them."""

from typing import Final

from highorbit.core.run import Run
from highorbit.core.schema.messages import Modifier
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle
from highorbit.gothic.hooks import Module
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.refitting import refit

_CRAMPED: Final = Modifier(-1, "cramped bays")
_REVEALED: Final = "q-ship-revealed"


class MerchantDrives(Module):
    def __init__(self) -> None:
        super().__init__("merchant-drives", "Merchant drives", "Only 3D6 on All Ahead Full.")

    def all_ahead_full_dice(self, battle: Battle, ship: Ship, dice: int) -> int:
        return dice - 1 if ship.has(self.id) else dice


class MerchantCrew(Module):
    def __init__(self) -> None:
        super().__init__("merchant-crew", "Merchant crew", "Rolls a leadership one lower, from 5 to 8.")

    def starting_leadership(self, battle: Battle, ship: Ship, table: list[int]) -> list[int]:
        return [value - 1 for value in table] if ship.has(self.id) else table


class CrampedBays(Module):
    def __init__(self) -> None:
        super().__init__("cramped-bays", "Cramped bays", "-1 leadership to Reload Ordnance.")

    def command_check(self, battle: Battle, ship: Ship, order: str, modifiers: list[Modifier]) -> None:
        if order == "reload-ordnance" and ship.has(self.id):
            modifiers.append(_CRAMPED)


class QShip(Module):
    def __init__(self) -> None:
        super().__init__("q-ship", "Q-ship", "The enemy sees a transport until it fires or uses its second shield.")

    def conceal(self, view: Battle, side: str) -> None:
        for ship in view.ships:
            if ship.side != side and self._disguised(ship):
                refit(view, ship, (), "Transport")

    def before_fire(self, battle: Battle, run: Run, ship: Ship, target: Piece) -> None:
        if self._disguised(ship):
            _reveal(run, ship)

    def end_of_phase(self, battle: Battle, run: Run) -> None:
        for ship in battle.ships:
            if self._disguised(ship) and (ship.hits == 0 or (ship.active and blast.shields_up(battle, ship) == 0)):
                _reveal(run, ship)

    def _disguised(self, ship: Ship) -> bool:
        return ship.has(self.id) and _REVEALED not in ship.notes


def _reveal(run: Run, ship: Ship) -> None:
    ship.note(_REVEALED, True)
    run.tell("reveal", f"{ship.name} turns out to be a Q-ship.", ship.side, ship.id, points=[ship.at], reveals=True)
