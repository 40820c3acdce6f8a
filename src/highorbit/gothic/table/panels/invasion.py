"""Invasion's mission cards, and the places that they name."""

from typing import Final

from highorbit.gothic.battle import SIDES, Battle
from highorbit.gothic.ground import entry
from highorbit.gothic.scenarios.invasion.assaults import has_low_orbit
from highorbit.gothic.scenarios.invasion.decks import DECKS, MISSION_RULES, forces_text, objective_text, progress_text
from highorbit.gothic.scenarios.invasion.missions import MISSION, Mission, dock, face_down, missions
from highorbit.gothic.scenarios.invasion.objectives import beacons, exit_of, unsurveyed
from highorbit.gothic.scenarios.planetary_assault import DROP_ALTITUDE
from highorbit.gothic.schema.cards import CardFace, CardSection, DeckSheet
from highorbit.gothic.schema.missions import MissionCard
from highorbit.gothic.schema.table import Board, MissionShown, Shape
from highorbit.gothic.surface import LOW_ORBIT
from highorbit.gothic.table.panels.panel import Panel, word

_EMBLEMS: Final = {
    "assault": "ordnance",
    "deliver": "repair",
    "board-dock": "sabotage",
    "raid": "sabotage",
    "beacons": "command",
    "break-through": "helm",
    "survey": "helm",
    "guard-dock": "shield",
    "blockade": "shield",
}


class InvasionPanel(Panel):
    def draw(self, view: Battle, board: Board) -> None:
        if view.setting.scenario.id != "invasion":
            return
        for mission in [mission for side in SIDES for mission in missions(view, side)]:
            card = mission.card
            progress = progress_text(card, mission.done)
            board.missions[mission.slot] = MissionShown(
                word(mission.side), _face(mission.side, card), False, progress, mission.points
            )
            for ship in view.ships:
                if ship.active and ship.notes.get(MISSION) == mission.slot:
                    board.ships[ship.id].badges.append(card.name)
            if mission.wanted > 0.0:
                board.overlays |= _places(view, mission)
        for marker in view.staging.contacts:
            hidden = face_down(view, marker.side, marker.id)
            if hidden is not None:
                board.missions[marker.id] = MissionShown(marker.side, _face(marker.side, hidden), True, "Face down", 0)
            if marker.id in board.overlays:
                shown = board.missions.get(marker.id)
                shape = board.overlays[marker.id]
                shape.label = "Mission card" if shown is None else shown.face.title
                shape.detail = "It is face down." if shown is None else shown.face.sections[0].text.capitalize() + "."


def mission_decks() -> list[DeckSheet]:
    return [
        DeckSheet(f"{deck.faction} missions", [_face(side, card) for card in deck.cards])
        for side, deck in DECKS.items()
    ]


def _face(side: str, card: MissionCard) -> CardFace:
    sections = [CardSection("Forces", forces_text(card.forces)), CardSection("Objective", objective_text(card))]
    emblem = word(_EMBLEMS.get(card.deed, "guns"))
    return CardFace(card.id, card.name, "Mission", emblem, card.background, sections, f"{DECKS[side].faction} missions")


def _places(view: Battle, mission: Mission) -> dict[str, Shape]:
    side, slot, detail = mission.side, mission.slot, f"{mission.card.name}. {objective_text(mission.card)}"
    width, height, reach, berth = view.setting.width, view.setting.height, MISSION_RULES.reach, dock(view)
    if mission.deed == "beacons":
        return {
            f"{slot}-beacon-{number}": Shape("circle", "objective", [at], reach, 0.0, "Distress beacon", detail, side)
            for number, at in beacons(view, mission).items()
        }
    if mission.deed == "break-through":
        edge = entry(view, exit_of(view, mission))
        ends = [(edge.left, edge.bottom), (edge.right, edge.top)]
        return {f"{slot}-exit": Shape("line", "objective", ends, label=mission.card.name, detail=detail, side=side)}
    if mission.deed == "survey":
        return {
            f"{slot}-quarter-{quarter}": Shape(
                "polygon", "reach", _quarter(width, height, quarter), label="To survey", detail=detail, side=side
            )
            for quarter in unsurveyed(view, mission)
        }
    if mission.deed in ("deliver", "guard-dock") and berth is not None:
        return {"dock-reach": Shape("circle", "objective", [berth.at], reach, detail=detail, side=side)}
    if mission.deed == "assault" and has_low_orbit(view):
        ends = [(LOW_ORBIT.left, DROP_ALTITUDE), (LOW_ORBIT.left + LOW_ORBIT.width, DROP_ALTITUDE)]
        return {"drop-range": Shape("line", "objective", ends, label="Drop range", side=side)}
    return {}


def _quarter(width: float, height: float, number: int) -> list[tuple[float, float]]:
    left, bottom = width / 2 * (number % 2) + 1.0, height / 2 * (number // 2) + 1.0
    right, top = left + width / 2 - 2.0, bottom + height / 2 - 2.0
    return [(left, bottom), (right, bottom), (right, top), (left, top)]
