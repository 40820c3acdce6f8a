"""What a seat can do now, and the rule behind everything that it cannot."""

from highorbit.core.schema.messages import Ban, Question
from highorbit.gothic.battle import Battle
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.commands import EndPhase
from highorbit.gothic.schema.table import Action, Controls, ShipControls, StandingOrderKind
from highorbit.gothic.sequence import why_not_end_phase
from highorbit.gothic.table.panels.roster import PANELS
from highorbit.gothic.turn import PHASE_NAMES
from highorbit.gothic.words import listed

STANDING_ORDERS = [
    StandingOrderKind("brace", "Brace for Impact without asking", "expected damage"),
    StandingOrderKind("repair", "Let the crews choose what to repair"),
    StandingOrderKind("blast-marker", "Let the referee choose which blast markers fade"),
    StandingOrderKind("reroll-order", "Spend a commander's re-roll on any failed command check"),
    StandingOrderKind("reroll-test", "Spend a commander's re-roll on any other failed leadership test"),
    StandingOrderKind("card", "Pass whenever an advantage card could be played in the enemy's turn"),
    StandingOrderKind("turrets", "Let the turrets choose between torpedoes and attack craft"),
    StandingOrderKind("suppression", "Let the bombers choose how many suppress turrets"),
    StandingOrderKind("dogfight", "Send fresh fighters into each round of a dogfight"),
    StandingOrderKind("torpedo-target", "Let torpedoes pick an enemy among stacked bases"),
    StandingOrderKind("false-orders", "Let the referee turn enemy torpedoes that you have jammed"),
    StandingOrderKind("raid", "Let raiders choose what to wreck"),
    StandingOrderKind("slaves", "Let raiders choose whether to take slaves"),
    StandingOrderKind("leeches", "Always reload ordinary torpedoes, and never leeches"),
    StandingOrderKind("assault", "Deploy assault points whenever a ship can"),
    StandingOrderKind("mission-forces", "Take the first choice of ships for a mission card"),
    StandingOrderKind("lunge", "Strike the first enemy that claws or tentacles reach"),
    StandingOrderKind("all-is-lost", "Let a crew decide whether to destroy its ship when Tyranids board"),
    StandingOrderKind("imperative", "Spend a Hive Mind Imperative without asking", "chance of failing"),
    StandingOrderKind("elite-crew", "Let an elite crew judge when to pass a test unrolled", "chance of failing"),
    StandingOrderKind("disciplined-crew", "Let a disciplined crew re-roll the first test that it fails"),
    StandingOrderKind("reroll-boarding", "Re-roll a poor boarding roll whenever a crew can"),
    StandingOrderKind("evade", "Let the helm judge when to fire evasive jets"),
    StandingOrderKind("ace-fighters", "Let ace fighters choose what to intercept before the enemy moves"),
    StandingOrderKind("allocate", "Let the referee share out boarding damage"),
]

_ENDINGS = {"movement": "End movement", "shooting": "End shooting", "ordnance": "End ordnance", "end": "End turn"}


def controls(view: Battle, seat: str, question: Question | None, waiting: list[str]) -> Controls:
    if view.result is not None:
        return Controls(view.result.reason)
    if seat not in waiting:
        doing = "to answer" if question is not None else f"in the {PHASE_NAMES[view.phase]}"
        return Controls(f"Waiting for {listed([view.fleet_name(side) for side in waiting])} {doing}.")
    if question is not None:
        return Controls(question.text)
    ships = {ship.id: ShipControls(_idle(view, ship)) for ship in view.ships if ship.side == seat}
    result = Controls("End the turn to roll for damage control.", ships=ships)
    interruption = view.interruption()
    if interruption is None:
        if view.phase != "deployment":
            result.actions.append(Action(_ENDINGS[view.phase], EndPhase(), why_not_end_phase(view)))
        for panel in PANELS:
            panel.offer(view, seat, result)
    else:
        result.prompt = interruption.name
        for panel in PANELS:
            panel.offer_in_interruption(view, seat, result)
    for module in view.setting.modules if interruption is None else [interruption]:
        for label, command in reversed(module.commands(view, seat)):
            holder = result.ships[command.ship].actions if command.ship in result.ships else result.actions
            holder.insert(0, Action(label, command, subject=command.target))
    _list_ready(result)
    return result


def _idle(view: Battle, ship: Ship) -> Ban:
    if view.phase == "deployment" and ship.active:
        return Ban("Set-up", "This ship is already deployed.")
    if ship.status in ("undeployed", "reserve"):
        return Ban("Set-up", "This ship has yet to arrive.")
    if not ship.active:
        return Ban("Catastrophic Damage" if ship.hits == 0 else "Disengaging", "It is out of the battle.")
    return Ban("Turn Sequence", "This ship has nothing to do now.")


def _list_ready(controls: Controls) -> None:
    """After those that a panel put first come the pieces with their main task to do, then those with only extras."""
    busy: list[str] = []
    extras: list[str] = []
    for id, entry in controls.ships.items():
        tools = [tool for tool in entry.tools if tool.ban is None]
        if entry.ban is None or entry.launch is not None or any(tool.primary for tool in tools):
            busy.append(id)
        elif tools or any(action.ban is None for action in entry.actions):
            extras.append(id)
    controls.extras = [id for id in extras if id not in controls.ready]
    controls.ready = list(dict.fromkeys(controls.ready + busy + extras))
    for id in controls.ready:
        controls.ships[id].ban = None
