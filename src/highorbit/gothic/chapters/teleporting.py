"""Teleport attacks."""

from typing import Final

from highorbit.core.game import forbid
from highorbit.core.geometry import TOLERANCE
from highorbit.core.run import Run
from highorbit.core.schema.errors import Refused
from highorbit.core.schema.messages import Ban, Command, Option, Ready
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.hit_and_run import hit_and_run, raid_chance
from highorbit.gothic.hooks import Module
from highorbit.gothic.orders import halves_firepower, offer_brace
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.boarding import Party, Teleport
from highorbit.gothic.turn import commanded

TELEPORT_RANGE: Final = 10.0
_RULE: Final = "Teleport Attacks"
_CREW: Final = Party("crew", "a raiding party")
_SENT: Final = "teleported-"


class Teleporting(Module):
    def __init__(self) -> None:
        super().__init__("teleporting", _RULE, "A capital ship may raid an unshielded enemy within 10 cm.")

    def options(self, battle: Battle, side: str) -> list[Option]:
        options: list[Option] = []
        if battle.phase == "end":
            for ship in battle.fleet(side):
                if ship.profile.escort:
                    continue
                for target in in_teleport_range(battle, ship):
                    for party in parties(battle, ship):
                        if why_not_teleport(battle, ship, target, party) is None:
                            options.append(Ready(Teleport(ship.id, target.id, party.id)))
        return options

    def handle(self, battle: Battle, run: Run, side: str, command: Command) -> bool:
        if not isinstance(command, Teleport):
            return False
        ship, target = commanded(battle, side, command.ship, "end"), battle.ship(command.target)
        party = next((each for each in parties(battle, ship) if each.id == command.party), None)
        if party is None:
            raise Refused(_RULE, f"{ship.name} carries no {command.party!r} to teleport.")
        forbid(why_not_teleport(battle, ship, target, party))
        ship.note(_SENT + party.id, True)
        text = f"{ship.name} teleports {party.name} onto {target.name}."
        run.tell("teleport", text, side, ship.id, target.id, [ship.at, target.at])
        battle.announce_attack(run, target, ship)
        # A critical hit does a capital ship about as much harm as a point of damage.
        offer_brace(battle, run, target, ship.id, text, raid_chance(battle, target, ship) * party.dice)
        hit_and_run(battle, run, target, ship, side, party.dice, party.pick_one)
        return True

    def end_of_phase(self, battle: Battle, run: Run) -> None:
        if battle.phase == "end":
            for ship in battle.ships:
                for key in [key for key in ship.notes if key.startswith(_SENT)]:
                    ship.note(key, None)


def in_teleport_range(battle: Battle, ship: Ship) -> list[Ship]:
    reach = TELEPORT_RANGE + TOLERANCE
    return [other for other in battle.ships_of(other_side(ship.side)) if ship.range_to(other) <= reach and other.active]


def parties(battle: Battle, ship: Ship) -> list[Party]:
    aboard = [_CREW]
    for module in battle.setting.modules:
        module.teleport_parties(battle, ship, aboard)
    return aboard


def why_not_teleport(battle: Battle, ship: Ship, target: Ship, party: Party) -> Ban | None:
    if ship.profile.escort or ship.hits == 1:
        return Ban(_RULE, "It is too small to make a teleport attack.")
    if not all(module.has_crew(battle, ship) for module in battle.setting.modules):
        return Ban(_RULE, "It has no crew to send.")
    if ship.crippled:
        return Ban(_RULE, "A crippled ship cannot make a teleport attack.")
    if halves_firepower(ship):
        return Ban(_RULE, "Only Lock On and Reload Ordnance leave power for the teleporters.")
    if _SENT + party.id in ship.notes:
        return Ban(_RULE, "They teleport once a turn.")
    if target not in in_teleport_range(battle, ship):
        return Ban(_RULE, "The target must be an enemy ship within 10 cm.")
    target = battle.struck(target, ship)
    if not target.active:
        return Ban(_RULE, f"{target.name} is wreckage.")
    if blast.shields_up(battle, target):
        return Ban(_RULE, f"The shields of {target.name} are still up.")
    if target.hits > ship.hits:
        return Ban(_RULE, f"{target.name} has more hits left than {ship.name}.")
    return battle.why_not_act(ship, "teleport")
