"""The hooks by which the Hive Mind commands its ships, and by which they act without it."""

from typing import Final

from highorbit.core.game import forbid
from highorbit.core.run import Run
from highorbit.core.schema.errors import BadInput, Refused
from highorbit.core.schema.messages import Ban, Choice, Command, Modifier, Option, Question, Ready
from highorbit.gothic.battle import Battle
from highorbit.gothic.compulsion import Compulsion
from highorbit.gothic.formation import comrades, members, unit_name
from highorbit.gothic.hooks import Module
from highorbit.gothic.leadership import HIGHEST, leader, leadership, standing_modifiers
from highorbit.gothic.modules.tyranids import synapse
from highorbit.gothic.modules.tyranids.instinct import INSTINCTS, RULE, may_hold_off, urge_of
from highorbit.gothic.modules.tyranids.kinds import CONTROLLED, FALTERED, HIVE_SHIP, INSTINCT, TYRANIDS
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.tyranids import FollowInstinct, SynapticControl
from highorbit.gothic.turn import commanded, require_phase

HIVE_MIND: Final = "hive-mind"
IMPERATIVE: Final = "imperative"
_IMPERATIVE_SPENT: Final = "imperative-spent"
_BRACE: Final = "brace-for-impact"
_DEFAULT_LEADERSHIP: Final = 7
_UNDECIDED: Final = Ban(synapse.RULE, "First test for synaptic control, or leave it to its instinct.")
_INSTINCTIVE: Final = Ban(RULE, "It is following its instinct, which chooses its order.")
_NO_FLIGHT: Final = Ban(synapse.RULE, "Only a bio-ship under synaptic control can disengage.")
_SPEND: Final = [Choice("yes", "Spend the Imperative"), Choice("no", "Roll the dice")]


class HiveMind(Module):
    def __init__(self) -> None:
        summary = (
            "Before it moves, a hive ship within 45 cm may test to control it, and it then takes any order without a "
            "check. Otherwise instinct chooses its order and its move. It navigates on leadership 10."
        )
        super().__init__(HIVE_MIND, "Synaptic control", summary)

    def check(self, battle: Battle) -> None:
        for ship in battle.ships:
            if INSTINCT in ship.notes and ship.notes[INSTINCT] not in INSTINCTS:
                raise BadInput(f"ships[{ship.id}].notes.{INSTINCT}: it is one of {', '.join(INSTINCTS)}")

    def fleets_chosen(self, battle: Battle, run: Run) -> None:
        for ship in battle.ships:
            if ship.rerolls and ship.has(HIVE_SHIP):
                ship.commander = "Hive Mind"

    def options(self, battle: Battle, side: str) -> list[Option]:
        options: list[Option] = []
        for ship in battle.fleet(side) if battle.phase == "movement" else []:
            if synapse.why_not_decide(battle, ship) is None:
                for hive in synapse.controllers(battle, ship):
                    if synapse.why_not_control(battle, ship, hive) is None:
                        options.append(Ready(SynapticControl(ship.id, hive.id)))
                options.append(Ready(FollowInstinct(ship.id)))
                if may_hold_off(battle, synapse.undecided_unit(battle, ship)):
                    options.append(Ready(FollowInstinct(ship.id, True)))
        if options:
            options.append(Ready(FollowInstinct()))
        return options

    def handle(self, battle: Battle, run: Run, side: str, command: Command) -> bool:
        if isinstance(command, SynapticControl):
            ship = commanded(battle, side, command.ship, "movement")
            hive = battle.ship(command.hive or ship.id)
            forbid(synapse.why_not_control(battle, ship, hive))
            synapse.take_control(battle, run, ship, hive)
        elif isinstance(command, FollowInstinct):
            _leave_to_instinct(battle, run, side, command)
        else:
            return False
        return True

    def why_not_move_yet(self, battle: Battle, ship: Ship) -> Ban | None:
        return _UNDECIDED if synapse.undecided(battle, ship) else None

    def why_not_end_phase(self, battle: Battle) -> Ban | None:
        for ship in battle.ships if battle.phase == "movement" else []:
            if synapse.undecided(battle, ship):
                return Ban(synapse.RULE, f"{ship.name} has yet to be controlled, or left to its instinct.")
        return None

    def compulsion(self, battle: Battle, ship: Ship) -> Compulsion | None:
        return urge_of(battle, ship) if INSTINCT in ship.notes else None

    def why_not_order(self, battle: Battle, ship: Ship, order: str) -> Ban | None:
        if order == _BRACE or not ship.has(TYRANIDS) or CONTROLLED in ship.notes:
            return None
        if INSTINCT not in ship.notes:
            return _UNDECIDED
        return None if INSTINCTS[str(ship.notes[INSTINCT])].order == order else _INSTINCTIVE

    def waives_command_check(self, battle: Battle, ship: Ship, order: str) -> bool:
        return order != _BRACE and ship.has(TYRANIDS)

    def all_ahead_full_dice(self, battle: Battle, ship: Ship, dice: int) -> int:
        return dice - 2 if INSTINCT in ship.notes else dice

    def why_not_act(self, battle: Battle, ship: Ship, act: str) -> Ban | None:
        return _NO_FLIGHT if act == "disengage" and ship.has(TYRANIDS) and CONTROLLED not in ship.notes else None

    def leadership_modifiers(self, battle: Battle, ship: Ship, modifiers: list[Modifier]) -> None:
        if ship.has(TYRANIDS):
            borrowed = _borrowed_leadership(battle, ship)
            if borrowed.amount:
                modifiers.append(borrowed)

    def command_check(self, battle: Battle, ship: Ship, order: str, modifiers: list[Modifier]) -> None:
        if order != _BRACE or not ship.has(TYRANIDS):
            return
        if synapse.in_vanguard(battle, ship) or battle.setting.scenario.id == "cruiser-clash":
            change = _DEFAULT_LEADERSHIP - leadership(ship) - _borrowed_leadership(battle, ship).amount
            if change:
                modifiers.append(Modifier(change, "it braces on leadership 7"))

    def navigation_modifiers(self, battle: Battle, ship: Ship, modifiers: list[Modifier]) -> None:
        if ship.has(TYRANIDS):
            best = leader(battle, ship)
            standing: int = leadership(best) + sum([each.amount for each in standing_modifiers(battle, best)])
            modifiers.append(Modifier(HIGHEST - standing, "it navigates on leadership 10"))

    def lends_rerolls(self, battle: Battle, ship: Ship) -> bool:
        return ship.has(HIVE_SHIP)

    def passes_unrolled(self, battle: Battle, run: Run, ship: Ship, check: str, chance: float) -> bool:
        hives = [each for each in battle.fleet(ship.side) if has_imperative(each)] if ship.has(TYRANIDS) else []
        if not hives:
            return False
        name, test = unit_name(members(battle, ship)), f"check for {check}" if check else "leadership test"
        text = f"{name} would pass its {test} {int(chance * 100.0 + 0.5)}% of the time. An Imperative passes it."
        if run.ask(Question(ship.side, IMPERATIVE, ship.id, text, _SPEND, "no", "yes", 1.0 - chance)) == "no":
            return False
        hives[0].note(_IMPERATIVE_SPENT, True)
        run.tell("reroll", f"The Hive Mind spends an Imperative on {name}.", ship.side, hives[0].id, ship.id)
        return True

    def end_of_phase(self, battle: Battle, run: Run) -> None:
        for ship in battle.ships if battle.phase == "movement" else []:
            for key in (CONTROLLED, INSTINCT, FALTERED):
                if key in ship.notes:
                    ship.note(key, None)


