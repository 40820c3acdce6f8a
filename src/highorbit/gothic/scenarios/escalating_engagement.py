"""Scenario Eight: Escalating Engagement."""

from typing import Final

from msgspec.structs import replace

from highorbit.core.geometry import within
from highorbit.core.run import Run
from highorbit.core.schema.messages import Command, Modifier
from highorbit.gothic.battle import SIDES, Battle
from highorbit.gothic.formation import unit_name
from highorbit.gothic.phases.deployment import lower_roll_deploys
from highorbit.gothic.pieces import Ship
from highorbit.gothic.scenarios import arrivals
from highorbit.gothic.scenarios.forces import unfit
from highorbit.gothic.scenarios.staged import ANYWHERE, Staged, need_to_arrive, random_edge
from highorbit.gothic.scenarios.victory import value
from highorbit.gothic.schema.commands import Special
from highorbit.gothic.schema.deployment import Call, Contact, Ground
from highorbit.gothic.schema.terms import MAX_SHIPS
from highorbit.gothic.staging import (
    as_side,
    call_for,
    contact,
    contacts_of,
    drop_kind,
    due,
    hold_back,
    invite,
    is_called,
    put_contact,
    set_contacts,
    shuffle_contacts,
    unit_of,
    units_with,
)
from highorbit.gothic.terrain.generate import lay_out
from highorbit.gothic.words import count, listed

_DIVISIONS: Final = 5
_BEACON: Final = Modifier(2, "friendly ships within 30 cm")
_LABELS: Final = {
    "divide": "Split your fleet into five divisions, in secret",
    "vanguard": "Place your first contact marker",
    "approach": "Place the next contact marker",
    "shift": "Move the contact marker",
}


class EscalatingEngagement(Staged):
    def __init__(self) -> None:
        super().__init__(
            "escalating-engagement",
            "Escalating Engagement",
            "Two search parties meet and call for help. The rest of both fleets arrives piecemeal, from any side.",
            "Equal points a side, in at least five ships or squadrons each.",
            MAX_SHIPS,
            0,
        )
        self.sizes, self.size = [1000, 1500, 2000, 3000], 1000

    def check_forces(self, battle: Battle) -> None:
        super().check_forces(battle)
        for side in SIDES:
            units = len(units_with(battle, side, "undeployed"))
            if units < _DIVISIONS:
                raise unfit(battle, side, f"five divisions need five ships or squadrons, and the fleet has {units}")

    def set_up(self, battle: Battle, run: Run) -> None:
        lay_out(battle, run, ANYWHERE, None)
        set_contacts(battle, _even_split(battle, "a") + _even_split(battle, "b"))
        hold_back(battle.ships)
        for side in SIDES:
            call_for(battle, side, "divide")

    def call_kinds(self) -> dict[str, str]:
        return {"divide": "nothing", "vanguard": "contact", "approach": "contact", "shift": "contact", "join": "unit"}

    def call_label(self, battle: Battle, call: Call) -> str:
        return _LABELS.get(call.kind, "Deploy" if battle.phase == "deployment" else "Move on")

    def is_secret(self, command: Command) -> bool:
        return (isinstance(command, Special) and command.rule == self.id) or super().is_secret(command)

    def commands(self, battle: Battle, side: str) -> list[tuple[str, Special]]:
        if battle.phase != "deployment" or not is_called(battle, side, "divide"):
            return []
        markers = contacts_of(battle, side, "held")
        found: list[tuple[str, Special]] = []
        if all(marker.units for marker in markers):
            found.append(("Confirm the divisions", Special(self.id, "confirm")))
        for marker in markers:
            for id in marker.units:
                found += [
                    (f"Move to division {other.id[-1]}", Special(self.id, "assign", id, other.id))
                    for other in markers
                    if other.id != marker.id
                ]
        return found

    def play(self, battle: Battle, run: Run, side: str, command: Special) -> None:
        if command.action == "assign":
            for marker in contacts_of(battle, side, "held"):
                units = [id for id in marker.units if id != command.ship]
                units += [command.ship] if marker.id == command.target else []
                put_contact(battle, replace(marker, units=tuple(units)))
            name = unit_name(unit_of(battle, command.ship))
            run.tell("set-up", f"{name} joins division {command.target[-1]}.", side, audience=[side])
            return
        drop_kind(battle, side, "divide")
        shuffle_contacts(battle, run, side)
        run.tell("set-up", f"{battle.fleet_name(side)} has formed its divisions.", side, reveals=True)
        if not due(battle):
            lower_roll_deploys(battle, run)
            for each in SIDES:
                call_for(battle, each, "vanguard", _draw(battle, run, each).id)

    def ground(self, battle: Battle, call: Call) -> Ground | None:
        if call.kind == "divide":
            return None
        slide = _speed(battle, contact(battle, call.subject)) if call.kind == "shift" else 0.0
        return arrivals.ground(battle, call, slide)

    def placed(self, battle: Battle, run: Run, call: Call, ships: list[Ship]) -> None:
        if call.kind == "vanguard" and not due(battle):
            for side in SIDES:
                for marker in contacts_of(battle, side, "face-down"):
                    _arrive(battle, run, marker)
        elif call.kind == "join":
            arrivals.tick_off(battle, call.side)

    def start_of_phase(self, battle: Battle, run: Run) -> None:
        side = battle.side
        if battle.phase == "movement":
            for marker in contacts_of(battle, side, "face-down"):
                _roll_to_arrive(battle, run, marker)
        elif battle.phase == "end" and contacts_of(battle, side, "held"):
            marker, edge = _draw(battle, run, side), random_edge(run)
            put_contact(battle, replace(marker, edge=edge))
            call_for(battle, side, "approach", marker.id)
            run.tell("set-up", f"Another division of {battle.fleet_name(side)} nears the {edge} edge.", side)

    def objective(self, battle: Battle, side: str) -> str:
        coming = len([marker for marker in battle.staging.contacts if marker.side == side])
        return super().objective(battle, side) + (f" Yet to arrive: {count(coming, 'division')}." if coming else "")


