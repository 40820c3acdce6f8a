"""What a seat can do now, and the rule behind everything that it cannot."""

from highorbit.core.chance import total_at_most
from highorbit.core.schema.messages import Ban, Question
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle
from highorbit.gothic.helm import move_option, why_no_turn
from highorbit.gothic.leadership import command_modifiers, needed
from highorbit.gothic.orders import ORDER_NAMES, ORDERS, all_ahead_full_dice, why_not_order
from highorbit.gothic.phases.launching import launch_option, why_no_torpedoes
from highorbit.gothic.phases.movement import why_not_move
from highorbit.gothic.phases.ordnance import contested
from highorbit.gothic.phases.shooting import fire_options
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.commands import DeployOption, EndPhase, FireOption, MoveOption, MoveOrdnance
from highorbit.gothic.schema.table import Action, Controls, OrderControl, ShipControls, StandingOrderKind
from highorbit.gothic.schema.terms import Order
from highorbit.gothic.sequence import PHASE_NAMES, why_not_end_phase
from highorbit.gothic.table.shots import all_shots
from highorbit.gothic.words import count, figure, listed

STANDING_ORDERS = [
    StandingOrderKind("brace", "Brace for Impact without asking", "expected damage"),
    StandingOrderKind("repair", "Let the crews choose what to repair"),
    StandingOrderKind("blast-marker", "Let the referee choose which blast markers fade"),
]

_EFFECTS = {
    "all-ahead-full": "Must move its speed + {dice}D6 cm, straight ahead. Guns at half strength.",
    "come-to-new-heading": "May turn twice. Guns at half strength.",
    "burn-retros": "Moves half speed or less, and may turn on the spot. Guns at half strength.",
    "lock-on": "Re-rolls its misses, but cannot turn.",
    "reload-ordnance": "Reloads its torpedoes.",
    "brace-for-impact": "Saves damage on 4+. Half strength and no orders until the end of its next turn. "
    "You are also asked whenever it is attacked.",
}
_PROMPTS = {
    "deployment": "Deploy a ship in your zone.",
    "movement": "Move your ships: {ready} to go. Give any special order before the move.",
    "shooting": "Fire your ships one at a time, then launch torpedoes.",
    "ordnance": "Your salvoes may get in each other's way. Choose which moves first.",
    "end": "End the turn to roll for damage control.",
}
_ENDINGS = {"movement": "End movement", "shooting": "End shooting", "ordnance": "Move all salvoes", "end": "End turn"}


def controls(view: Battle, seat: str, question: Question | None, waiting: list[str]) -> Controls:
    if view.result is not None:
        return Controls(view.result.reason)
    if seat not in waiting:
        doing = "to answer" if question is not None else f"in the {PHASE_NAMES[view.phase]}"
        return Controls(f"Waiting for {listed([view.fleet_name(side) for side in waiting])} {doing}.")
    if question is not None:
        return Controls(question.text)
    gunners = _gunners(view, seat)
    ships = {ship.id: _ship_controls(view, ship, gunners) for ship in view.ships if ship.side == seat}
    ready = [id for id, each in ships.items() if each.ban is None]
    if view.phase == "shooting":
        ready.sort(key=lambda id: (id not in gunners, id != view.acting_ship))
    return Controls(_prompt(view, ready, gunners), ready, ships, _actions(view, seat, gunners))


def _gunners(view: Battle, seat: str) -> list[str]:
    """The ships that still have a shot."""
    options = fire_options(view, seat) if view.phase == "shooting" else []
    return list(dict.fromkeys(option.ship for option in options if isinstance(option, FireOption)))


def _prompt(view: Battle, ready: list[str], gunners: list[str]) -> str:
    if view.phase == "movement" and view.acting_ship:
        ship = view.ship(view.acting_ship)
        return f"Move {ship.name}, which is on {ORDER_NAMES.get(ship.order, 'its order')}."
    if view.phase == "shooting" and not gunners:
        lead = "" if view.launching else "No guns have a target. "
        return f"{lead}Launch torpedoes, or end the phase to keep them."
    return _PROMPTS[view.phase].format(ready=len(ready))