def has_imperative(ship: Ship) -> bool:
    return ship.has(IMPERATIVE) and _IMPERATIVE_SPENT not in ship.notes


def _borrowed_leadership(battle: Battle, ship: Ship) -> Modifier:
    """What brings its leadership to that of the hive ship that guides it, or to the size of a vanguard squadron."""
    if ship.has(HIVE_SHIP):
        return Modifier(0, "")
    if synapse.in_vanguard(battle, ship):
        return Modifier(min(HIGHEST, len(comrades(battle, ship))) - leadership(ship), "the size of its squadron")
    guide = battle.find(str(ship.notes[CONTROLLED])) if CONTROLLED in ship.notes else None
    hives = [guide] if isinstance(guide, Ship) else synapse.hives_near(battle, [ship])
    return Modifier(leadership(hives[0]) - leadership(ship), f"guided by {hives[0].name}") if hives else Modifier(0, "")


def _leave_to_instinct(battle: Battle, run: Run, side: str, command: FollowInstinct) -> None:
    if command.ship:
        ship = commanded(battle, side, command.ship, "movement")
        forbid(synapse.why_not_decide(battle, ship))
        if command.hold_off and not may_hold_off(battle, synapse.undecided_unit(battle, ship)):
            raise Refused(RULE, "Only a ship with bio-plasma, whose instinct is to charge, may hold off.")
        synapse.follow_instinct(battle, run, ship, command.hold_off)
        return
    require_phase(battle, "movement")
    ships = [ship for ship in battle.fleet(side) if synapse.why_not_decide(battle, ship) is None]
    if not ships or command.hold_off:
        raise Refused(RULE, "Name the ship that holds off." if ships else "No bio-ship is waiting for that now.")
    for ship in ships:
        if synapse.undecided(battle, ship):
            synapse.follow_instinct(battle, run, ship, False)
