"""Between a campaign and its written form. Reading checks what the rules take for granted."""

from collections.abc import Container
from typing import Any, Final

from highorbit.campaign.register import check_register
from highorbit.campaign.renown.build_up import FORCE
from highorbit.campaign.renown.figures import FAVOURS, FIGURES
from highorbit.campaign.renown.hideouts import LAIR_NAMES
from highorbit.campaign.renown.maps import check_chart
from highorbit.campaign.renown.schema import CampaignRecord, Charter
from highorbit.campaign.renown.state import Campaign
from highorbit.campaign.renown.turn import DUTIES
from highorbit.core.dice import Dice, restore_dice
from highorbit.core.documents import convert, plain
from highorbit.core.schema.errors import BadInput
from highorbit.gothic.registry import find_rule, find_scenario

_SAME: Final = [name for name in CampaignRecord.__struct_fields__ if name != "dice"]
_ABOUT_A_SHIP: Final = (
    "experience",
    "crippled",
    "learn",
    "reward",
    "berth",
    "lord-mark",
    "weapons-refit",
    "evolve",
    "mature",
)
_WITHOUT_A_MISSION: Final = ("home", "hide", "base", "flagship", "upgrade", "challenge")


def write_campaign(state: Campaign) -> dict[str, Any]:
    fields = {name: getattr(state, name) for name in _SAME} | {"dice": state.dice.record()}
    return plain({name: value for name, value in fields.items() if value is not None})


def read_charter(document: dict[str, Any]) -> Campaign:
    charter = convert(document, Charter, "setup")
    try:
        check_chart(charter.chart)
        for rule in charter.terms.rules:
            find_rule(rule)
        return Campaign(charter, Dice())
    except BadInput as error:
        raise BadInput(f"setup: {error}") from None


def read_campaign(like: Campaign, document: dict[str, Any]) -> Campaign:
    record, state = convert(document, CampaignRecord, "state"), like.copy()
    for name in _SAME:
        setattr(state, name, getattr(record, name))
    state.dice = restore_dice(record.dice)
    return state


def check_campaign(state: Campaign) -> None:
    seats, mission = set(state.seats), state.mission
    _need(set(state.commanders) == set(state.steps) == seats, "commanders", "each seat needs one, and its steps")
    owned = all(system.owner in {"", *seats} for system in state.systems.values())
    _need(owned and set(state.systems) == set(state.stars), "systems", "they are not those of the chart and its seats")
    check_register(state.ships, state.seats)
    _need(all(f"s{state.serial + ahead}" not in state.ships for ahead in range(1, 1000)), "serial", "it is in use")
    for seat, commander in state.commanders.items():
        own = {ship.id for ship in state.fleet(seat)}
        known = set(commander.favours) <= set(FAVOURS) and set(commander.marks) <= set(FIGURES.marks)
        hidden = all(each.system in state.stars for each in commander.hideouts.values())
        sound = known and hidden and {commander.flagship, *commander.stations} <= {"", *own}
        _need(sound, f"commanders[{seat}]", "it names a ship, a system or a favour that there is not")
        for step in state.steps[seat]:
            subjects: dict[str, Container[str]] = {"hide": LAIR_NAMES, "bestow": FAVOURS, "hearing": FIGURES.granted}
            about = own if step.kind in _ABOUT_A_SHIP else subjects.get(step.kind, [step.subject])
            timely = mission is not None or step.kind in _WITHOUT_A_MISSION
            _need(step.kind in (FORCE, *DUTIES) and step.subject in about and timely, f"steps[{seat}]", "one is wrong")
    if mission is not None:
        players = {mission.attacker, mission.defender}
        sound = len(players & seats) == 2 and set(mission.renown) == players and mission.system in ("", *state.stars)
        _need(sound, "mission", "its seats or its system are wrong")
        if mission.scenario:
            find_scenario(mission.scenario)
    for id, each in state.engagements.items():
        check_register({ship.id: ship for force in each.forces.values() for ship in force.ships}, state.seats)
        pending = state.phase == "battle" and mission is not None and each.seats == (mission.attacker, mission.defender)
        _need(id == each.id and (each.settled or pending), f"engagements[{id}]", "it is not this turn's battle")
    fighting = any(not each.settled for each in state.engagements.values())
    goes_on = state.result is not None or state.paused or fighting or any(state.steps.values())
    _need(bool(goes_on) and state.paused in {"", *seats}, "steps", "nobody has anything to do")


def _need(holds: bool, where: str, problem: str) -> None:
    if not holds:
        raise BadInput(f"state.{where}: {problem}")
