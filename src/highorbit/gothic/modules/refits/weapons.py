"""Refits and skills that bear on a ship's guns and fighters."""

from typing import ClassVar

from highorbit.core.geometry import TOLERANCE, clamp, heading_of
from highorbit.core.run import Run
from highorbit.core.schema.messages import Choice, Modifier, Question
from highorbit.core.track import straight
from highorbit.gothic.battle import Battle
from highorbit.gothic.gunnery import BLAST_SHIFT
from highorbit.gothic.hooks import Module
from highorbit.gothic.markers import Marker
from highorbit.gothic.phases.ordnance import why_grounded
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.volleys import MISS_REROLLED
from highorbit.gothic.waves import fly, in_the_way, reach
from highorbit.gothic.words import figure


class Obscured(Module):
    vouches_for: ClassVar[tuple[str, ...]] = ("gunnery_shifts",)

    def __init__(self, id: str, name: str) -> None:
        super().__init__(id, name, "Batteries that fire at it shift one more column right.")
        self.shift = Modifier(1, name)

    def gunnery_shifts(self, battle: Battle, ship: Ship, target: Piece, shifts: list[Modifier]) -> None:
        if isinstance(target, Ship) and target.has(self.id):
            shifts.append(self.shift)


class ClarificationStones(Module):
    vouches_for: ClassVar[tuple[str, ...]] = ("gunnery_shifts",)

    def __init__(self) -> None:
        summary = "Blast markers do not shift its batteries' column."
        super().__init__("anomaly-clarification-stones", "Anomaly clarification stones", summary)

    def gunnery_shifts(self, battle: Battle, ship: Ship, target: Piece, shifts: list[Modifier]) -> None:
        if ship.has(self.id) and BLAST_SHIFT in shifts:
            shifts.remove(BLAST_SHIFT)


class TargetingNodes(Module):
    """`volleys` has the odds and `firing` the roll."""

    def __init__(self) -> None:
        summary = "Its lances re-roll their first miss in each turn."
        super().__init__("rune-assisted-targeting-nodes", "Rune-assisted targeting nodes", summary)

    def end_of_phase(self, battle: Battle, run: Run) -> None:
        for ship in battle.ships:
            if MISS_REROLLED in ship.notes:
                ship.note(MISS_REROLLED, None)


class EldarAces(Module):
    def __init__(self) -> None:
        summary = "Its bombers survive fighters on 4+. Its fighters may intercept before the enemy's craft move."
        super().__init__("eldar-excellent-pilots", "Excellent pilots", summary)

    def start_of_phase(self, battle: Battle, run: Run) -> None:
        for wave in battle.ordnance.copy() if battle.phase == "ordnance" else []:
            waits = wave.side != battle.side and wave.all_fighters and wave in battle.ordnance
            if waits and wave.carrier and battle.ship(wave.carrier).has(self.id) and not why_grounded(battle, wave):
                _offer_interception(battle, run, wave)


def _offer_interception(battle: Battle, run: Run, wave: Marker) -> None:
    near = [piece for piece in in_the_way(battle, wave, reach(wave)) if isinstance(piece, Marker)]
    quarry = [marker for marker in near if marker.side != wave.side]
    if not quarry:
        return
    quarry.sort(key=lambda marker: wave.range_to(marker))
    choices = [Choice(each.id, f"Intercept the {each.name}, {figure(wave.range_to(each))} cm off") for each in quarry]
    text = f"A {wave.name} has excellent pilots, and may move before the enemy's ordnance."
    choices.append(Choice("no", "Wait"))
    chosen = run.ask(Question(wave.side, "ace-fighters", wave.id, text, choices, "no", quarry[0].id))
    if chosen != "no":
        target = battle.piece(chosen)
        distance = clamp(wave.range_to(target) - wave.radius - target.radius + TOLERANCE, 0.0, reach(wave))
        track = straight(wave.x, wave.y, heading_of(target.x - wave.x, target.y - wave.y), distance)
        fly(battle, run, wave, track, target)