def _even_split(battle: Battle, side: str) -> list[Contact]:
    divisions: list[list[list[Ship]]] = [[] for _ in range(_DIVISIONS)]
    for unit in sorted(units_with(battle, side, "undeployed"), key=lambda each: -value(each)):
        min(divisions, key=lambda division: sum([value(each) + 1 for each in division])).append(unit)
    return [
        Contact(f"contact-{side}{index + 1}", as_side(side), holds="ships", units=tuple([unit[0].id for unit in units]))
        for index, units in enumerate(divisions)
    ]


def _draw(battle: Battle, run: Run, side: str) -> Contact:
    held = contacts_of(battle, side, "held")
    return held[run.dice.below(len(held))]


def _speed(battle: Battle, marker: Contact) -> float:
    return min([ship.profile.speed for id in marker.units for ship in unit_of(battle, id)], default=0.0)


def _roll_to_arrive(battle: Battle, run: Run, marker: Contact) -> None:
    side, (x, y) = marker.side, marker.at
    modifiers = [_BEACON] if any(within(ship.x - x, ship.y - y, 30.0) for ship in battle.fleet(side)) else []
    for module in battle.setting.modules:
        module.arrival_modifiers(battle, [ship for id in marker.units for ship in unit_of(battle, id)], modifiers)
    bonus: int = sum([modifier.amount for modifier in modifiers])
    arrives = run.successes("arrival", 1, need_to_arrive(_speed(battle, marker)) - bonus, modifiers)
    # The score needed would give away the division's speed.
    run.tell("test", f"The roll for {marker.id} {'succeeds' if arrives else 'fails'}.", side, audience=[side])
    if arrives:
        _arrive(battle, run, marker)
    else:
        invite(battle, side, "shift", marker.id)
        run.tell("set-up", f"The contact on the {marker.edge} edge has yet to arrive.", side, points=[marker.at])


def _arrive(battle: Battle, run: Run, marker: Contact) -> None:
    put_contact(battle, replace(marker, state="face-up"))
    for id in marker.units:
        call_for(battle, marker.side, "join", id, 0, marker.id)
    names = listed([unit_name(unit_of(battle, id)) for id in marker.units])
    run.tell("reveal", f"The contact is {names}.", marker.side, points=[marker.at], reveals=True)
