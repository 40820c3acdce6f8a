"""Pirate bases, Havens and star forts: gaining, hiding, finding, attacking, moving and losing them."""

from typing import Any, Final

from msgspec.structs import replace

from highorbit.campaign.aftermath import SHIP_JOINED, strike_off
from highorbit.campaign.register import design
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
LAIR_NAMES: Final = {
    "base": "pirate base",
    "fort": "star fort",
    "second-haven": "second Haven",
    "third-haven": "third Haven",
}
_EARNED_HAVENS: Final = ("second-haven", "third-haven")
_BASE_SCENARIOS: Final = ("planetary-assault", "exterminatus")


def may_gain_fort(state: Campaign, seat: str) -> bool:
    return state.factions[seat].forts and not state.commanders[seat].fort


def gain_fort(act: Act) -> None:
    (fort,) = commission(act, [FleetShip(FIGURES.fort.ship_class)], penalty=1)
    act.state.change(act.seat, fort=fort.id)
    act.state.next(act.seat, Step("hide", "fort"))
    act.tell(SHIP_JOINED, "", fort.id)
    act.tell(FORT_GAINED, f"{act.name} is granted the star fort {fort.name}.", fort.id)


def havens_to_gain(state: Campaign, seat: str) -> int:
    return len(_EARNED_HAVENS) - state.commanders[seat].havens_earned if state.factions[seat].haven else 0


def gain_haven(act: Act) -> None:
    earned = act.state.commanders[act.seat].havens_earned
    act.state.change(act.seat, havens_earned=earned + 1)
    _build_haven(act, _EARNED_HAVENS[earned], 1)
    act.state.next(act.seat, Step("hide", _EARNED_HAVENS[earned]))


def _build_haven(act: Act, lair: str, penalty: int) -> None:
    (haven,) = commission(act, [FleetShip(act.state.factions[act.seat].haven)], penalty=penalty)
    act.state.change(act.seat, havens={**act.state.commanders[act.seat].havens, lair: haven.id})
    act.tell(SHIP_JOINED, f"The Haven {haven.name} joins {act.name}.", haven.id)


def _bases(state: Campaign, seat: str, _: str) -> list[Pick]:
    faction, picks = state.factions[seat], [Pick(NONE, "A hidden world", "It costs nothing to defend.")]
    if faction.haven:
        reason = "It joins the register for free, fights when it is attacked, and may then retreat into the webway."
        picks.insert(0, Pick("haven", "A Haven", reason))
    if faction.hulk:
        cost = design(faction.hulk).points
        reason = f"If the base is attacked, the hulk takes the planet's place, and {cost} of your points."
        picks.append(Pick("hulk", "A space hulk", reason))
    return picks


def _found_base(act: Act) -> None:
    act.state.change(act.seat, hulk=act.choice == "hulk")
    if act.choice == "haven":
        _build_haven(act, "base", 0)


def lose(act: Act, lair: str, how: str) -> None:
    state, commander = act.state, act.state.commanders[act.seat]
    state.change(
        act.seat,
        hideouts={kind: each for kind, each in commander.hideouts.items() if kind != lair},
        havens={kind: id for kind, id in commander.havens.items() if kind != lair},
        fort="" if lair == "fort" else commander.fort,
        hulk=False,
    )
    for id, kind in commander.stations.items():
        if kind == lair and id in state.ships:
            strike_off(state.ships, act.run, id, "", None)
    act.tell(FORT_LOST if lair == "fort" else "base-lost", f"The {LAIR_NAMES[lair]} of {act.name} is {how}.")


def _place(state: Campaign, seat: str, lair: str, hideout: Hideout) -> None:
    state.change(seat, hideouts={**state.commanders[seat].hideouts, lair: hideout})


def _hiding_places(state: Campaign, seat: str, lair: str) -> list[Pick]:
    reason = f"An enemy who finds the {LAIR_NAMES[lair]} can attack it only while the system is neutral or his own."
    return [Pick(id, star.name, f"{state.describe(id)}. {reason}", id) for id, star in state.stars.items()]


def _hide(act: Act) -> None:
    _place(act.state, act.seat, act.subject, Hideout(act.choice))
    act.tell("hide", f"The {LAIR_NAMES[act.subject]} is hidden in {act.state.stars[act.choice].name}.", secret=True)


def _quarry(state: Campaign, seat: str, lair: str) -> tuple[Any, Hideout] | None:
    """With no `lair`, his base or his fort. No faction has both."""
    wanted = (lair,) if lair else ("base", "fort")
    return next((each for each in state.commanders[seat].hideouts.items() if each[0] in wanted), None)


def _assault(state: Campaign, lair: Any, hideout: Hideout) -> Mission | None:
    """The attack on a hideout that has been found, if it lies open to one."""
    if state.systems[hideout.system].owner not in ("", state.game.attacker):
        return None
    mission = replace(state.game, orders="battle", target=lair, system=hideout.system)
    return mission if _ways_in(state, mission) else None


