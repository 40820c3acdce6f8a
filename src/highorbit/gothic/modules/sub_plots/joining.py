"""Adds ships to a fleet that the scenario has already taken in hand."""

from msgspec.structs import replace

from highorbit.core.run import Run
from highorbit.gothic.battle import Battle
from highorbit.gothic.modules.sub_plots.plot import ships_of
from highorbit.gothic.naming import unused_name
from highorbit.gothic.pieces import Ship
from highorbit.gothic.profile import Profile
from highorbit.gothic.schema.deployment import Contact
from highorbit.gothic.staging import as_side, call_for, put_contact, set_contacts, shuffle_contacts, units_with


def new_ship(battle: Battle, side: str, profile: Profile) -> Ship:
    """It waits as the rest of its fleet does, and has yet to roll its leadership."""
    fleet = ships_of(battle, side)
    number = len(fleet) + 1
    while battle.find(f"{side}{number}") is not None:
        number += 1
    ship = Ship(f"{side}{number}", unused_name(profile.data, {each.name for each in battle.ships}), side, profile)
    ship.status = "reserve" if all(each.status == "reserve" for each in fleet) else "undeployed"
    ship.leadership = 0
    # At the end, where undo and replay will also find it.
    battle.ships.append(ship)
    return ship


def hide_under_marker(battle: Battle, run: Run, lead: Ship) -> str:
    """Gives a unit a contact marker of its own, shuffled in with its side's others, and returns the id that is new."""
    id = f"contact-{len(battle.staging.contacts) + 1}"
    set_contacts(battle, [*battle.staging.contacts, Contact(id, as_side(lead.side), holds="ships", units=(lead.id,))])
    shuffle_contacts(battle, run, lead.side)
    return id


def enlist(battle: Battle, run: Run, lead: Ship) -> None:
    """Has the scenario place a new unit in whatever ways are open to all the side's other warships."""
    side, calls = lead.side, battle.staging.calls
    markers = [marker for marker in battle.staging.contacts if marker.side == side]
    if markers:
        placing = [call for call in calls if call.subject == markers[0].id]
        if placing:
            call_for(battle, side, placing[0].kind, hide_under_marker(battle, run, lead), placing[0].stage)
        else:
            smallest = min(markers, key=lambda marker: len(marker.units))
            put_contact(battle, replace(smallest, units=(*smallest.units, lead.id)))
        return
    units = [unit for unit in units_with(battle, side, lead.status) if lead not in unit]
    others = [unit[0].id for unit in units if not unit[0].has("transport")] or [unit[0].id for unit in units]
    for call in calls:
        if others and call.subject == others[-1]:
            called = [each.subject for each in calls if each.kind == call.kind]
            if all(id in called for id in others):
                call_for(battle, side, call.kind, lead.id, call.stage, call.detail)
