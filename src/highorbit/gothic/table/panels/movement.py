"""Orders and moves."""

from highorbit.core.game import forbid
from highorbit.core.geometry import NEVER, TOLERANCE
from highorbit.gothic.battle import Battle
from highorbit.gothic.gunnery import UNDER_WAY
from highorbit.gothic.helm import (
    as_trimmed,
    blast_cost,
    blast_here,
    blast_on,
    free_turn_after,
    late_turn,
    move_option,
    trace,
    why_no_turn,
)
from highorbit.gothic.leadership import command_modifiers, needed, needs_command_check, pass_chance, standing_modifiers
from highorbit.gothic.orders import ORDER_NAMES, ORDERS, all_ahead_full_dice, why_not_order
from highorbit.gothic.phases.movement import describe, hazards, why_not_move
from highorbit.gothic.pieces import Ship
from highorbit.gothic.plotting import plot
from highorbit.gothic.schema.movement import MoveOption
from highorbit.gothic.schema.table import AnyAim, Controls, MoveAim, OrderControl, Preview, ShipControls
from highorbit.gothic.schema.terms import Order
from highorbit.gothic.stragglers import rejoining
from highorbit.gothic.table.panels.battlefield import terrain_warnings
from highorbit.gothic.table.panels.mines import mine_warnings
from highorbit.gothic.table.panels.panel import Panel
from highorbit.gothic.table.panels.squadrons import dropping_out, recall_rings
from highorbit.gothic.table.shots import all_shots
from highorbit.gothic.terrain.features import chart, in_low_orbit
from highorbit.gothic.terrain.low_orbit import fate_at
from highorbit.gothic.torpedoes import contacts, run_of
from highorbit.gothic.turn import at_the_helm
from highorbit.gothic.words import count, figure, listed

_EFFECTS = {
    "all-ahead-full": "Must move its speed + {dice}D6 cm, straight ahead. Guns at half strength.",
    "come-to-new-heading": "May turn twice. Guns at half strength.",
    "burn-retros": "Moves half speed or less, and may turn on the spot. Guns at half strength.",
    "lock-on": "Re-rolls its misses, but cannot turn.",
    "reload-ordnance": "Reloads its ordnance.",
    "brace-for-impact": "Saves damage on 4+. Half strength and no orders until the end of its next turn. "
    "You are also asked whenever it is attacked.",
}


class MovementPanel(Panel):
    def offer(self, view: Battle, seat: str, controls: Controls) -> None:
        if not view.moving:
            return
        for ship in view.fleet(seat):
            controls.ships[ship.id] = _movement_controls(view, ship)
        left = sum(not ship.has_moved and view.why_not_act(ship, "move") is None for ship in view.fleet(seat))
        controls.prompt = f"Move your ships: {left} to go. Give any special order before the move."
        if left == 0:
            controls.prompt = "Every ship has moved. Declare anything else, or end the phase."
        elif view.acting_ship:
            ship = view.ship(view.acting_ship)
            controls.prompt = f"Move {ship.name}, which is on {ORDER_NAMES.get(ship.order, 'its order')}."

    def preview(self, view: Battle, seat: str, aim: AnyAim) -> Preview | None:
        return _move(view, at_the_helm(view, seat, aim.ship), aim) if isinstance(aim, MoveAim) else None


def _movement_controls(view: Battle, ship: Ship) -> ShipControls:
    ban = why_not_move(view, ship)
    if ban is not None:
        return ShipControls(ban)
    option = move_option(view, ship)
    orders = [order_control(view, ship, order) for order in ORDERS if not view.second_move]
    return ShipControls(orders=orders, move=option, move_note=_move_note(view, ship, option))


