"""What sails allow and forbid. `sails` and `helm` give the speeds, and `phases/second_move` the extra step."""

from typing import ClassVar, Final

from highorbit.core.geometry import TOLERANCE, turn_between
from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban
from highorbit.core.track import Track
from highorbit.gothic.battle import Battle
from highorbit.gothic.damage import lose_hits
from highorbit.gothic.hazard import Hazard
from highorbit.gothic.hooks import Module
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.terrain.features import change_terrain
from highorbit.gothic.terrain.generate import roll_sunward
from highorbit.gothic.words import ORDER_NAMES

SOLAR_SAILS: Final = "solar-sails"
# The ship's note that it has fired or launched in this turn.
_FOUGHT: Final = "fired-this-turn"
_BARRED_ORDERS: Final = ("all-ahead-full", "burn-retros", "come-to-new-heading")
_FOUGHT_BAN: Final = Ban("Boarding", "It has fired or launched this turn, so it cannot board.")
_SCARRED_SLOWING: Final = 5.0
_TURN_WITHOUT_MAST_LINES: Final = 90.0
_SAFE_TURN: Final = 45.0


class SolarSails(Module):
    vouches_for: ClassVar[tuple[str, ...]] = ("moves_again", "speed", "turn_limit", "why_not_act", "why_not_order")

    def __init__(self) -> None:
        summary = (
            "Turns to any heading, then moves straight at a speed set by the sun. It moves again after its own "
            "Ordnance Phase. Its only orders are Lock On, Reload Ordnance and Brace for Impact."
        )
        super().__init__(SOLAR_SAILS, "Solar sails", summary)

    def begin(self, battle: Battle, run: Run) -> None:
        if not battle.terrain.sunward:
            edge = roll_sunward(run)
            change_terrain(battle, sunward=edge)
            run.tell("set-up", f"The sun lies beyond the {edge} edge.")

    def moves_again(self, battle: Battle, ship: Ship) -> bool:
        return ship.has(SOLAR_SAILS) and not ship.suffers("mainsail-shredded")

    def speed(self, battle: Battle, ship: Ship, speed: float) -> float:
        return speed - _SCARRED_SLOWING if ship.suffers("mainsail-scarred") else speed

    def turn_limit(self, battle: Battle, ship: Ship, degrees: float) -> float:
        return min(degrees, _TURN_WITHOUT_MAST_LINES) if ship.suffers("mast-lines") else degrees

    def may_turn_free(self, battle: Battle, ship: Ship, at_start: bool) -> bool:
        return not (at_start and ship.has(SOLAR_SAILS))

    def why_not_order(self, battle: Battle, ship: Ship, order: str) -> Ban | None:
        if order in _BARRED_ORDERS and ship.has(SOLAR_SAILS):
            return Ban(self.name, f"A ship under sail cannot use {ORDER_NAMES[order]}.")
        return None

    def why_not_act(self, battle: Battle, ship: Ship, act: str) -> Ban | None:
        return _FOUGHT_BAN if act == "board" and _FOUGHT in ship.notes else None

    def hazards(self, battle: Battle, piece: Piece, track: Track) -> list[Hazard]:
        if not isinstance(piece, Ship) or not piece.suffers("superstructure") or not piece.has(SOLAR_SAILS):
            return []
        legs = track.legs
        turns = [abs(turn_between(legs[n - 1].heading, legs[n].heading)) for n in range(1, len(legs))]
        if max(turns, default=0.0) <= _SAFE_TURN + TOLERANCE:
            return []
        return [_Strain(0.0, "So sharp a turn costs its damaged hull a hit on a roll of 1.", 1 / 6)]

    def before_end_of_phase(self, battle: Battle, run: Run) -> None:
        if battle.phase == "shooting":
            launched = [id for marker in battle.ordnance for id in (marker.launcher, *marker.partners)]
            for ship in battle.fleet(battle.side):
                if ship.has(SOLAR_SAILS) and (ship.has_fired or any(ship.spent) or ship.id in launched):
                    ship.note(_FOUGHT, True)

    def end_of_phase(self, battle: Battle, run: Run) -> None:
        if battle.phase == "ordnance":
            for ship in battle.ships:
                if _FOUGHT in ship.notes:
                    ship.note(_FOUGHT, None)


class _Strain(Hazard):
    def resolve(self, battle: Battle, run: Run, piece: Piece) -> float:
        assert isinstance(piece, Ship)
        strain_superstructure(battle, run, piece)
        return 0.0


def strain_superstructure(battle: Battle, run: Run, ship: Ship) -> None:
    holds = run.successes("superstructure", 1, 2) > 0
    text = f"The damaged superstructure of {ship.name} {'holds' if holds else 'gives way'}."
    run.tell("test", text, ship.side, ship.id)
    lose_hits(battle, run, ship, 0 if holds else 1, 0)
