"""Pirate bases and star forts: hiding, finding and attacking them, and gaining, moving and losing a fort."""

from typing import Any, Final

from msgspec.structs import replace

from highorbit.campaign.aftermath import SHIP_JOINED, strike_off
from highorbit.campaign.renown.build_up import scenario_pick, set_scenario, sites
from highorbit.campaign.renown.duties import NONE, Act, Duty, Pick
from highorbit.campaign.renown.figures import FIGURES
from highorbit.campaign.renown.fitting import commission
from highorbit.campaign.renown.forces import SIEGE
from highorbit.campaign.renown.schema import Hideout, Mission, Step
from highorbit.campaign.renown.state import Campaign
from highorbit.gothic.schema.setup import FleetShip

FORT_GAINED: Final = "fort-gained"
FORT_ATTACKED: Final = "fort-attacked"
FORT_LOST: Final = "fort-lost"
_NAMES: Final = {"base": "pirate base", "fort": "star fort"}
_SCENARIOS: Final = {"base": ("planetary-assault", "exterminatus"), "fort": (SIEGE,)}


def may_gain_fort(state: Campaign, seat: str) -> bool:
    return state.factions[seat].forts and not state.commanders[seat].fort


def gain_fort(act: Act) -> None:
    (fort,) = commission(act, [FleetShip(FIGURES.fort.ship_class)], penalty=1)
    act.state.change(act.seat, fort=fort.id)
    act.state.next(act.seat, Step("hide", "fort"))
    act.tell(SHIP_JOINED, "", fort.id)
    act.tell(FORT_GAINED, f"{act.name} is granted the star fort {fort.name}.", fort.id)


def lose(act: Act, lair: str, how: str) -> None:
    state, commander = act.state, act.state.commanders[act.seat]
    state.change(act.seat, hideouts={kind: each for kind, each in commander.hideouts.items() if kind != lair})
    if lair == "fort":
        state.change(act.seat, fort="")
        if commander.fort in state.ships:
            strike_off(state.ships, act.run, commander.fort, "", None)
    act.tell(FORT_LOST if lair == "fort" else "base-lost", f"The {_NAMES[lair]} of {act.name} is {how}.")


def _place(state: Campaign, seat: str, lair: str, hideout: Hideout) -> None:
    state.change(seat, hideouts={**state.commanders[seat].hideouts, lair: hideout})


def _hiding_places(state: Campaign, seat: str, lair: str) -> list[Pick]:
    reason = f"An enemy who finds the {_NAMES[lair]} can attack it only while the system is neutral or his own."
    return [Pick(id, star.name, f"{state.describe(id)}. {reason}", id) for id, star in state.stars.items()]


def _hide(act: Act) -> None:
    _place(act.state, act.seat, act.subject, Hideout(act.choice))
    act.tell("hide", f"The {_NAMES[act.subject]} is hidden in {act.state.stars[act.choice].name}.", secret=True)


def _quarry(state: Campaign) -> tuple[Any, Hideout] | None:
    """The defender's. No faction has both kinds."""
    return next(iter(state.commanders[state.game.defender].hideouts.items()), None)


def _assault(state: Campaign) -> Mission | None:
    """The attack on a hideout that has been found, if it lies open to one."""
    quarry = _quarry(state)
    if quarry is None or state.systems[quarry[1].system].owner not in ("", state.game.attacker):
        return None
    mission = replace(state.game, orders="battle", target=quarry[0], system=quarry[1].system)
    return mission if _ways_in(state, mission) else None


def _ways_in(state: Campaign, mission: Mission) -> list[str]:
    return [id for id in _SCENARIOS[mission.target] if sites(state, replace(mission, scenario=id))]


def _hunts(state: Campaign, seat: str, _: str) -> list[Pick]:
    picks, quarry = [Pick(NONE, "Await orders", "A normal scenario is played.")], _quarry(state)
    if quarry is None or state.renown(seat) < FIGURES.admiral:
        return picks
    name, hideout = _NAMES[quarry[0]], quarry[1]
    if seat not in hideout.found_by:
        reason = f"It is found if D6×10 is under {state.renown(state.game.defender)}, its owner's renown."
        picks.append(Pick("hunt", f"Search for the {name}", f"{reason} Otherwise a normal scenario is played."))
    elif _assault(state):
        picks.append(Pick("hunt", f"Attack the {name}", "A win destroys it.", hideout.system))
    return picks


