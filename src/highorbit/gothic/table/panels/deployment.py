"""Placing ships and contact markers, in the set-up and as they arrive."""

from highorbit.core.geometry import direction
from highorbit.gothic.battle import Battle
from highorbit.gothic.formation import unit_name
from highorbit.gothic.ground import arrange, covers, middle, nearest, suggest
from highorbit.gothic.phases.deployment import contact_call, ground_for, option_for, unit_call, why_not_berths
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.deployment import (
    Area,
    Berth,
    Call,
    ContactOption,
    Deploy,
    DeployOption,
    DeployUnit,
    Ground,
    PlaceContact,
    UnitOption,
)
from highorbit.gothic.schema.table import (
    AnyAim,
    Board,
    Controls,
    DeployAim,
    Dial,
    Ghost,
    Preview,
    Shape,
    ShipControls,
    Tool,
    ToolAim,
)
from highorbit.gothic.staging import contact, due, open_calls, unit_of
from highorbit.gothic.table.panels.movement import crowding
from highorbit.gothic.table.panels.panel import Panel
from highorbit.gothic.terrain.features import obstructed

CONTACT_RADIUS = 2.0
_UNIT = "deploy-unit:"
_CONTACT = "place-contact"
# An edge has no depth, so it is drawn as a band.
_BAND = 1.5


class DeploymentPanel(Panel):
    def draw(self, view: Battle, board: Board) -> None:
        calls = [call for call in due(view) if view.phase != "deployment" or call.side == view.acting_side]
        grounds = {(call.kind, call.detail): call for call in calls}
        for call in grounds.values() if view.result is None else []:
            ground = ground_for(view, call)
            for shape in [] if ground is None else _shapes(ground, call.side):
                board.overlays[f"ground-{len(board.overlays)}"] = shape

    def offer(self, view: Battle, seat: str, controls: Controls) -> None:
        calls = open_calls(view, seat)
        for call in calls:
            _offer(view, call, controls)
        if calls and not calls[0].optional:
            ground = ground_for(view, calls[0])
            label = view.setting.scenario.call_label(view, calls[0])
            controls.prompt = f"{label}. {ground.rule}" if ground is not None else f"{label}."
        if view.zones:
            controls.prompt = "Deploy a ship in your zone."

    def offer_in_interruption(self, view: Battle, seat: str, controls: Controls) -> None:
        if view.interruption() is view.setting.scenario:
            self.offer(view, seat, controls)

    def preview(self, view: Battle, seat: str, aim: AnyAim) -> Preview | None:
        if isinstance(aim, DeployAim):
            preview = _unit(view, seat, ToolAim(aim.ship, _UNIT, aim.to))
            if len(preview.ghosts) == 1:
                preview.command, preview.ghosts, preview.shapes = Deploy(aim.ship, preview.at), [], []
            return preview
        if isinstance(aim, ToolAim) and aim.tool.startswith(_UNIT):
            return _unit(view, seat, aim)
        return _contact(view, seat, aim) if isinstance(aim, ToolAim) and aim.tool == _CONTACT else None


def _offer(view: Battle, call: Call, controls: Controls) -> None:
    option = option_for(view, call)
    label = view.setting.scenario.call_label(view, call)
    if isinstance(option, DeployOption):
        controls.ships[option.ship] = ShipControls(deploy=option)
    elif isinstance(option, ContactOption):
        dials = [Dial("holds", "Cluster", 0, labels=["Deadfall torpedoes", "Attack craft"])] if option.cluster else []
        units = [unit_name(unit_of(view, id)) for id in contact(view, option.contact).units]
        name = f"{label}: {', '.join(units) or 'ordnance'}" if units or option.cluster else label
        start = nearest(view, option.ground, *option.ground.wish)
        tool = Tool(_CONTACT, name, option.ground.rule, "Place here", option.contact, start, None, dials)
        tool.primary = not call.optional
        controls.tools.append(tool)
    elif isinstance(option, UnitOption):
        ships, ground = unit_of(view, option.ship), option.ground
        first = suggest(view, ground, ships, *ground.wish)[0]
        fixed = len({area.heading for area in ground.areas}) == 1 and ground.areas[0].spread == 0.0
        own = controls.ships.get(option.ship)
        tools = controls.tools if own is None else own.tools
        name = f"{label}: {unit_name(ships)}"
        heading = None if fixed else first.heading
        tool = Tool(_UNIT + call.kind, name, ground.rule, "Place here", option.ship, first.at, heading)
        tool.primary = not tools
        tools.append(tool)


