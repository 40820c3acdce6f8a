"""Declaring boarding actions, and ships that are locked together. `boarding_action` fights them."""

from typing import ClassVar, Final

from highorbit.core.game import forbid
from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban, Choice, Command, Option, Question, Ready
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.boarding_action import fight
from highorbit.gothic.holofields import past_holofields
from highorbit.gothic.hooks import Module
from highorbit.gothic.kept import by_ship
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.boarding import DeclareBoarding
from highorbit.gothic.turn import at_the_helm

# On an attacker, the id of its target; and on both sides of a drawn action, a flag.
BOARDING: Final = "boarding"
GRAPPLED: Final = "grappled"

_RULE: Final = "Boarding Actions"
_BUSY: Final = Ban(_RULE, "Its crew is busy with a boarding action.")
_LOCKED: Final = Ban("Drawn Combats", "It is grappled until one of the ships is finished.")
_HOW: Final = [Choice("together", "Board together"), Choice("separately", "Board one after another")]


class Boarding(Module):
    vouches_for: ClassVar[tuple[str, ...]] = ("why_not_act", "why_not_order")

    def __init__(self) -> None:
        super().__init__("boarding", _RULE, "A ship that ends its move touching an enemy may board it.")

    def why_not_act(self, battle: Battle, ship: Ship, act: str) -> Ban | None:
        if not ship.notes or act == "teleport":
            return None
        if grappled(battle, ship):
            return _LOCKED
        return _BUSY if BOARDING in ship.notes and GRAPPLED not in ship.notes else None

    def why_not_order(self, battle: Battle, ship: Ship, order: str) -> Ban | None:
        return _LOCKED if ship.notes and order != "brace-for-impact" and grappled(battle, ship) else None

    def options(self, battle: Battle, side: str) -> list[Option]:
        return by_ship(battle, side, _boardings, touching=True) if battle.moving else []

    def handle(self, battle: Battle, run: Run, side: str, command: Command) -> bool:
        if not isinstance(command, DeclareBoarding):
            return False
        ship, target = at_the_helm(battle, side, command.ship), battle.ship(command.target)
        forbid(why_not_board(battle, ship, target))
        ship.note(BOARDING, target.id)
        ship.note(GRAPPLED, None)
        run.tell("order", f"{ship.name} prepares to board {target.name}.", side, ship.id, target.id)
        return True

    def before_end_of_phase(self, battle: Battle, run: Run) -> None:
        if battle.phase != "end" or not any(BOARDING in ship.notes for ship in battle.ships):
            return
        boarded = {ship.notes.get(BOARDING) for ship in battle.ships if ship.notes}
        for target in battle.ships:
            if target.id not in boarded:
                continue
            attackers = boarders_of(battle, target)
            for party in _parties(run, attackers, target):
                party = [ship for ship in party if ship.active and ship.side != target.side]
                if (
                    party
                    and target.active
                    and _comes_to_grips(battle, run, party, target)
                    and fight(battle, run, party, target)
                ):
                    for ship in [*party, target]:
                        ship.note(GRAPPLED, True)
        for ship in battle.ships:
            if ship.notes and not _holds_on(battle, ship):
                ship.note(BOARDING, None)
        for ship in battle.ships:
            if GRAPPLED in ship.notes and not grappled(battle, ship):
                ship.note(GRAPPLED, None)


def _boardings(battle: Battle, ships: list[Ship]) -> list[list[Option]]:
    lists: list[list[Option]] = []
    for ship in ships:
        options: list[Option] = []
        if ship.has_moved:
            for target in alongside(battle, ship):
                if why_not_board(battle, ship, target) is None:
                    options.append(Ready(DeclareBoarding(ship.id, target.id)))
        lists.append(options)
    return lists


def alongside(battle: Battle, ship: Ship) -> list[Ship]:
    side = other_side(ship.side)
    return [other for other in battle.ships_by(ship) if ship.touches(other) and other.side == side and other.active]


def boarders_of(battle: Battle, target: Ship) -> list[Ship]:
    if not target.active:
        return []
    return [ship for ship in alongside(battle, target) if ship.notes.get(BOARDING) == target.id]


def grappled(battle: Battle, ship: Ship) -> bool:
    if GRAPPLED not in ship.notes or not ship.active:
        return False
    battle.unsettle(ship)
    return _holds_on(battle, ship) or any(GRAPPLED in enemy.notes for enemy in boarders_of(battle, ship))


def why_not_board(battle: Battle, ship: Ship, target: Ship) -> Ban | None:
    if target.side == ship.side or not target.active:
        return Ban(_RULE, "Only an enemy ship that is still fighting can be boarded.")
    if not ship.has_moved or not ship.touches(target):
        return Ban(_RULE, "A ship must end its move in base contact with the one that it boards.")
    return why_not_boarded(battle, target, ship) or battle.why_not_act(ship, "board")


def why_not_boarded(battle: Battle, target: Ship, boarder: Ship) -> Ban | None:
    for module in battle.setting.modules:
        ban = module.why_not_boarded(battle, target) or module.why_not_boarded_by(battle, target, boarder)
        if ban is not None:
            return ban
    return None


def _comes_to_grips(battle: Battle, run: Run, party: list[Ship], target: Ship) -> bool:
    """Holofields save once against the attempt, but not once the ships have grappled."""
    return GRAPPLED in party[0].notes or past_holofields(battle, run, target, 1, party[0], "boarders") > 0


def _holds_on(battle: Battle, ship: Ship) -> bool:
    target = battle.find(str(ship.notes.get(BOARDING, "")))
    return (
        GRAPPLED in ship.notes and ship.active and isinstance(target, Ship) and target.active and ship.touches(target)
    )


def _parties(run: Run, attackers: list[Ship], target: Ship) -> list[list[Ship]]:
    """Separately, each capital ship and each escort squadron fights on its own."""
    units: dict[tuple[bool, str], list[Ship]] = {}
    for ship in attackers:
        pooled = ship.profile.escort and ship.squadron != ""
        units.setdefault((pooled, ship.squadron if pooled else ship.id), []).append(ship)
    if len(units) < 2:
        return list(units.values())
    text = f"Several ships are boarding {target.name}. Together they add their boarding values and share the losses."
    how = run.ask(Question(attackers[0].side, "boarding", target.id, text, _HOW, "together", "together"))
    return [attackers] if how == "together" else list(units.values())