def order_control(view: Battle, ship: Ship, order: Order) -> OrderControl:
    modifiers = command_modifiers(view, ship, order)
    need = needed(view, ship, modifiers)
    dice = all_ahead_full_dice(view, ship)
    effect = _EFFECTS[order].format(dice=dice)
    if order == "all-ahead-full" and not dice:
        effect = "Gains no speed, but may ram. Cannot turn. Guns at half strength."
    if order == "reload-ordnance" and ship.loaded and ship.craft_loaded:
        effect = "This ship has nothing to reload."
    ban = why_not_order(view, ship, order)
    if not needs_command_check(view, ship, order):
        return OrderControl(order, ORDER_NAMES[order], f"{effect} It needs no command check here.", 12, [], 1.0, ban)
    return OrderControl(
        order,
        ORDER_NAMES[order],
        effect,
        need,
        standing_modifiers(view, ship) + modifiers,
        pass_chance(view, ship, modifiers, check=ORDER_NAMES[order]),
        ban,
    )


def _move_note(view: Battle, ship: Ship, option: MoveOption) -> str:
    least, most = figure(option.minimum), figure(option.maximum)
    note = f"Moves {most} cm." if least == most else f"Moves {least} to {most} cm."
    cost = blast_cost(view, ship, blast_here(view, ship))
    if cost > TOLERANCE:
        note += f" {_debris(view)} have cost it {figure(cost)} cm."
    if any(free_turn_after(view, ship, [])):
        note += " Gravity can turn it up to 45° inwards, before and after its move."
    ban = why_no_turn(view, ship)
    if ban is not None:
        return f"{note} {ban.reason}"
    when = (
        f"after {figure(option.run_up)} cm" if option.run_up else "before it moves" if option.sail else "at any point"
    )
    during, at_end = late_turn(view, ship, False), late_turn(view, ship, True)
    when += f", or {figure(during)}° on the way" if during else ""
    when += f", or {figure(at_end)}° at the end" if at_end > during else ""
    return f"{note} {count(option.turns, 'turn')} of up to {figure(option.turn)}°, {when}."


def _move(view: Battle, ship: Ship, aim: MoveAim) -> Preview:
    forbid(why_not_move(view, ship))
    command = rejoining(view, plot(view, ship, aim.to[0], aim.to[1], aim.heading), aim.heading)
    track = trace(ship, command.path)
    after = view.copy()
    ghost = after.ship(ship.id)
    ghost.place(*track.end())
    warnings: list[str] = []
    surface = view.setting.surface(ship.x)
    if surface.exit(track) < NEVER:
        leaving = "It leaves the table, and with it the battle."
        warnings.append(fate_at(ship, surface.exit_edge(track)) if in_low_orbit(ship) else leaving)
    else:
        warnings += terrain_warnings(view, ghost) + mine_warnings(view, ghost)
    cost = blast_cost(view, as_trimmed(ship, command.path), blast_on(view, ship, track))
    if track.length and cost > TOLERANCE:
        warnings.append(f"{_debris(view)} slow it by {figure(cost)} cm.")
    warnings += [hazard.warning for hazard in hazards(view, ship, track) if hazard.warning]
    for salvo in after.ordnance:
        if any(piece is ghost for _, piece in contacts(after, salvo, run_of(salvo))):
            warnings.append(f"It ends in the path of a strength {salvo.strength} salvo.")
    if track.length + (ship.moved if view.second_move else 0.0) < UNDER_WAY:
        warnings.append("Having moved under 5 cm, it will be as easy to hit as a defence.")
    return Preview(
        command=command,
        summary=describe(ship, command.path),
        at=ghost.at,
        heading=ghost.heading,
        track=track.points(0.0, track.length),
        shots=[each for each in all_shots(after, ghost) if each.ban is None],
        warnings=warnings + crowding(after, ghost) + dropping_out(view, ship, [command]),
        shapes=recall_rings(view, ship),
    )


def _debris(view: Battle) -> str:
    if any(ship.profile.spores and ship.side != view.side for ship in view.ships):
        return "Spores or debris"
    if not chart(view).clouds:
        return "Blast markers"
    return "Blast markers or gas clouds" if view.blast_markers else "Gas clouds"


def crowding(view: Battle, ghost: Ship) -> list[str]:
    names = [other.name for other in view.ships if other.id != ghost.id and other.on_table and ghost.touches(other)]
    return [f"Its base touches {listed(names)}, so they can share blast markers."] if names else []
