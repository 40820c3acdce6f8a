"""Ramming, boarding, teleport attacks and disengaging."""

from highorbit.core.schema.messages import Modifier
from highorbit.gothic.battle import Battle
from highorbit.gothic.boarding_action import margins, sides
from highorbit.gothic.chapters.boarding import BOARDING, alongside, boarders_of, grappled, why_not_board
from highorbit.gothic.chapters.disengaging import FAILED_TO_DISENGAGE, disengage_modifiers, leavers, why_not_disengage
from highorbit.gothic.chapters.ramming import RAMMING
from highorbit.gothic.chapters.teleporting import in_teleport_range, parties, why_not_teleport
from highorbit.gothic.hit_and_run import raid_chance
from highorbit.gothic.holofields import pierce_chance
from highorbit.gothic.leadership import pass_chance
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.boarding import DeclareBoarding, Disengage, Teleport
from highorbit.gothic.schema.table import Action, Board, Controls, Shape
from highorbit.gothic.table.panels.panel import Panel


class BoardingPanel(Panel):
    def draw(self, view: Battle, board: Board) -> None:
        for ship in view.ships:
            if not ship.notes or not ship.active:
                continue
            badges = board.ships[ship.id].badges
            if grappled(view, ship):
                badges.append("Grappled")
            if FAILED_TO_DISENGAGE in ship.notes:
                badges.append("Failed to disengage")
            for key in (BOARDING, RAMMING):
                target = view.find(str(ship.notes.get(key, "")))
                if target is not None:
                    badges.append(f"{key.capitalize()} {target.name}")
                    board.overlays[f"{key}-{ship.id}"] = Shape("line", "danger", [ship.at, target.at], side=ship.side)

    def offer(self, view: Battle, seat: str, controls: Controls) -> None:
        for ship in view.fleet(seat):
            actions = controls.ships[ship.id].actions
            if view.moving and ship.has_moved:
                boardings = [_board(view, ship, target) for target in alongside(view, ship)]
                actions += boardings if view.second_move else [*boardings, _disengage(view, ship)]
                if any(action.ban is None for action in boardings):
                    controls.ready.append(ship.id)
            elif view.phase == "end":
                actions += _teleports(view, ship)
                if any(action.ban is None for action in actions):
                    controls.prompt = "Make your teleport attacks, then end the turn."


def _terms(modifiers: list[Modifier]) -> str:
    return ", ".join(f"{modifier.amount:+} {modifier.reason}" for modifier in modifiers) or "no modifiers"


def _board(view: Battle, ship: Ship, target: Ship) -> Action:
    attackers = [ship, *[other for other in boarders_of(view, target) if other is not ship]]
    attack, defence = sides(view, attackers, target)
    outcomes = margins(view, attackers, target)
    veil = f" Its {target.profile.holofields} foil the attempt on 2+." if target.veiled else ""
    return Action(
        f"Board {target.name}",
        DeclareBoarding(ship.id, target.id),
        why_not_board(view, ship, target),
        warning="It will not fire or launch this turn.",
        subject=target.id,
        detail=f"Yours: {_terms(attack.modifiers)}. Theirs: {_terms(defence.modifiers)}.{veil}",
        chance=sum(margin > 0 for margin in outcomes) / len(outcomes) * pierce_chance(target),
    )


def _disengage(view: Battle, ship: Ship) -> Action:
    modifiers = disengage_modifiers(view, ship)
    return Action(
        "Disengage the squadron" if len(leavers(view, ship)) > 1 else "Disengage",
        Disengage(ship.id),
        why_not_disengage(view, ship),
        warning="It leaves the battle for good, or if it fails cannot fire this turn.",
        detail=f"A leadership test with {_terms(modifiers)}.",
        chance=pass_chance(view, ship, modifiers, alone=not ship.profile.escort),
    )


def _teleports(view: Battle, ship: Ship) -> list[Action]:
    return [
        Action(
            f"Teleport {party.name} onto {target.name}",
            Teleport(ship.id, target.id, party.id),
            why_not_teleport(view, ship, target, party),
            subject=target.id,
            detail="A hit-and-run attack, which "
            + ("destroys it." if target.profile.fragile else "causes a critical hit."),
            chance=1.0 - (1.0 - raid_chance(view, target, ship)) ** party.dice,
        )
        for target in in_teleport_range(view, ship)
        for party in parties(view, ship)
    ]
