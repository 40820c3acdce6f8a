"""The bio-enhancements that need a hook. The others only change a data sheet."""

from typing import Final

from highorbit.core.geometry import TOLERANCE
from highorbit.core.run import Run
from highorbit.core.schema.messages import Modifier
from highorbit.gothic.battle import Battle
from highorbit.gothic.criticals import set_alight
from highorbit.gothic.damage import brace_against, past_shields, suffer_criticals
from highorbit.gothic.hooks import Module
from highorbit.gothic.markers import Marker
from highorbit.gothic.modules.tyranids.rule import near_vanguard_drone
from highorbit.gothic.pieces import Piece, Ship

_SCREAM_RANGE: Final = 15.0


class PsychicScream(Module):
    def __init__(self) -> None:
        super().__init__("psychic-scream", "Psychic scream", "Enemies within 15 cm have -2 leadership.")

    def leadership_modifiers(self, battle: Battle, ship: Ship, modifiers: list[Modifier]) -> None:
        for other in battle.ships:
            screams = other.side != ship.side and other.active and other.has(self.id)
            if screams and other.range_to(ship) <= _SCREAM_RANGE + TOLERANCE:
                modifiers.append(Modifier(-2, "psychic scream"))
                return


class DroneLink(Module):
    def __init__(self) -> None:
        super().__init__("drone-link", "Drone link", "Within 15 cm of a vanguard drone, its pyro-acid shifts left.")

    def gunnery_shifts(self, battle: Battle, ship: Ship, target: Piece, shifts: list[Modifier]) -> None:
        if ship.has(self.id) and near_vanguard_drone(battle, ship.side, ship):
            shifts.insert(0, Modifier(-1, "drone link"))


class MegaSporeMines(Module):
    def __init__(self) -> None:
        super().__init__("mega-spore-mines", "Mega-spore mines", "Each hit from its mines is a fire instead of damage.")

    def load_salvo(self, battle: Battle, ship: Ship, salvo: Marker) -> None:
        if salvo.is_mine and ship.has(self.id):
            salvo.carrier = ship.id

    def lands_hits(self, battle: Battle, run: Run, salvo: Marker, ship: Ship, hits: int) -> bool:
        if not (salvo.is_mine and salvo.carrier and battle.ship(salvo.carrier).has(self.id) and ship.active):
            return False
        fires = brace_against(run, ship, past_shields(battle, run, ship, hits, salvo))
        if ship.profile.fragile:
            suffer_criticals(battle, run, ship, min(1, fires), ship.hits)
        else:
            set_alight(run, ship, fires, "Acid from the spores")
        return True
