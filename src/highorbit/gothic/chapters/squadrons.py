"""Squadrons: moving one with a single command. `formation` says which ships are in it."""

from typing import ClassVar

from highorbit.core.game import forbid
from highorbit.core.run import Run
from highorbit.core.schema.errors import BadInput, Refused
from highorbit.core.schema.messages import Ban, Command
from highorbit.gothic.battle import Battle, Survey
from highorbit.gothic.fleet_lists import largest_escort_squadron
from highorbit.gothic.formation import LINK, comrades, halt, members, stragglers
from highorbit.gothic.helm import why_not_path
from highorbit.gothic.hooks import Module
from highorbit.gothic.modules.defences.kinds import why_not_squadron
from highorbit.gothic.phases.movement import set_out, why_not_move
from highorbit.gothic.pieces import Ship
from highorbit.gothic.plotting import fitted
from highorbit.gothic.register import by_squadron
from highorbit.gothic.schema.movement import Move, Step
from highorbit.gothic.schema.squadrons import MoveSquadron
from highorbit.gothic.stragglers import rejoining, why_it_waits, why_not_stray
from highorbit.gothic.turn import at_the_helm
from highorbit.gothic.words import figure


class Squadrons(Module):
    vouches_for: ClassVar[tuple[str, ...]] = ("why_not_order",)

    def __init__(self) -> None:
        super().__init__("squadrons", "Squadrons", "Ships in formation share their orders and combine their fire.")

    def check(self, battle: Battle) -> None:
        check_composition(battle)

    def why_not_order(self, battle: Battle, ship: Ship, order: str) -> Ban | None:
        return None if order == "brace-for-impact" else why_it_waits(battle, ship)

    def handle(self, battle: Battle, run: Run, side: str, command: Command) -> bool:
        if not isinstance(command, MoveSquadron):
            return False
        _move_squadron(battle, run, side, command)
        return True

    def before_end_of_phase(self, battle: Battle, run: Run) -> None:
        halt(battle)

    def end_of_phase(self, battle: Battle, run: Run) -> None:
        if battle.phase != "movement":
            return
        for ship in battle.fleet(battle.side):
            if ship.squadron and ship in stragglers(comrades(battle, ship)):
                text = f"{ship.name} is out of formation, over {figure(LINK)} cm from the rest of {ship.squadron}."
                run.tell("formation", text, ship.side, ship.id)


def check_composition(battle: Battle) -> None:
    """The fleet lists' further limits are a matter of a fleet's legality, and do not stop a battle."""
    squadrons = by_squadron(battle.ships)
    for ship in battle.ships:
        ships = [each for each in squadrons[ship.squadron] if each.side == ship.side] if ship.squadron else [ship]
        where = f"ships[{ship.id}].squadron"
        problem = why_not_squadron([member.profile for member in ships])
        if problem is not None:
            raise BadInput(f"{where}: {ship.squadron!r} {problem}")
        if ship.profile.type != ships[0].profile.type:
            kinds = f"{ships[0].profile.type} and {ship.profile.type}"
            raise BadInput(f"{where}: {ship.squadron!r} mixes {kinds}, but a squadron's ships are of one type")
        most = largest_escort_squadron(ships[0].profile.data.faction)
        if ship.profile.escort and ship.profile.data.faction != "Merchant" and len(ships) > most:
            raise BadInput(f"{where}: {ship.squadron!r} has {len(ships)} escorts, and the most is {most}")


def _move_squadron(battle: Battle, run: Run, side: str, command: MoveSquadron) -> None:
    ships = [at_the_helm(battle, side, each.ship) for each in command.moves]
    with Survey(battle):
        _check_moves(battle, ships, command)
    step, uneventful = battle.interruption(), True
    for index, ship in enumerate(ships):
        if ship.active and battle.interruption() is step:
            with Survey(battle):
                path = _path_now(battle, ship, command.moves[index].path)
            if path is not None and not set_out(battle, run, ship, path):
                uneventful = False
    if ships and uneventful:
        battle.confine(ships[0])


def _check_moves(battle: Battle, ships: list[Ship], command: MoveSquadron) -> None:
    for index, ship in enumerate(ships):
        forbid(why_not_move(battle, ship))
        if ship in ships[:index]:
            raise Refused("Basic Moves", f"{ship.name} moves once in each of its turns.")
        if ship not in members(battle, ships[0]):
            raise Refused("Squadron Formation", f"{ship.name} is not in formation with {ships[0].name}.")
        path = command.moves[index].path
        forbid(why_not_path(battle, ship, path) or why_not_stray(battle, ship, path))


def _path_now(battle: Battle, ship: Ship, path: list[Step]) -> list[Step] | None:
    """The legal path that the ship takes now that those before it have moved, if it still has one."""
    if why_not_move(battle, ship) is not None:
        return None
    if why_not_path(battle, ship, path) is not None:
        # What befell an earlier ship has left blast markers in the way, or damaged this one.
        path = fitted(battle, ship, path)
        if why_not_path(battle, ship, path) is not None:
            return None
    wish = Move(ship.id, path)
    drawn = rejoining(battle, wish)
    if drawn is not wish:
        forbid(why_not_path(battle, ship, drawn.path) or why_not_stray(battle, ship, drawn.path))
    return drawn.path
