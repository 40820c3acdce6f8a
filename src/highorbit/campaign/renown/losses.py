"""Books a battle in the registers: replacements for what was lost, and prizes."""

from typing import Final

from msgspec.structs import replace

from highorbit.campaign.aftermath import SHIP_JOINED, apply_outcome, strike_off
from highorbit.campaign.engagement import LARGEST_SQUADRON
from highorbit.campaign.register import is_hulk, is_transport, profile_of, without
from highorbit.campaign.renown import favours, hideouts
from highorbit.campaign.renown.duties import NONE, Act, Duty, Pick
from highorbit.campaign.renown.figures import FIGURES
from highorbit.campaign.renown.fitting import LOST_WITH_THE_SHIP, commission, squadron_name
from highorbit.campaign.renown.schema import Step
from highorbit.campaign.renown.state import Campaign, unit_name
from highorbit.campaign.schema import Engagement, Fate, Outcome, Vessel
from highorbit.core.run import Run
from highorbit.gothic.profile import QUADRANTS
from highorbit.gothic.schema.setup import FleetShip
from highorbit.gothic.words import count

LOST: Final = ("hulk", "destroyed", "captured")


def book(state: Campaign, run: Run, engagement: Engagement, outcome: Outcome) -> dict[str, list[Step]]:
    """Gives each seat's steps for the escorts that it has captured."""
    fought = {ship.id: ship for force in engagement.forces.values() for ship in force.ships}
    before = {**fought, **state.ships}
    lent = [id for id in fought if id not in state.ships]
    state.ships |= {id: fought[id] for id in lent}
    fates = {id: _as_kept(fought[id], fate) for id, fate in outcome.fates.items()}
    apply_outcome(state.ships, run, engagement, replace(outcome, fates=fates), None)
    steps: dict[str, list[Step]] = {seat: [] for seat in engagement.seats}
    for id, fate in fates.items():
        if fate.state == "captured" and not is_transport(fought[id]):
            prize = _keep_prize(state, state.ships[id])
            steps[prize.owner] += [Step("berth", prize.id)] if prize.squadron else []
        if id in state.ships:
            # Ordnance that was bought for a hive ship is used up.
            state.ships[id] = without(state.ships[id], ["ordnance markers"])
        if id in lent:
            state.ships.pop(id, None)
        elif fate.state in LOST:
            _make_good(Act(state, run, fought[id].owner), before[id])
    for seat in engagement.seats:
        favours.take_back(state, seat)
        for unit in state.units(seat):
            if all(map(is_hulk, unit)):
                _replace(Act(state, run, seat), unit)
    return steps


def _as_kept(ship: Vessel, fate: Fate) -> Fate:
    """Critical hits are repaired for free. A sub-plot may have lent the ship hits, and an estimate has no quadrants."""
    profile = profile_of(ship)
    damage = profile.hits if fate.state in ("hulk", "destroyed") else min(fate.damage, profile.hits - 1)
    quadrants = fate.quadrants
    if profile.quadrant is not None and sum(quadrants) != damage:
        quadrants = tuple((damage + index) // len(QUADRANTS) for index in range(len(QUADRANTS)))
    return replace(fate, damage=damage, criticals=(), quadrants=quadrants)


def _keep_prize(state: Campaign, ship: Vessel) -> Vessel:
    squadron = squadron_name(state, ship.owner) if profile_of(ship).escort else ""
    prize = replace(ship, id=state.new_id(), squadron=squadron)
    state.ships[prize.id] = prize = replace(prize, leadership=profile_of(prize).leadership or prize.leadership)
    return prize


def _make_good(act: Act, ship: Vessel) -> None:
    """`ship` is as it was before the battle."""
    state = act.state
    state.ships[ship.id] = replace(ship, damage=profile_of(ship).hits, quadrants=(), record=())
    if ship.id == state.commanders[act.seat].flagship:
        state.change(act.seat, flagship="")
        state.ships[ship.id] = without(state.ships[ship.id], ["rank"])
    if lair := state.commanders[act.seat].stations.get(ship.id):
        hideouts.lose(act, lair, "destroyed")
    elif ship.prize:
        strike_off(state.ships, act.run, ship.id, f"The prize {ship.name} cannot be replaced.", None)


def _replace(act: Act, unit: list[Vessel]) -> None:
    """A capital ship that is lost, or a squadron that is wiped out."""
    designs = [FleetShip(ship.ship_class, options=without(ship, LOST_WITH_THE_SHIP).options) for ship in unit]
    ships = commission(act, designs, FIGURES.new_leadership)
    for ship in unit:
        del act.state.ships[ship.id]
    text = f"{unit_name(ships)}, with leadership {ships[0].leadership}, replaces {unit_name(unit)}."
    act.tell(SHIP_JOINED, text, ships[0].id)


def _berths(state: Campaign, seat: str, id: str) -> list[Pick]:
    prize = state.ships[id]
    if len(state.unit(id)) > 1:
        return []
    picks = [
        Pick(unit[0].id, f"Join {unit_name(unit)}", f"It has {count(len(unit), 'ship')}.", ship=unit[0].id)
        for unit in state.units(seat)
        if unit[0].squadron not in ("", prize.squadron) and len(unit) < LARGEST_SQUADRON
    ]
    return [*picks, Pick(NONE, f"Keep {prize.name} apart", "It forms a squadron of its own.", ship=id)]


def _berth(act: Act) -> None:
    if act.choice != NONE:
        squadron = act.state.ships[act.choice].squadron
        act.state.change_ship(act.subject, squadron=squadron)
        act.tell("prize", f"{act.state.ships[act.subject].name} joins {squadron}.", act.subject)


DUTIES: Final = {"berth": Duty(_berth, "Find a squadron for the captured escort", _berths)}
