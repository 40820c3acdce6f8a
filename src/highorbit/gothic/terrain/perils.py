"""What features do outright to hulks and ordnance."""

from highorbit.core.geometry import NEVER
from highorbit.core.run import Run
from highorbit.gothic.battle import Battle
from highorbit.gothic.damage import destroy
from highorbit.gothic.hazard import Hazard
from highorbit.gothic.markers import Marker
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.terrain.features import planet
from highorbit.gothic.terrain.region import Region


class Doom(Hazard):
    """A hulk or a marker that gets this far is gone."""

    def __init__(self, distance: float, piece: Piece, region: Region) -> None:
        danger = float(piece.strength) if isinstance(piece, Marker) else 0.0
        super().__init__(distance, f"The {region.name} destroys it.", danger)
        self.region = region

    def resolve(self, battle: Battle, run: Run, piece: Piece) -> float:
        if isinstance(piece, Ship):
            destroy(battle, run, piece, f"The hulk of {piece.name} drifts into the {self.region.name} and is gone.")
        elif isinstance(piece, Marker):
            if self.region is planet(battle):
                for module in battle.setting.modules:
                    module.strikes_planet(battle, run, piece)
            lose_marker(battle, run, piece, f"A {piece.name} meets the {self.region.name} and is destroyed.")
        return NEVER


def lose_marker(battle: Battle, run: Run, marker: Marker, text: str) -> None:
    if marker in battle.ordnance:
        battle.ordnance.remove(marker)
        run.tell("detonation", text, target=marker.id, points=[marker.at])
