"""Synaptic control, instinct, claws and the drones that mark targets."""

from highorbit.gothic.battle import Battle
from highorbit.gothic.leadership import needed, pass_chance
from highorbit.gothic.modules.grips import GRIP, is_pinned, locked_to
from highorbit.gothic.modules.tyranids import broods, synapse
from highorbit.gothic.modules.tyranids.hive_mind import has_imperative
from highorbit.gothic.modules.tyranids.instinct import instinct_of, may_hold_off, urge_of
from highorbit.gothic.modules.tyranids.kinds import CONTROLLED, FALTERED, HIVE_SHIP, INSTINCT, VANGUARD_DRONE
from highorbit.gothic.modules.tyranids.rule import HIGHLIGHT_RANGE
from highorbit.gothic.phases.ordnance import unmoved
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.table import Action, AnyAim, Board, Controls, MoveAim, Preview, Shape, ShipControls
from highorbit.gothic.schema.tyranids import FollowInstinct, LandBrood, SynapticControl
from highorbit.gothic.table.panels.panel import Panel
from highorbit.gothic.words import count


class TyranidsPanel(Panel):
    def draw(self, view: Battle, board: Board) -> None:
        deciding = any(synapse.undecided(view, ship) for ship in view.ships)
        for ship in view.ships:
            if not ship.active:
                continue
            board.ships[ship.id].badges += _badges(view, ship)
            if isinstance(prey := view.find(str(ship.notes.get(GRIP, ""))), Ship):
                board.overlays[f"grip-{ship.id}"] = Shape("line", "danger", [ship.at, prey.at], side=ship.side)
            if ship.side != view.side:
                continue
            if deciding and ship.has(HIVE_SHIP) and FALTERED not in ship.notes:
                ring = Shape("circle", "reach", [ship.at], synapse.SYNAPSE_RANGE, side=ship.side)
                board.overlays[f"synapse-{ship.id}"] = ring
            elif view.phase == "shooting" and ship.has(VANGUARD_DRONE):
                ring = Shape("circle", "reach", [ship.at], HIGHLIGHT_RANGE, side=ship.side)
                board.overlays[f"highlight-{ship.id}"] = ring

    def offer(self, view: Battle, seat: str, controls: Controls) -> None:
        if view.phase == "ordnance":
            _offer_landings(view, seat, controls)
        if view.phase != "movement":
            return
        waiting = [ship for ship in view.fleet(seat) if synapse.why_not_decide(view, ship) is None]
        for ship in waiting:
            controls.ships[ship.id].actions += _decisions(view, ship)
        for ship in view.fleet(seat):
            entry = controls.ships[ship.id]
            if entry.move is not None and (urge := urge_of(view, ship)):
                entry.move_note += f" {urge.ban.reason}"
        if waiting:
            # A ship that has just been decided moves next, and hive ships are decided before their broods.
            free = [ship.id for ship in view.fleet(seat) if controls.ships[ship.id].move is not None]
            controls.ready = free + [ship.id for ship in sorted(waiting, key=lambda each: not each.has(HIVE_SHIP))]
            warning = "Ships left to instinct cannot be controlled this turn."
            controls.actions.insert(0, Action("Leave the rest to instinct", FollowInstinct(), warning=warning))
            if not view.acting_ship:
                controls.prompt = (
                    f"Take control of each ship, or leave it to instinct, and move it: {len(waiting)} to decide."
                )

    def annotate(self, view: Battle, aim: AnyAim, preview: Preview) -> None:
        if isinstance(aim, MoveAim) and (urge := urge_of(view, view.ship(aim.ship))):
            preview.warnings.insert(0, urge.ban.reason)


def _badges(view: Battle, ship: Ship) -> list[str]:
    notes = {CONTROLLED: "Under control", INSTINCT: "On instinct", FALTERED: "No more control tests"}
    badges = [badge for key, badge in notes.items() if key in ship.notes]
    if locked_to(view, ship):
        badges.append(f"Locked by claws: half fire, {'no move' if is_pinned(view, ship) else 'half speed'}")
    return badges + ["Imperative unspent"] * has_imperative(ship)


def _decisions(view: Battle, ship: Ship) -> list[Action]:
    unit, actions = synapse.undecided_unit(view, ship), []
    for hive in synapse.controllers(view, ship) or [ship]:
        modifiers, ban = synapse.control_modifiers(view, hive), synapse.why_not_control(view, ship, hive)
        label = "Take control" if hive in unit else f"Take control from {hive.name}"
        detail = f"Needs {needed(view, hive, modifiers)} or less. It then moves freely, and takes any order unchecked."
        chance = None if ban else pass_chance(view, hive, modifiers)
        actions.append(Action(label, SynapticControl(ship.id, hive.id), ban, "", hive.id, detail, chance))
    for hold_off in (False, True) if may_hold_off(view, unit) else (False,):
        label = "Hold off to use bio-plasma" if hold_off else "Follow instinct"
        effect = instinct_of(view, unit, hold_off).effect
        actions.append(Action(label, FollowInstinct(ship.id, hold_off), detail=f"Its instinct: {effect}."))
    return actions


def _offer_landings(view: Battle, seat: str, controls: Controls) -> None:
    for wave in unmoved(view, seat):
        if broods.invades(view, wave):
            detail = f"Scores {count(broods.boats(wave), 'assault point')}."
            action = Action("Land on the planet", LandBrood(wave.id), broods.why_not_land(view, wave), detail=detail)
            controls.ships.setdefault(wave.id, ShipControls()).actions.append(action)
