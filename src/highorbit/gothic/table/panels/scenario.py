"""A scenario's objectives, contact markers and special steps."""

from highorbit.core.schema.errors import Refused
from highorbit.core.track import straight
from highorbit.gothic.battle import SIDES, Battle
from highorbit.gothic.craft import CRAFT, described
from highorbit.gothic.formation import unit_name
from highorbit.gothic.ground import facing
from highorbit.gothic.scenarios import ambush
from highorbit.gothic.scenarios.convoy import exit_edge
from highorbit.gothic.scenarios.exterminatus import EXTERMINATOR
from highorbit.gothic.scenarios.planetary_assault import DROP_ALTITUDE, LANDING
from highorbit.gothic.scenarios.surprise_attack import STANDBY
from highorbit.gothic.scenarios.the_bait import BAIT
from highorbit.gothic.scenarios.victory import ESCAPED
from highorbit.gothic.schema.deployment import ClusterOption, Contact, SpringCluster
from highorbit.gothic.schema.table import AnyAim, Board, Controls, Dial, Notice, Preview, Shape, Tool, ToolAim
from highorbit.gothic.staging import contact, is_called, unit_of
from highorbit.gothic.surface import LOW_ORBIT
from highorbit.gothic.table.panels.deployment import CONTACT_RADIUS
from highorbit.gothic.table.panels.panel import Panel

_CLUSTER = "spring-cluster"
_ROLES = {BAIT: "The bait", EXTERMINATOR: "Exterminator"}
_STATES = {STANDBY: "On standby", LANDING: "Assaulting the planet", ESCAPED: "Got through"}


class ScenarioPanel(Panel):
    def draw(self, view: Battle, board: Board) -> None:
        scenario = view.setting.scenario
        objectives = {side: scenario.objective(view, side) for side in SIDES}
        if objectives["a"] and objectives["a"] == objectives["b"]:
            board.notices.insert(0, Notice("Objective", objectives["a"]))
        elif objectives["a"]:
            parts = zip(SIDES, scenario.parts, strict=True)
            board.notices[:0] = [Notice(part or view.fleet_name(side), objectives[side], side) for side, part in parts]
        for ship in view.ships:
            badges = [_ROLES[ship.role]] if ship.role in _ROLES else []
            board.ships[ship.id].badges += badges + [badge for note, badge in _STATES.items() if note in ship.notes]
        for marker in view.staging.contacts:
            _draw_contact(view, board, marker)
        goal = _goal(view)
        if goal is not None:
            board.overlays["objective"] = goal

    def offer_in_interruption(self, view: Battle, seat: str, controls: Controls) -> None:
        for option in _clusters(view, seat):
            at = contact(view, option.contact).at
            if option.squadrons:
                kinds = [CRAFT[kind].name.capitalize() for kind in option.kinds]
                dials = [Dial(str(n), f"Squadron {n + 1}", 1, 0, 2, kinds) for n in range(option.squadrons)]
                dials.append(Dial("singly", "Formation", 0, labels=["One wave", "Singly"]))
                tool = Tool(_CLUSTER, "Choose the craft", "Pick any mix.", "Launch", option.contact, dials=dials)
            else:
                aim = straight(at[0], at[1], ambush.aim(view, at), 30.0).end()
                hint = "Point where the salvo should run."
                tool = Tool(_CLUSTER, "Aim the torpedoes", hint, "Launch", option.contact, (aim[0], aim[1]))
            tool.primary = True
            controls.tools.append(tool)

    def preview(self, view: Battle, seat: str, aim: AnyAim) -> Preview | None:
        if not isinstance(aim, ToolAim) or aim.tool != _CLUSTER:
            return None
        option = next((each for each in _clusters(view, seat) if each.contact == aim.ship), None)
        if option is None:
            raise Refused("Convoy", "That contact marker is not a cluster that has just been activated.")
        at = contact(view, option.contact).at
        if option.squadrons:
            craft = [option.kinds[aim.dials.get(str(n), 1) % len(option.kinds)] for n in range(option.squadrons)]
            command = SpringCluster(option.contact, 0.0, craft, bool(aim.dials.get("singly")))
            return Preview(command, f"It launches {described(craft)}.", at, 0.0)
        heading = ambush.aim(view, at) if aim.to is None else facing(at, aim.to)
        line = Shape("line", "danger", straight(at[0], at[1], heading, 30.0).points(0.0, 30.0), side=seat)
        summary = "The salvo runs this way in the next Ordnance Phase."
        return Preview(SpringCluster(option.contact, heading), summary, at, heading, shapes=[line])


def _clusters(view: Battle, seat: str) -> list[ClusterOption]:
    return [option for option in ambush.cluster_options(view, seat) if isinstance(option, ClusterOption)]


def _draw_contact(view: Battle, board: Board, marker: Contact) -> None:
    units = [unit_of(view, id) for id in marker.units]
    if marker.state == "held":
        if is_called(view, marker.side, "divide"):
            for ship in [ship for unit in units for ship in unit]:
                board.ships[ship.id].badges.append(f"Division {marker.id[-1]}")
        return
    known = ", ".join(unit_name(unit) for unit in units) or (ambush.contents(view, marker) if marker.holds else "")
    label = marker.id.replace("-", " ").capitalize()
    detail = f"It hides {known}." if known else "Only its owner knows what it hides."
    board.overlays[marker.id] = Shape("circle", "contact", [marker.at], CONTACT_RADIUS, 0.0, label, detail, marker.side)
    if view.setting.scenario.id == "convoy" and marker.state == "face-down" and view.phase != "deployment":
        board.overlays[f"{marker.id}-range"] = Shape("circle", "reach", [marker.at], ambush.SENSOR_RANGE, side="a")


def _goal(view: Battle) -> Shape | None:
    width, height, id = view.setting.width, view.setting.height, view.setting.scenario.id
    if id in ("blockade-run", "fast-assault"):
        return Shape("line", "objective", [(0.0, height), (width, height)], label="The way out", side="a")
    if id == "convoy" and "edge" in view.notes:
        x = 0.0 if exit_edge(view) == "west" else width
        return Shape("line", "objective", [(x, 0.0), (x, height)], label="The way out", side="b")
    if id not in ("planetary-assault", "exterminatus"):
        return None
    y, label = (DROP_ALTITUDE, "Drop range") if id == "planetary-assault" else (45.0, "Firing range")
    return Shape(
        "line", "objective", [(LOW_ORBIT.left, y), (LOW_ORBIT.left + LOW_ORBIT.width, y)], label=label, side="a"
    )
