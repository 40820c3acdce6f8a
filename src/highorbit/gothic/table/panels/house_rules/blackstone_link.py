"""Linked fortresses: their beam, their charge and their shot."""

from highorbit.core.game import forbid
from highorbit.core.geometry import heading_of
from highorbit.core.schema.messages import Ban
from highorbit.gothic.battle import Battle
from highorbit.gothic.modules.colossi.fortress_link import FORTRESS
from highorbit.gothic.modules.house_rules import links
from highorbit.gothic.modules.house_rules.blackstone_link import (
    link_command,
    possible_links,
    why_not_fire,
    why_not_link,
)
from highorbit.gothic.modules.house_rules.link_beam import caught
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.commands import EndPhase
from highorbit.gothic.schema.house_rules import FireLink
from highorbit.gothic.schema.table import Action, AnyAim, Board, Controls, Notice, Preview, Shape, Tool, ToolAim
from highorbit.gothic.table.panels.colossi import lane_of
from highorbit.gothic.table.panels.panel import Panel
from highorbit.gothic.table.panels.templates import called, remind
from highorbit.gothic.template import Beam
from highorbit.gothic.turn import commanded
from highorbit.gothic.words import count, figure, listed

_GAP = f"{figure(links.GAP)} cm"
_ALONE = Ban(links.RULE, f"No other fortress is free to link within {_GAP}.")


class LinkPanel(Panel):
    def draw(self, view: Battle, board: Board) -> None:
        if links.BLACKSTONE_LINK not in view.setting.rules:
            return
        for ship in view.ships:
            if ship.active and links.DISABLED in ship.notes:
                board.ships[ship.id].badges.append("Disabled")
                _silence(board, ship, "disabled")
        for link in links.all_links(view):
            _draw_link(view, board, link)

    def offer(self, view: Battle, seat: str, controls: Controls) -> None:
        if links.BLACKSTONE_LINK not in view.setting.rules:
            return
        fortresses = [ship for ship in view.fleet(seat) if ship.has(FORTRESS)]
        if view.phase == "movement" and len(fortresses) > 1:
            _offer_links(view, seat, controls, fortresses)
        elif view.phase == "shooting":
            ready: list[str] = []
            for ship in [ship for ship in fortresses if links.LINKED in ship.notes]:
                ban = why_not_fire(view, ship)
                hint = "It fires at the closest enemy ship until that is destroyed, and then at the next."
                tool = Tool(links.BLACKSTONE_LINK, "Combined shot", hint, "Fire", ship.id, primary=ban is None, ban=ban)
                controls.ships[ship.id].tools.append(tool)
                ready += [ship.id] if ban is None else []
            remind(view, controls, ready, "combined shot")

    def preview(self, view: Battle, seat: str, aim: AnyAim) -> Preview | None:
        if not isinstance(aim, ToolAim) or aim.tool != links.BLACKSTONE_LINK:
            return None
        ship = commanded(view, seat, aim.ship, "shooting")
        forbid(why_not_fire(view, ship))
        link = links.link_with(view, ship)
        # Half the shots hit, so these are the ships that an average roll reaches.
        victims, hits = [], links.strength(link) / 2
        for enemy in links.targets(view, ship, links.reach(link)):
            if hits > 0:
                victims.append(enemy)
                hits -= enemy.hits * (2 if enemy.braced else 1)
        shapes = [Shape("circle", "reach", [ship.at], links.reach(link))]
        for number, enemy in enumerate(victims, 1):
            shapes.append(Shape("line", "link", [ship.at, enemy.at], side=seat))
            shapes.append(Shape("circle", "danger", [enemy.at], enemy.radius, label=f"Target {number}"))
        order = ", then ".join(f"{enemy.name} ({count(enemy.hits, 'hit')})" for enemy in victims)
        summary = f"{links.strength(link)} shots that hit on 4+ and ignore shields. An average roll reaches {order}."
        return Preview(FireLink(ship.id), summary, ship.at, ship.heading, shapes=shapes)


def _shot(link: list[Ship]) -> str:
    return f"strength {links.strength(link)} at {figure(links.reach(link))} cm"


def _silence(board: Board, ship: Ship, note: str) -> None:
    for weapon in board.ships[ship.id].weapons:
        weapon.ready, weapon.note = 0, note


def _draw_link(view: Battle, board: Board, link: list[Ship]) -> None:
    left, side = links.turns_left(link), link[0].side
    state = f"Charging {len(link) - left} of {len(link) - 1}" if left else "Charged"
    detail = f"It destroys ordnance and escorts. A capital ship takes {links.disruption_lances(link)} lance shots, "
    for number, (ship, other) in enumerate(links.beams(link)):
        beam = Beam(ship.x, ship.y, heading_of(other.x - ship.x, other.y - ship.y), ship.range_to(other))
        strip = Shape(
            "polygon", "danger", lane_of(beam, ship.radius), detail=f"{detail}and breaks the link.", side=side
        )
        strip.label = "" if number else state
        board.overlays[f"beam-{ship.id}-{other.id}"] = strip
    moving = view.phase == "movement" and view.side == side and not all(ship.has_moved for ship in link)
    for ship in link:
        board.ships[ship.id].badges.append(f"Link: {state.lower()}")
        _silence(board, ship, "linked")
        if moving and ship.has_moved:
            ring = Shape("circle", "reach", [ship.at], links.GAP, label="Stay linked", side=side)
            board.overlays[f"link-gap-{ship.id}"] = ring
    when = f"after {count(left, 'more turn')} of charging" if left else "in their Shooting Phase"
    text = f"{listed([ship.name for ship in link])} can fire {_shot(link)} {when}."
    board.notices.append(Notice("Linked fortresses", text, side))


def _offer_links(view: Battle, seat: str, controls: Controls, fortresses: list[Ship]) -> None:
    possible = possible_links(view, seat)
    for ship in [ship for ship in fortresses if links.LINKED not in ship.notes and not ship.has_moved]:
        actions = [_link_action(view, ship, link) for link in possible if ship in link]
        ban = view.why_not_act(ship, "shoot") or _ALONE
        controls.ships[ship.id].actions[:0] = actions or [Action("Link", link_command([ship]), ban)]
    if any(why_not_link(view, link) is None for link in possible):
        controls.prompt = f"Fortresses can link only now, before any ship moves. {controls.prompt}"
    if any(link[0].side == seat and not links.holds_together(link) for link in links.all_links(view)):
        for action in controls.actions:
            if isinstance(action.command, EndPhase):
                action.warning = f"{action.warning} Fortresses over {_GAP} apart lose their charge.".lstrip()


def _link_action(view: Battle, ship: Ship, link: list[Ship]) -> Action:
    inside = listed([called(piece) for piece in caught(view, link)])
    return Action(
        f"Link with {listed([other.name for other in link if other is not ship])}",
        link_command(link),
        why_not_link(view, link),
        f"The beam would catch {inside}." if inside else "",
        detail=f"They move but hold fire for {count(len(link) - 1, 'turn')}, then fire {_shot(link)}.",
    )
