"""How Dark Eldar ships handle, and their critical hits."""

from typing import ClassVar, Final

from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban
from highorbit.gothic.battle import Battle
from highorbit.gothic.criticals import OTHER_TABLES
from highorbit.gothic.formation import members
from highorbit.gothic.hooks import Module
from highorbit.gothic.modules.eldar.solar_sails import strain_superstructure
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.data import CriticalHit

_TURN_WITH_DENTED_FINS: Final = 45.0
_NO_RETROS: Final = Ban("Dark Eldar Movement", "A Dark Eldar cruiser cannot Burn Retros, and has no need to.")


class Agility(Module):
    vouches_for: ClassVar[tuple[str, ...]] = (
        "least_move",
        "run_up",
        "turn_limit",
        "waives_command_check",
        "why_not_order",
    )

    def __init__(self) -> None:
        summary = (
            "Comes to New Heading without a check. A cruiser has no minimum move, even before turning, but cannot "
            "Burn Retros. Uses the Dark Eldar critical hits table."
        )
        super().__init__("dark-eldar-agility", "Agile", summary)

    def waives_command_check(self, battle: Battle, ship: Ship, order: str) -> bool:
        if order != "come-to-new-heading" or not ship.has(self.id):
            return False
        return all(each.has(self.id) and not each.suffers("manoeuvring") for each in members(battle, ship))

    def least_move(self, battle: Battle, ship: Ship, distance: float) -> float:
        return 0.0 if self._is_cruiser(ship) else distance

    def run_up(self, battle: Battle, ship: Ship, distance: float) -> float:
        return 0.0 if self._is_cruiser(ship) else distance

    def turn_limit(self, battle: Battle, ship: Ship, degrees: float) -> float:
        return min(degrees, _TURN_WITH_DENTED_FINS) if ship.suffers("fins") else degrees

    def why_not_order(self, battle: Battle, ship: Ship, order: str) -> Ban | None:
        return _NO_RETROS if order == "burn-retros" and self._is_cruiser(ship) else None

    def critical_table(self, battle: Battle, ship: Ship, table: list[CriticalHit]) -> list[CriticalHit]:
        return OTHER_TABLES["dark-eldar"] if ship.has(self.id) else table

    def order_checked(self, battle: Battle, run: Run, ship: Ship, order: str, dice: list[int], passed: bool) -> None:
        self.brace_checked(battle, run, ship)

    def brace_checked(self, battle: Battle, run: Run, ship: Ship) -> None:
        if ship.suffers("superstructure") and ship.has(self.id) and ship.active:
            strain_superstructure(battle, run, ship)

    def _is_cruiser(self, ship: Ship) -> bool:
        return not ship.profile.escort and ship.has(self.id)
