"""Repair parties: sending one, and who has whose aboard."""

from highorbit.gothic.battle import Battle
from highorbit.gothic.modules.colossi.counters import counter
from highorbit.gothic.modules.house_rules import repair_parties as parties
from highorbit.gothic.schema.house_rules import SendRepairParty
from highorbit.gothic.schema.table import Action, Board, Controls, Shape
from highorbit.gothic.table.panels.panel import Panel
from highorbit.gothic.words import count


class RepairPartyPanel(Panel):
    def draw(self, view: Battle, board: Board) -> None:
        for ship in view.ships if parties.REPAIR_PARTIES in view.setting.rules else ():
            if not ship.active:
                continue
            badges, host = board.ships[ship.id].badges, parties.host_of(view, ship)
            if host is not None and host.active and host.side == ship.side:
                badges.append(f"Repair party on {host.name}")
                if view.setting.surface(ship.x) is view.setting.surface(host.x):
                    board.overlays[f"party-{ship.id}"] = Shape("line", "link", [ship.at, host.at], side=ship.side)
            elif host is not None:
                badges.append("Repair party lost")
            if counter(ship, parties.SHORT_HANDED):
                now = view.side == ship.side and counter(ship, parties.SHORT_HANDED) == 1
                badges.append(f"No orders {'this' if now else 'next'} turn")
            if senders := parties.senders_to(view, ship):
                badges.append(f"{count(len(senders), 'repair party', 'repair parties')} aboard")

    def offer(self, view: Battle, seat: str, controls: Controls) -> None:
        if view.phase != "end" or parties.REPAIR_PARTIES not in view.setting.rules:
            return
        for ship in filter(parties.is_capital, view.fleet(seat)):
            for target in parties.stricken_near(view, ship):
                ban = parties.why_not_send(view, ship, target)
                label, command = f"Send a repair party to {target.name}", SendRepairParty(ship.id, target.id)
                action = Action(label, command, ban, parties.COST, target.id, parties.GAIN)
                controls.ships[ship.id].actions.append(action)
                if ban is None and ship.id not in controls.ready:
                    controls.ready.append(ship.id)
        if controls.ready:
            controls.prompt = f"You can send a repair party. {controls.prompt}"
