"""Boarding friendly vessels: capital ships teleport repair parties to one another."""

from typing import ClassVar, Final

from highorbit.core.game import forbid
from highorbit.core.geometry import TOLERANCE
from highorbit.core.run import Run
from highorbit.core.schema.errors import BadInput
from highorbit.core.schema.messages import Ban, Choice, Command, Modifier, Option, Question, Ready
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.criticals import lasting
from highorbit.gothic.hooks import Module
from highorbit.gothic.modules.colossi.counters import check_counters, counter, set_counter
from highorbit.gothic.modules.house_rules.figures import FIGURES
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.house_rules import SendRepairParty
from highorbit.gothic.turn import commanded
from highorbit.gothic.words import figure

REPAIR_PARTIES: Final = "repair-parties"
PARTY_RANGE: Final[float] = FIGURES.repair_parties.range
# The sender's notes: the id of the ship that its party is aboard, and its own End Phases until it may take orders.
ABOARD: Final = "repair-party-aboard"
SHORT_HANDED: Final = "repair-party-no-orders"
QUESTION: Final = "repair-party"
GAIN: Final = "The party rolls one more repair die in every End Phase."
COST: Final = "The sender has -1 leadership until the repairs are done, and no orders next turn."

_RULE: Final = "Repair Parties"
_TO: Final = "send-"
_KEEP: Final = Choice("no", "Keep it aboard")
_AWAY: Final = Modifier(FIGURES.repair_parties.leadership, "repair party away")
_NO_ORDERS: Final = Ban(_RULE, "It sent a repair party last turn, so it takes no special order in this one.")


class RepairParties(Module):
    vouches_for: ClassVar[tuple[str, ...]] = ("why_not_order",)

    def __init__(self) -> None:
        summary = "A capital ship may lend a friend within 10 cm a repair die, for -1 leadership and a turn's orders."
        super().__init__(REPAIR_PARTIES, _RULE, summary)

    def check(self, battle: Battle) -> None:
        for ship in battle.ships:
            check_counters(ship, {SHORT_HANDED: 2})
            if ABOARD in ship.notes and host_of(battle, ship) is None:
                raise BadInput(f"ships[{ship.id}].notes.{ABOARD}: there is no ship {ship.notes[ABOARD]!r}")

    def options(self, battle: Battle, side: str) -> list[Option]:
        options: list[Option] = []
        for ship in battle.fleet(side) if battle.phase == "end" else []:
            for target in stricken_near(battle, ship):
                if why_not_send(battle, ship, target) is None:
                    options.append(Ready(SendRepairParty(ship.id, target.id)))
        return options

    def handle(self, battle: Battle, run: Run, side: str, command: Command) -> bool:
        if not isinstance(command, SendRepairParty):
            return False
        ship, target = commanded(battle, side, command.ship, "end"), battle.ship(command.target)
        forbid(why_not_send(battle, ship, target))
        _send(battle, run, ship, target)
        return True

    def before_end_of_phase(self, battle: Battle, run: Run) -> None:
        """Both sides roll for damage control, so the one that cannot give commands now is asked."""
        for ship in battle.fleet(other_side(battle.side)) if battle.phase == "end" else []:
            stricken = stricken_near(battle, ship)
            if stricken and why_not_spare(battle, ship) is None:
                choices = [Choice(f"{_TO}{each.id}", f"Send it to {each.name}") for each in stricken]
                text = f"{ship.name} can send a repair party. {GAIN} {COST}"
                answer = run.ask(Question(ship.side, QUESTION, ship.id, text, [*choices, _KEEP], "no", choices[0].id))
                if answer != "no":
                    _send(battle, run, ship, chosen_host(battle, answer))

    def repair_dice(self, battle: Battle, ship: Ship, changes: list[Modifier]) -> None:
        for sender in senders_to(battle, ship):
            changes.append(Modifier(FIGURES.repair_parties.dice, f"the party from {sender.name}"))

    def leadership_modifiers(self, battle: Battle, ship: Ship, modifiers: list[Modifier]) -> None:
        if ABOARD in ship.notes:
            modifiers.append(_AWAY)

    def why_not_order(self, battle: Battle, ship: Ship, order: str) -> Ban | None:
        return _NO_ORDERS if ship.side == battle.side and counter(ship, SHORT_HANDED) == 1 else None

    def end_of_phase(self, battle: Battle, run: Run) -> None:
        if battle.phase != "end":
            return
        for ship in battle.ships:
            if ship.side == battle.side and counter(ship, SHORT_HANDED):
                set_counter(ship, SHORT_HANDED, counter(ship, SHORT_HANDED) - 1)
            host = host_of(battle, ship)
            if host is not None and ship.active and host.active and host.side == ship.side:
                _return_if_done(battle, run, ship, host)


def host_of(battle: Battle, ship: Ship) -> Ship | None:
    """The ship that this one's party is aboard."""
    host = battle.find(str(ship.notes[ABOARD])) if ABOARD in ship.notes else None
    return host if isinstance(host, Ship) else None


def senders_to(battle: Battle, ship: Ship) -> list[Ship]:
    return [other for other in battle.ships if other.notes.get(ABOARD) == ship.id and other.side == ship.side]


def needs_repair(battle: Battle, ship: Ship) -> bool:
    return len(ship.criticals) > 0 and any(row.repairable for row in lasting(battle, ship))


def stricken_near(battle: Battle, ship: Ship) -> list[Ship]:
    return [
        other
        for other in battle.fleet(ship.side)
        if other.id != ship.id and needs_repair(battle, other) and ship.range_to(other) <= PARTY_RANGE + TOLERANCE
    ]


def is_capital(ship: Ship) -> bool:
    return ship.profile.type in ("battleship", "cruiser")


def why_not_spare(battle: Battle, ship: Ship) -> Ban | None:
    """Why the ship has no party to send to anyone."""
    if not is_capital(ship):
        return Ban(_RULE, "Only a capital ship can send a repair party.")
    if ship.crippled:
        return Ban(_RULE, "A crippled ship cannot send a repair party.")
    if ship.order:
        return Ban(_RULE, "A ship on a special order cannot send a repair party.")
    if ABOARD in ship.notes:
        return Ban(_RULE, "Its repair party is away already.")
    return battle.why_not_act(ship, "teleport")


def why_not_send(battle: Battle, ship: Ship, target: Ship) -> Ban | None:
    if target not in stricken_near(battle, ship):
        reach = figure(PARTY_RANGE)
        return Ban(_RULE, f"The party goes to a friend within {reach} cm that has critical damage to repair.")
    return why_not_spare(battle, ship)


def chosen_host(battle: Battle, choice: str) -> Ship:
    return battle.ship(choice.removeprefix(_TO))


def _send(battle: Battle, run: Run, ship: Ship, target: Ship) -> None:
    ship.note(ABOARD, target.id)
    set_counter(ship, SHORT_HANDED, 2 if ship.side == battle.side else 1)
    text = f"{ship.name} teleports a repair party aboard {target.name}."
    run.tell("teleport", text, ship.side, ship.id, target.id, [ship.at, target.at])


def _return_if_done(battle: Battle, run: Run, ship: Ship, host: Ship) -> None:
    if not needs_repair(battle, host):
        ship.note(ABOARD, None)
        run.tell("test", f"The repair party of {ship.name} returns from {host.name}.", ship.side, ship.id)