def _ways_in(state: Campaign, mission: Mission) -> list[str]:
    scenarios = (SIEGE,) if mission.target == "fort" else _BASE_SCENARIOS
    return [id for id in scenarios if sites(state, replace(mission, scenario=id))]


def _hunts(state: Campaign, seat: str, _: str) -> list[Pick]:
    picks, owner = [Pick(NONE, "Await orders", "A normal scenario is played.")], state.game.defender
    for lair, hideout in state.commanders[owner].hideouts.items() if state.renown(seat) >= FIGURES.admiral else ():
        name, choice = LAIR_NAMES[lair], f"hunt {lair}" if lair in _EARNED_HAVENS else "hunt"
        if seat not in hideout.found_by:
            reason = f"It is found if D6×10 is under {state.renown(owner)}, its owner's renown."
            picks.append(Pick(choice, f"Search for the {name}", f"{reason} Otherwise a normal scenario is played."))
        elif _assault(state, lair, hideout):
            picks.append(Pick(choice, f"Attack the {name}", "A win destroys it.", hideout.system))
    return picks


def _hunt(act: Act) -> None:
    state, lair = act.state, act.choice.partition(" ")[2]
    quarry = None if act.choice == NONE else _quarry(state, state.game.defender, lair)
    if quarry is None or not _find(act, *quarry):
        state.next(act.seat, Step("orders"))
        return
    mission = _assault(state, *quarry)
    state.next(act.seat, Step("reveal", lair), Step("orders" if mission is None else "assault"))
    if mission is not None:
        state.mission = mission
        kind = FORT_ATTACKED if mission.target == "fort" else "base-attacked"
        act.tell(kind, f"{act.name} attacks the {LAIR_NAMES[mission.target]} of {state.names[mission.defender]}.")


def _confidants(state: Campaign, seat: str, lair: str) -> list[Pick]:
    quarry = _quarry(state, state.game.defender, lair)
    others = [each for each in state.seats if quarry and each not in (state.game.defender, *quarry[1].found_by)]
    picks = [Pick(each, f"Tell {state.names[each]}", "That commander need not search for it.") for each in others]
    return [*picks, Pick(NONE, "Tell nobody else", "The others must search for themselves.")]


def _reveal(act: Act) -> None:
    state, quarry = act.state, _quarry(act.state, act.state.game.defender, act.subject)
    if quarry is not None and act.choice != NONE:
        _place(state, state.game.defender, quarry[0], replace(quarry[1], found_by=(*quarry[1].found_by, act.choice)))
        state.next(act.seat, Step("reveal", act.subject))
        act.tell("search", f"{act.name} tells {state.names[act.choice]} where the {LAIR_NAMES[quarry[0]]} is.")


def _find(act: Act, lair: str, hideout: Hideout) -> bool:
    if act.seat in hideout.found_by:
        return True
    state, owner = act.state, act.state.game.defender
    what = f"the {LAIR_NAMES[lair]} of {state.names[owner]}"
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


def _movable(state: Campaign, seat: str) -> tuple[Any, Hideout] | None:
    """A fort that has been found, or a Haven that has just been attacked."""
    attacked = seat == state.game.defender and state.game.target in state.commanders[seat].havens
    quarry = _quarry(state, seat, state.game.target if attacked else "fort")
    return quarry if quarry is not None and quarry[1].found_by else None


def _moves(state: Campaign, seat: str, _: str) -> list[Pick]:
    quarry = _movable(state, seat)
    if quarry is None:
        return []
    name, system = LAIR_NAMES[quarry[0]], quarry[1].system
    return [
        Pick(NONE, f"Leave the {name} where it is", "Those who have found it need not search again.", system),
        Pick(
            "move", "Move it", f"On a 1 it is lost in the {_way(quarry[0])}. Otherwise it must be found again.", system
        ),
    ]


def _way(lair: str) -> str:
    return "warp" if lair == "fort" else "webway"


def _move(act: Act) -> None:
    quarry = _movable(act.state, act.seat)
    if quarry is None or act.choice == NONE:
        return
    lair = quarry[0]
    if not act.run.successes("relocate", 1, FIGURES.fort.safe_move):
        lose(act, lair, f"lost in the {_way(lair)}")
        return
    act.state.next(act.seat, Step("hide", lair))
    act.tell("relocate", f"The {LAIR_NAMES[lair]} of {act.name} slips away through the {_way(lair)}.")


DUTIES: Final = {
    "base": Duty(_found_base, "Choose your pirate base", _bases),
    "hide": Duty(_hide, "Choose a hiding place, in secret", _hiding_places, secret=True),
    "hunt": Duty(_hunt, "Go after the enemy's stronghold?", _hunts),
    "reveal": Duty(_reveal, "Tell another commander where it is?", _confidants),
    "assault": Duty(
        set_scenario, "Choose how to attack it", lambda state, *_: list(map(scenario_pick, _ways_in(state, state.game)))
    ),
    "trade": Duty(_trade, "Give up a forge or hive world for a star fort?", _trades),
    "relocate": Duty(_move, "Your stronghold has been found", _moves),
}