def _hunt(act: Act) -> None:
    state, quarry = act.state, _quarry(act.state)
    found = quarry is not None and act.choice != NONE and _find(act, *quarry)
    mission = _assault(state) if found else None
    state.next(act.seat, *([Step("reveal")] if found else []), Step("orders" if mission is None else "assault"))
    if mission is not None:
        state.mission = mission
        kind = FORT_ATTACKED if mission.target == "fort" else "base-attacked"
        act.tell(kind, f"{act.name} attacks the {_NAMES[mission.target]} of {state.names[mission.defender]}.")


def _confidants(state: Campaign, seat: str, _: str) -> list[Pick]:
    quarry = _quarry(state)
    others = [each for each in state.seats if quarry and each not in (state.game.defender, *quarry[1].found_by)]
    picks = [Pick(each, f"Tell {state.names[each]}", "That commander need not search for it.") for each in others]
    return [*picks, Pick(NONE, "Tell nobody else", "The others must search for themselves.")]


def _reveal(act: Act) -> None:
    state, quarry = act.state, _quarry(act.state)
    if quarry is not None and act.choice != NONE:
        _place(state, state.game.defender, quarry[0], replace(quarry[1], found_by=(*quarry[1].found_by, act.choice)))
        state.next(act.seat, Step("reveal"))
        act.tell("search", f"{act.name} tells {state.names[act.choice]} where the {_NAMES[quarry[0]]} is.")


def _find(act: Act, lair: str, hideout: Hideout) -> bool:
    if act.seat in hideout.found_by:
        return True
    state, owner = act.state, act.state.game.defender
    what = f"the {_NAMES[lair]} of {state.names[owner]}"
    if 10 * act.run.total("search", 1) >= state.renown(owner):
        act.tell("search", f"{act.name} fails to find {what}.")
        return False
    _place(state, owner, lair, replace(hideout, found_by=(*hideout.found_by, act.seat)))
    act.tell("search", f"{act.name} finds {what}.")
    act.tell("search", f"It is in {state.stars[hideout.system].name}.", hideout.system, secret=True)
    return True


def _trades(state: Campaign, seat: str, _: str) -> list[Pick]:
    worlds = [id for id in state.holdings(seat) if state.systems[id].type in FIGURES.fort.worlds]
    reason = "The system becomes neutral. A fort gives as many repair points, and can hurry a withdrawn ship back."
    offers = [Pick(id, f"Give up {state.stars[id].name}", reason, id) for id in worlds if may_gain_fort(state, seat)]
    return [Pick(NONE, "Keep your worlds", "Nothing changes."), *offers]


def _trade(act: Act) -> None:
    if act.choice != NONE:
        act.state.systems[act.choice] = replace(act.state.systems[act.choice], owner="")
        act.tell("claim", f"{act.name} gives up {act.state.stars[act.choice].name}.", act.choice)
        gain_fort(act)


def _moves(state: Campaign, seat: str, _: str) -> list[Pick]:
    hideout = state.commanders[seat].hideouts.get("fort")
    if hideout is None or not hideout.found_by:
        return []
    return [
        Pick(NONE, "Leave it where it is", "Those who have found it need not search again.", hideout.system),
        Pick("move", "Move it", "On a 1 it is lost in the warp. Otherwise it must be found again."),
    ]


def _move(act: Act) -> None:
    if act.choice == NONE:
        return
    if not act.run.successes("relocate", 1, FIGURES.fort.safe_move):
        lose(act, "fort", "lost in the warp")
        return
    act.state.next(act.seat, Step("hide", "fort"))
    act.tell("relocate", f"The star fort of {act.name} slips away through the warp.")


DUTIES: Final = {
    "hide": Duty(_hide, "Choose a hiding place, in secret", _hiding_places, secret=True),
    "hunt": Duty(_hunt, "Go after the enemy's stronghold?", _hunts),
    "reveal": Duty(_reveal, "Tell another commander where it is?", _confidants),
    "assault": Duty(
        set_scenario, "Choose how to attack it", lambda state, *_: list(map(scenario_pick, _ways_in(state, state.game)))
    ),
    "trade": Duty(_trade, "Give up a forge or hive world for a star fort?", _trades),
    "relocate": Duty(_move, "Your star fort has been found", _moves),
}