def _unit(view: Battle, seat: str, aim: ToolAim) -> Preview:
    call, ground = unit_call(view, seat, aim.ship, aim.tool.removeprefix(_UNIT))
    ships = unit_of(view, call.subject)
    heading = ground.heading if aim.heading is None else aim.heading
    x, y = aim.to or suggest(view, ground, ships, *ground.wish)[0].at
    berths = arrange(view, ground, ships, x, y, heading)
    berths = [_adjusted(ground, berth, aim) for berth in berths]
    warnings = [warning for ship, berth in zip(ships, berths, strict=True) for warning in _warnings(view, ship, berth)]
    return Preview(
        command=DeployUnit(berths, call.kind),
        summary=f"{unit_name(ships)} {'deploys' if view.phase == 'deployment' else 'arrives'} here.",
        at=berths[0].at,
        heading=berths[0].heading,
        ban=why_not_berths(view, call, ground, berths),
        warnings=list(dict.fromkeys(warnings)),
        ghosts=[Ghost(berth.ship, berth.at, berth.heading, adjustable=len(berths) > 1) for berth in berths],
        shapes=_shapes(ground, seat) if call.optional else [],
    )


def _adjusted(ground: Ground, berth: Berth, aim: ToolAim) -> Berth:
    wish = aim.adjusted.get(berth.ship)
    if wish is None:
        return berth
    area = next((area for area in ground.areas if covers(area, *berth.at)), ground.areas[0])
    at = (min(max(wish.to[0], area.left), area.right), min(max(wish.to[1], area.bottom), area.top))
    turned = wish.heading is not None and area.spread > 0.0 and not ground.parallel
    heading = wish.heading if turned and wish.heading is not None else berth.heading
    return Berth(berth.ship, berth.at if ground.pinned else at, heading)


def _warnings(view: Battle, ship: Ship, berth: Berth) -> list[str]:
    ghost = ship.copy()
    ghost.place(berth.at[0], berth.at[1], berth.heading)
    among = obstructed(view, ghost.x, ghost.y, ghost.radius)
    return crowding(view, ghost) + (["It starts among celestial phenomena."] if among else [])


def _contact(view: Battle, seat: str, aim: ToolAim) -> Preview:
    _, ground = contact_call(view, seat, aim.ship)
    at = nearest(view, ground, *(aim.to or ground.wish))
    command = PlaceContact(aim.ship, at, "attack-craft" if aim.dials.get("holds") else "torpedoes")
    shapes = [Shape("circle", "contact", [at], CONTACT_RADIUS, side=seat)]
    return Preview(command, f"The {view.setting.scenario.marker_name} goes here, face down.", at, 0.0, shapes=shapes)


def _shapes(ground: Ground, side: str) -> list[Shape]:
    if ground.pinned:
        return []
    shapes = [Shape("circle", "forbidden", [circle.at], circle.radius) for circle in ground.away if not ground.anchored]
    for circle in ground.near:
        shapes.append(Shape("circle", "zone", [circle.at], max(circle.radius, _BAND), detail=ground.rule, side=side))
    if not ground.near:
        for outline in dict.fromkeys(_outline(area) for area in ground.areas):
            shapes.append(Shape("polygon", "zone", list(outline), detail=ground.rule, side=side))
        shapes += [Shape("polygon", "zone", _arrow(area), side=side) for area in ground.areas if area.spread == 0.0]
    return shapes


def _arrow(area: Area) -> list[tuple[float, float]]:
    """From the middle of an area, the way that its ships must face."""
    (x, y), (ux, uy) = middle(area), direction(area.heading)
    steps = [(0.0, 1.0), (7.0, 1.0), (7.0, 3.5), (12.0, 0.0), (7.0, -3.5), (7.0, -1.0), (0.0, -1.0)]
    return [(x + ux * ahead + uy * right, y + uy * ahead - ux * right) for ahead, right in steps]


def _outline(area: Area) -> tuple[tuple[float, float], ...]:
    across, up = _BAND * (area.left == area.right), _BAND * (area.bottom == area.top)
    left, bottom, right, top = area.left - across, area.bottom - up, area.right + across, area.top + up
    return (left, bottom), (right, bottom), (right, top), (left, top)
