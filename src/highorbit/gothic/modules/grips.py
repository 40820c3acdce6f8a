"""Ships that are locked together by claws: the smaller cannot move, and the larger tows it at half speed."""

from typing import Final

from highorbit.core.geometry import length
from highorbit.core.run import Run
from highorbit.core.schema.errors import BadInput
from highorbit.core.schema.messages import Ban
from highorbit.gothic.battle import Battle
from highorbit.gothic.chapters.ramming import size_of
from highorbit.gothic.hooks import Module
from highorbit.gothic.orders import ENTANGLED
from highorbit.gothic.pieces import Ship

# The id of the ship that its claws hold.
GRIP: Final = "claws-hold"
_HELD: Final = Ban("Massive Claws", "It is locked to another ship until one of them is destroyed.")


class Gripping(Module):
    """A rule that can lock ships together. Its hooks serve every grip, however many such rules are in play."""

    def check(self, battle: Battle) -> None:
        for ship in battle.ships:
            if GRIP in ship.notes:
                prey = battle.find(str(ship.notes[GRIP]))
                if not isinstance(prey, Ship) or prey is ship:
                    raise BadInput(f"ships[{ship.id}].notes.{GRIP}: it names the ship that is held")

    def resume(self, battle: Battle, run: Run) -> None:
        settle_grips(battle)

    def why_not_order(self, battle: Battle, ship: Ship, order: str) -> Ban | None:
        return _HELD if order == "all-ahead-full" and ENTANGLED in ship.notes else None

    def turn_limit(self, battle: Battle, ship: Ship, degrees: float) -> float:
        return 0.0 if is_pinned(battle, ship) else degrees

    def may_turn_free(self, battle: Battle, ship: Ship, at_start: bool) -> bool:
        return not is_pinned(battle, ship)

    def damaged(self, battle: Battle, run: Run, ship: Ship, hits_before: int) -> None:
        if ship.hits == 0 and ENTANGLED in ship.notes:
            settle_grips(battle)

    def end_of_phase(self, battle: Battle, run: Run) -> None:
        settle_grips(battle, True)

    def why_not_act(self, battle: Battle, ship: Ship, act: str) -> Ban | None:
        return _HELD if ENTANGLED in ship.notes and act in ("disengage", "enter-low-orbit") else None

    def speed(self, battle: Battle, ship: Ship, speed: float) -> float:
        if ENTANGLED not in ship.notes:
            return speed
        if is_pinned(battle, ship):
            return 0.0
        last = [module for module in battle.setting.modules if isinstance(module, Gripping)][-1]
        return speed / 2 if self is last else speed

    def after_move(self, battle: Battle, run: Run, ship: Ship) -> None:
        tow(battle, run, ship)


def locked_to(battle: Battle, ship: Ship) -> list[Ship]:
    """The ships that it holds or that hold it."""
    if ENTANGLED not in ship.notes:
        return []
    held = ship.notes.get(GRIP)
    return [other for other in battle.ships if other.active and (other.id == held or other.notes.get(GRIP) == ship.id)]


def is_pinned(battle: Battle, ship: Ship) -> bool:
    return any(size_of(other) >= size_of(ship) for other in locked_to(battle, ship))


def tow(battle: Battle, run: Run, ship: Ship) -> None:
    """The smaller ships that are locked to it trail after it."""
    for other in locked_to(battle, ship):
        if not ship.touches(other):
            start, part = other.at, (ship.radius + other.radius) / length(other.x - ship.x, other.y - ship.y)
            other.place(ship.x + (other.x - ship.x) * part, ship.y + (other.y - ship.y) * part, other.heading)
            text = f"{other.name} is dragged along by {ship.name}."
            run.tell("move", text, other.side, other.id, points=[start, other.at])


def settle_grips(battle: Battle, parted: bool = False) -> None:
    """A grip ends with either ship, or if they may have been `parted`, when they no longer touch."""
    locked: list[str] = []
    for ship in battle.ships:
        if GRIP in ship.notes:
            prey = battle.find(str(ship.notes[GRIP]))
            if isinstance(prey, Ship) and _fights(ship) and _fights(prey) and (ship.touches(prey) or not parted):
                locked += [ship.id, prey.id]
            else:
                ship.note(GRIP, None)
    for ship in battle.ships:
        if (ship.id in locked) != (ENTANGLED in ship.notes):
            ship.note(ENTANGLED, True if ship.id in locked else None)


def _fights(ship: Ship) -> bool:
    return ship.active and ship.hits > 0
