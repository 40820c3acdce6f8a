"""The form for a battle fought with miniatures, and the checks that any outcome must pass."""

from typing import Final

from msgspec.structs import replace

from highorbit.campaign.register import is_transport, possible_criticals, profile_of
from highorbit.campaign.schema import Engagement, Fate, FateState, Outcome, ResultOption, Vessel
from highorbit.core.schema.errors import Refused
from highorbit.gothic.modules.advantage_cards.deck import RULE as CARDS
from highorbit.gothic.modules.house_rules.boarding_to_capture import BOARDING_TO_CAPTURE
from highorbit.gothic.scenarios.fast_assault import FAST_ASSAULT

RULE: Final = "Battle Result"
_LANDINGS: Final = (FAST_ASSAULT, "planetary-assault", "blockade-run", "convoy")
_GONE: Final = ("hulk", "destroyed")


def result_form(engagement: Engagement) -> ResultOption:
    ships = [ship for force in engagement.forces.values() for ship in force.ships]
    return ResultOption(
        engagement.id,
        Outcome("b", {ship.id: Fate("active", ship.damage, ship.criticals, ship.quadrants) for ship in ships}),
        {ship.id: _states(engagement, ship) for ship in ships},
        {ship.id: profile_of(ship).hits for ship in ships},
        {ship.id: possible_criticals(ship) for ship in ships},
    )


def checked(engagement: Engagement, outcome: Outcome) -> Outcome:
    """The outcome, with a wreck's damage filled in. Raises Refused, naming the ship, if no battle could end so."""
    ships = {ship.id: ship for force in engagement.forces.values() for ship in force.ships}
    for id in outcome.fates:
        if id not in ships:
            raise Refused(RULE, f"No ship {id!r} took part in this battle.")
    fates: dict[str, Fate] = {}
    for id, ship in ships.items():
        fate = outcome.fates.get(id)
        if fate is None:
            raise Refused(RULE, f"The result does not say what became of {ship.name}.")
        if fate.state in _GONE:
            fate = Fate(fate.state, profile_of(ship).hits, by=fate.by)
        problem = _why_not_state(engagement, ship, fate, ships) or _why_not_damage(engagement, ship, fate)
        if problem is not None:
            raise Refused(RULE, f"{ship.name} {problem}.")
        fates[id] = fate
    outcome = replace(outcome, fates=fates, awards=())
    _check_winner(engagement, outcome)
    return outcome


def on_the_field(engagement: Engagement, outcome: Outcome, seat: str) -> bool:
    """Whether a ship that the seat brought was still on the table, and still its own, at the end."""
    ships = [ship for force in engagement.forces.values() if force.seat == seat for ship in force.ships]
    return any(outcome.fates[ship.id].state == "active" for ship in ships)


def _check_winner(engagement: Engagement, outcome: Outcome) -> None:
    if engagement.scenario != "campaign-battle":
        return
    if not outcome.winner:
        raise Refused(RULE, "This battle cannot be drawn: the defender wins a tie.")
    winner = engagement.forces[outcome.winner]
    beaten = on_the_field(engagement, outcome, engagement.enemy_of(winner.seat))
    if beaten and not on_the_field(engagement, outcome, winner.seat):
        raise Refused(RULE, f"{winner.name} has no ship left on the table, so it cannot have won.")


def _states(engagement: Engagement, ship: Vessel) -> list[FateState]:
    profile = profile_of(ship)
    lands = engagement.scenario in _LANDINGS and (is_transport(ship) or engagement.scenario == "blockade-run")
    if engagement.scenario == FAST_ASSAULT and ship.owner != engagement.attacker.seat:
        lands = False
    possible: dict[FateState, bool] = {
        "active": True,
        "disengaged": not profile.stationary,
        "landed": lands,
        "hulk": not profile.fragile,
        "destroyed": True,
        "captured": BOARDING_TO_CAPTURE in engagement.rules and profile.type != "defence",
    }
    return [state for state, allowed in possible.items() if allowed]


def _why_not_state(engagement: Engagement, ship: Vessel, fate: Fate, ships: dict[str, Vessel]) -> str | None:
    states = _states(engagement, ship)
    if fate.state not in states:
        return f"cannot end this battle as {fate.state}; choose from {', '.join(states)}"
    if any(id not in ships or ships[id].owner == ship.owner for id in fate.by) or len(set(fate.by)) < len(fate.by):
        return "can only have fallen to enemy ships in this battle, each named once"
    if fate.state == "captured" and not fate.by:
        return "was captured, so its captors must be named"
    if fate.by and fate.state not in (*_GONE, "captured"):
        return "survived, so nobody killed or captured it"
    return None


def _why_not_damage(engagement: Engagement, ship: Vessel, fate: Fate) -> str | None:
    profile = profile_of(ship)
    if fate.state in _GONE:
        return None
    if fate.damage >= profile.hits:
        return f"has no hits left after {fate.damage} damage, so it is a hulk or destroyed"
    # Only a card can restore a hit.
    if fate.damage < ship.damage and CARDS not in engagement.rules:
        return f"began with {ship.damage} damage, and cannot end with less"
    sheet = profile.quadrant
    if sheet is None and fate.quadrants:
        return "has no quadrants"
    if sheet is not None and (sum(fate.quadrants) != fate.damage or max(fate.quadrants, default=0) > sheet.hits):
        return f"needs its damage by quadrant, at most {sheet.hits} each and {fate.damage} in all"
    wrong = [critical for critical in fate.criticals if critical not in possible_criticals(ship)]
    return f"cannot have the critical hit {wrong[0]!r}" if wrong else None
