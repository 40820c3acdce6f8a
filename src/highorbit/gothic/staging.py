"""The calls that a scenario makes on the players, and its contact markers."""

from typing import Final

from msgspec.structs import replace

from highorbit.core.run import Run
from highorbit.core.schema.errors import BadInput
from highorbit.gothic.battle import Battle
from highorbit.gothic.formation import squadron
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.deployment import Call, Contact, Staging
from highorbit.gothic.schema.terms import Side

# The special rule of a reserve that comes on in its own way, and so is none of the scenario's business.
SUMMONED: Final = "webway-reserve"
_WAITING: Final = ("undeployed", "reserve")
# Each command of a set-up asks several times which calls are due, and a large fleet has many.
_LATEST_DUE: Final[list[tuple[Staging, list[Call]]]] = [(Staging(), [])]


def as_side(side: str) -> Side:
    return "a" if side == "a" else "b"


def waiting(ship: Ship) -> bool:
    return ship.status in _WAITING


def unit_of(battle: Battle, id: str) -> list[Ship]:
    """The ship and those of its squadron that are placed with it."""
    return _placed_with(battle, battle.ship(id))


def _placed_with(battle: Battle, lead: Ship) -> list[Ship]:
    return [ship for ship in squadron(battle, lead) if ship.status == lead.status]


def units_with(battle: Battle, side: str, status: str) -> list[list[Ship]]:
    """The side's squadrons and lone ships of that status, in the fleet's order."""
    ships = [ship for ship in battle.ships_of(side) if ship.status == status]
    units = [_placed_with(battle, ship) for ship in ships if ship.active or not ship.has(SUMMONED)]
    return list({unit[0].id: unit for unit in units}.values())


def call_for(battle: Battle, side: str, kind: str, subject: str = "", stage: int = 0, detail: str = "") -> None:
    _set_calls(battle, [*battle.staging.calls, Call(as_side(side), kind, subject, stage, detail)])


def invite(battle: Battle, side: str, kind: str, subject: str) -> None:
    """A call that the side may meet at any point of its Movement Phase, or ignore."""
    _set_calls(battle, [*battle.staging.calls, Call(as_side(side), kind, subject, optional=True)])


def call_for_fleet(battle: Battle, side: str, kind: str, stage: int = 0) -> None:
    for unit in units_with(battle, side, "undeployed"):
        call_for(battle, side, kind, unit[0].id, stage)


def drop_subject(battle: Battle, subject: str) -> None:
    _set_calls(battle, [call for call in battle.staging.calls if call.subject != subject])


def drop_kind(battle: Battle, side: str, kind: str) -> None:
    _set_calls(battle, [call for call in battle.staging.calls if call.side != side or call.kind != kind])


def drop_invitations(battle: Battle) -> None:
    if battle.staging.calls:
        _set_calls(battle, [call for call in battle.staging.calls if not call.optional])


def due(battle: Battle) -> list[Call]:
    """The calls that must be met next."""
    if not battle.staging.calls:
        return []
    staging, calls = _LATEST_DUE[0]
    if staging is not battle.staging:
        calls = [call for call in battle.staging.calls if not call.optional]
        stage: int = min([call.stage for call in calls], default=0)
        calls = [call for call in calls if call.stage == stage]
        _LATEST_DUE[0] = (battle.staging, calls)
    return calls.copy()


def open_calls(battle: Battle, side: str) -> list[Call]:
    """Those that the side can meet now."""
    if battle.zones:
        return [Call(as_side(side), "zone", unit[0].id) for unit in units_with(battle, side, "undeployed")]
    if not battle.staging.calls:
        return []
    calls = due(battle)
    if not calls and battle.phase == "movement" and not battle.acting_ship:
        calls = list(battle.staging.calls)
    return [call for call in calls if call.side == side]


def is_called(battle: Battle, side: str, kind: str) -> bool:
    return any(call.kind == kind for call in open_calls(battle, side))


def hold_back(ships: list[Ship]) -> None:
    for ship in ships:
        ship.status = "reserve"


def contact(battle: Battle, id: str) -> Contact:
    return next(each for each in battle.staging.contacts if each.id == id)


def contacts_of(battle: Battle, side: str, state: str) -> list[Contact]:
    return [each for each in battle.staging.contacts if each.side == side and each.state == state]


def set_contacts(battle: Battle, contacts: list[Contact]) -> None:
    battle.staging = Staging(battle.staging.calls, tuple(contacts))


def put_contact(battle: Battle, changed: Contact) -> None:
    set_contacts(battle, [changed if each.id == changed.id else each for each in battle.staging.contacts])


def remove_contact(battle: Battle, id: str) -> None:
    set_contacts(battle, [each for each in battle.staging.contacts if each.id != id])


def shuffle_contacts(battle: Battle, run: Run, side: str) -> None:
    """Deals what the side's markers hold among them afresh, so that no id or order says anything."""
    own = [each for each in battle.staging.contacts if each.side == side]
    for id in [each.id for each in own]:
        put_contact(battle, replace(own.pop(run.dice.below(len(own))), id=id))


def hide_contacts(view: Battle, side: str) -> None:
    if view.staging.contacts:
        set_contacts(view, [_as_seen(each, side) for each in view.staging.contacts])


def check_staging(battle: Battle) -> None:
    contacts = {each.id: each for each in battle.staging.contacts}
    if len(contacts) < len(battle.staging.contacts) or any(battle.find(id) is not None for id in contacts):
        raise BadInput("staging.contacts: an id is used twice")
    for each in battle.staging.contacts:
        if each.state != "held" and not battle.setting.table.holds(each.at[0], each.at[1]):
            raise BadInput(f"staging.contacts[{each.id}].at: it is off the table")
        for id in each.units:
            ship = battle.find(id)
            if not isinstance(ship, Ship) or ship.side != each.side or not waiting(ship):
                raise BadInput(f"staging.contacts[{each.id}].units: {id!r} is not a ship that its side holds back")
    kinds = battle.setting.scenario.call_kinds()
    for index, call in enumerate(battle.staging.calls):
        subject = kinds.get(call.kind)
        if subject is None:
            raise BadInput(f"staging.calls[{index}].kind: this scenario makes no call {call.kind!r}")
        found = isinstance(battle.find(call.subject), Ship) if subject == "unit" else call.subject in contacts
        if subject != "nothing" and not found:
            raise BadInput(f"staging.calls[{index}].subject: there is no {subject} {call.subject!r}")


def _as_seen(each: Contact, side: str) -> Contact:
    if each.side == side or each.state == "face-up":
        return each
    return Contact(each.id, each.side, each.state, each.at, each.edge)


def _set_calls(battle: Battle, calls: list[Call]) -> None:
    battle.staging = Staging(tuple(calls), battle.staging.contacts)