def _ship_controls(view: Battle, ship: Ship, gunners: list[str]) -> ShipControls:
    if view.phase == "deployment":
        if ship.status == "undeployed":
            return ShipControls(deploy=DeployOption(ship.id, view.zones[ship.side]))
        return ShipControls(Ban("Set-up", "This ship is already deployed."))
    if not ship.active:
        return ShipControls(Ban("Catastrophic Damage" if ship.hits == 0 else "Disengaging", "It is out of the battle."))
    if view.phase == "movement":
        return _movement_controls(view, ship)
    if view.phase == "shooting":
        return _shooting_controls(view, ship, gunners)
    return ShipControls(Ban("Turn Sequence", f"Ships do not act in the {PHASE_NAMES[view.phase]}."))


def _movement_controls(view: Battle, ship: Ship) -> ShipControls:
    ban = why_not_move(view, ship)
    if ban is not None:
        return ShipControls(ban)
    option = move_option(view, ship)
    orders = [_order_control(view, ship, order) for order in ORDERS]
    return ShipControls(orders=orders, move=option, move_note=_move_note(view, ship, option))


def _order_control(view: Battle, ship: Ship, order: Order) -> OrderControl:
    modifiers = command_modifiers(view, ship, order)
    need = needed(ship, modifiers)
    effect = _EFFECTS[order].format(dice=all_ahead_full_dice(view, ship))
    if order == "reload-ordnance" and (ship.loaded or not ship.profile.tubes):
        effect = "This ship has nothing to reload."
    ban = why_not_order(view, ship, order)
    return OrderControl(order, ORDER_NAMES[order], effect, need, modifiers, total_at_most(2, need), ban)


def _move_note(view: Battle, ship: Ship, option: MoveOption) -> str:
    least, most = figure(option.minimum), figure(option.maximum)
    note = f"Moves {most} cm." if least == most else f"Moves {least} to {most} cm."
    if blast.in_contact(view, ship):
        note += " Blast markers have cost it 5 cm."
    ban = why_no_turn(ship)
    if ban is not None:
        return f"{note} {ban.reason}"
    when = f"after {figure(option.run_up)} cm" if option.run_up else "at any point"
    return f"{note} {count(option.turns, 'turn')} of up to {figure(option.turn)}°, {when}."


def _shooting_controls(view: Battle, ship: Ship, gunners: list[str]) -> ShipControls:
    result = ShipControls(shots=all_shots(view, ship), launch=launch_option(view, ship))
    if ship.profile.tubes and result.launch is None:
        result.launch_ban = why_no_torpedoes(ship) or Ban("Catastrophic Damage", "A friendly hulk is in the way.")
    if ship.id not in gunners and result.launch is None:
        nearest = result.shots[0].ban if result.shots else None
        result.ban = nearest or Ban("Direct Fire", "There is nothing to fire at.")
    elif ship.id in gunners and view.acting_ship in gunners and view.acting_ship != ship.id:
        result.warning = f"{view.ship(view.acting_ship).name} still has a shot, and loses it if this ship fires."
    return result


def _actions(view: Battle, seat: str, gunners: list[str]) -> list[Action]:
    actions = [
        Action(label, command) for module in view.setting.modules for label, command in module.commands(view, seat)
    ]
    if view.phase == "ordnance":
        for number, salvo in enumerate(contested(view, seat), 1):
            label = f"Move salvo {number} (strength {salvo.strength})"
            actions.append(Action(label, MoveOrdnance(salvo.id), subject=salvo.id))
    if view.phase != "deployment":
        warning = f"{listed([view.ship(id).name for id in gunners])} can still fire." if gunners else ""
        actions.append(Action(_ENDINGS[view.phase], EndPhase(), why_not_end_phase(view), warning))
    return actions
