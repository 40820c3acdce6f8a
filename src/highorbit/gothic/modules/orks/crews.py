"""What every Ork ship has, and the crews of a few classes."""

from typing import ClassVar, Final

from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban, Modifier
from highorbit.gothic.battle import Battle
from highorbit.gothic.hooks import Module
from highorbit.gothic.modules.orks import fuel
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.commands import Special

ORKS: Final = "orks"
PICK_OF_THE_CREWS: Final = "pick-of-the-crews"
SWAPPED: Final = "crews-swapped"

_SAVAGERY: Final = Modifier(1, "Orks")
_TOO_LATE: Final = Ban("Command Checks", "A command check has failed this turn, which stops even All Ahead Full.")
_KROOZERS: Final = ("Kill Kroozer", "Terror Ship")


class Orks(Module):
    vouches_for: ClassVar[tuple[str, ...]] = ("may_combine_torpedoes", "waives_command_check", "why_not_order")

    def __init__(self) -> None:
        summary = (
            "Leadership is rolled at -1, and boarding is at +1. All Ahead Full needs no check, but adds only 2D6 cm. "
            "Dice on the data sheet are rolled at each use, and torpedoes never combine."
        )
        super().__init__(ORKS, "Orks", summary)

    def check(self, battle: Battle) -> None:
        fuel.check(battle)

    def starting_leadership(self, battle: Battle, ship: Ship, table: list[int]) -> list[int]:
        return [value - 1 for value in table] if ship.has(ORKS) else table

    def waives_command_check(self, battle: Battle, ship: Ship, order: str) -> bool:
        return order == "all-ahead-full" and ship.has(ORKS)

    def why_not_order(self, battle: Battle, ship: Ship, order: str) -> Ban | None:
        return _TOO_LATE if battle.orders_failed and self.waives_command_check(battle, ship, order) else None

    def all_ahead_full_dice(self, battle: Battle, ship: Ship, dice: int) -> int:
        return max(0, dice - 2) if ship.has(ORKS) and not ship.has("soopa-engines") else dice

    def boarding_bonus(self, battle: Battle, ship: Ship) -> Modifier | None:
        return _SAVAGERY if ship.has(ORKS) else None

    def may_combine_torpedoes(self, battle: Battle, ship: Ship) -> bool:
        return not ship.has(ORKS)

    def start_of_phase(self, battle: Battle, run: Run) -> None:
        if battle.phase == "shooting":
            fuel.roll_bays(battle, run)
        elif battle.phase == "ordnance":
            fuel.roll_capacity(battle, run)

    def resume(self, battle: Battle, run: Run) -> None:
        if battle.phase == "shooting":
            fuel.roll_bays(battle, run)

    def before_end_of_phase(self, battle: Battle, run: Run) -> None:
        if battle.phase == "end":
            fuel.run_dry(battle, run)


class PickOfTheCrews(Module):
    def __init__(self) -> None:
        summary = "Before the battle it may swap leadership with a Kill kroozer or a Terror ship."
        super().__init__(PICK_OF_THE_CREWS, "Pick of the crews", summary)

    def commands(self, battle: Battle, side: str) -> list[tuple[str, Special]]:
        if not _before_the_battle(battle, side):
            return []
        own = [ship for ship in battle.ships if ship.side == side and ship.hits and SWAPPED not in ship.notes]
        return [
            (
                f"{ship.name} takes the crew of {other.name} (leadership {other.leadership} for {ship.leadership})",
                Special(self.id, "swap", ship.id, other.id),
            )
            for ship in own
            for other in own
            if ship.has(self.id) and other.profile.name in _KROOZERS and other.leadership > ship.leadership
        ]

    def play(self, battle: Battle, run: Run, side: str, command: Special) -> None:
        ship, other = battle.ship(command.ship), battle.ship(command.target)
        ship.leadership, other.leadership = other.leadership, ship.leadership
        ship.note(SWAPPED, True)
        text = f"{ship.name} takes the crew of {other.name}: leadership {ship.leadership} for {other.leadership}."
        run.tell("set-up", text, side, ship.id, other.id)


class AssaultShip(Module):
    def __init__(self) -> None:
        super().__init__("assault-ship", "Assault ship", "Boards as if it had 2 hits, and rolls 2 dice when it rams.")

    def boarding_value(self, battle: Battle, ship: Ship, value: int) -> int:
        return value * 2 if ship.has(self.id) else value


def _before_the_battle(battle: Battle, side: str) -> bool:
    """A side may have had nothing to deploy, so the chance lasts until its first order or move."""
    if battle.phase == "deployment":
        return True
    if battle.turn > 1 or battle.phase != "movement" or battle.side != side or battle.orders_failed:
        return False
    return not any(ship.has_moved or ship.order for ship in battle.fleet(side))
