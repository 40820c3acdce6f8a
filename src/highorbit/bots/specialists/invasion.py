"""Invasion's choices of ships, its last few centimetres to an objective, and going home."""

from typing import Final

from highorbit.bots.captain.errands import can_score, errand_of
from highorbit.bots.specialists.specialist import Specialist
from highorbit.core.dice import Dice
from highorbit.core.geometry import within
from highorbit.core.schema.messages import Command, Option, Question, Ready
from highorbit.core.track import Track
from highorbit.gothic.battle import Battle
from highorbit.gothic.ground import nearest
from highorbit.gothic.helm import trace
from highorbit.gothic.pieces import Ship
from highorbit.gothic.plotting import plot
from highorbit.gothic.scenarios.invasion.decks import MISSION_RULES
from highorbit.gothic.scenarios.invasion.missions import DOCK, dock, missions, unfinished
from highorbit.gothic.scenarios.invasion.muster import MIX, QUESTION, SUBSTITUTE
from highorbit.gothic.scenarios.invasion.objectives import at_dock, beacons, on_station
from highorbit.gothic.schema.boarding import DeclareBoarding, Disengage
from highorbit.gothic.schema.deployment import ContactOption, PlaceContact
from highorbit.gothic.schema.movement import MoveOption

# A step towards a victory point, in hits.
_STEP: Final = 4.0


class InvasionSpecialist(Specialist):
    def first(self, view: Battle, seat: str, options: list[Option], dice: Dice) -> Command | None:
        berth = dock(view) if view.phase == "movement" and view.setting.scenario.dealt_factions else None
        if berth is None:
            return None
        for option in options:
            if isinstance(option, ContactOption) and option.optional:
                return PlaceContact(option.contact, nearest(view, option.ground, berth.x, berth.y))
        if not unfinished(view, seat, "board-dock"):
            return None
        for option in options:
            if isinstance(option, Ready) and isinstance(option.command, DeclareBoarding):
                if option.command.target == DOCK and not view.ship(option.command.ship).profile.escort:
                    return option.command
            elif isinstance(option, MoveOption):
                ship = view.ship(option.ship)
                errand = errand_of(view, ship) if ship.range_to(berth) <= option.maximum + 5.0 else None
                if errand is not None and errand.deed == "board-dock":
                    move = plot(view, ship, berth.x, berth.y)
                    track = trace(ship, move.path)
                    x, y, _ = track.end()
                    if within(berth.x - x, berth.y - y, berth.radius + ship.radius):
                        return move
        return None

    def last(self, view: Battle, seat: str, options: list[Option], dice: Dice) -> Command | None:
        if view.phase != "movement" or not view.setting.scenario.dealt_factions or can_score(view, seat):
            return None
        for option in options:
            if isinstance(option, Ready) and isinstance(option.command, Disengage):
                return option.command
        return None

    def answer(self, view: Battle, question: Question) -> str | None:
        if question.kind != QUESTION:
            return None
        ids = [choice.id for choice in question.choices if choice.id != MIX and choice.id != SUBSTITUTE]
        # Any of the best three will do, and taking turns makes for varied fleets.
        return "Transport" if "Transport" in ids else ids[(view.turn + len(view.ships)) % min(3, len(ids))]

    def appraise(self, view: Battle, ghost: Ship, track: Track) -> float:
        if not view.setting.scenario.dealt_factions:
            return 0.0
        for mission in missions(view, ghost.side):
            if mission.wanted <= 0.0:
                continue
            if mission.deed == "deliver" and ghost.has("transport") and at_dock(view, ghost):
                return _STEP
            if mission.deed == "beacons":
                for x, y in beacons(view, mission).values():
                    if within(x - ghost.x, y - ghost.y, MISSION_RULES.reach):
                        return _STEP
            holds = mission.deed == "guard-dock" or mission.deed == "blockade"
            if holds and mission.brought(ghost) and on_station(view, ghost, mission.deed):
                return _STEP
        return 0.0
