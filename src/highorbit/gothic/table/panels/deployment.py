"""Setting up."""

from highorbit.core.geometry import clamp
from highorbit.gothic.battle import Battle
from highorbit.gothic.phases.deployment import why_not_deploy
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.deployment import Deploy, DeployOption
from highorbit.gothic.schema.table import (
    AnyAim,
    Controls,
    DeployAim,
    Preview,
    ShipControls,
)
from highorbit.gothic.table.panels.movement import crowding
from highorbit.gothic.table.panels.panel import Panel
from highorbit.gothic.turn import commanded


class DeploymentPanel(Panel):
    def offer(self, view: Battle, seat: str, controls: Controls) -> None:
        if view.phase != "deployment":
            return
        controls.prompt = "Deploy a ship in your zone."
        for ship in view.ships:
            if ship.side == seat and ship.status == "undeployed":
                controls.ships[ship.id] = ShipControls(deploy=DeployOption(ship.id, view.zones[seat]))

    def preview(self, view: Battle, seat: str, aim: AnyAim) -> Preview | None:
        return _deploy(view, commanded(view, seat, aim.ship, "deployment"), aim) if isinstance(aim, DeployAim) else None


def _deploy(view: Battle, ship: Ship, aim: DeployAim) -> Preview:
    zone = view.zones[ship.side]
    at = clamp(round(aim.to[0], 1), zone.left, zone.right), clamp(round(aim.to[1], 1), zone.bottom, zone.top)
    command = Deploy(ship.id, at)
    ghost = ship.copy()
    ghost.place(at[0], at[1], zone.heading)
    summary = f"{ship.name} deploys here."
    return Preview(
        command, summary, at, zone.heading, why_not_deploy(view, ship, command), warnings=crowding(view, ghost)
    )
