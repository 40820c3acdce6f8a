"""The Legacies of War table."""

from typing import Final

from highorbit.core.geometry import within
from highorbit.core.run import Run
from highorbit.core.schema.messages import Modifier
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.leadership import leadership
from highorbit.gothic.modules.sub_plots.plot import (
    SubPlot,
    beaten,
    by_toughness,
    capital_ships,
    condition,
    d3,
    flagship,
    is_capital,
    key,
    needs_capital_ship,
    newly_beaten,
    nominate,
    points_lost,
    points_of,
    ships_of,
    subject,
    survives,
)
from highorbit.gothic.pieces import Ship

_DRILLED: Final = Modifier(1, "gunnery practice")
_WEARY: Final = Modifier(-1, "extended duty")
_AVENGING: Final = Modifier(1, "blood bond")
_SEVERAL: Final = "*"
_COMMAND_RANGE: Final = 30.0


class GunneryPractice(SubPlot):
    def __init__(self) -> None:
        effect = "Some capital ships have +1 leadership for Lock On."
        super().__init__("gunnery-practice", "Gunnery Practice", effect, "Damage every enemy capital ship.", 1, 1)

    def why_not(self, battle: Battle, side: str) -> str | None:
        return needs_capital_ship(battle, other_side(side))

    def begin(self, battle: Battle, run: Run, side: str) -> None:
        for ship in capital_ships(battle, side):
            drilled = run.successes("sub-plot-effect", 1, 4) > 0
            ship.note("drilled", drilled or None)
            outcome = "has +1 leadership for Lock On" if drilled else "gains nothing from the drills"
            run.tell("set-up", f"{ship.name} {outcome}.", side, ship.id)

    def order_modifier(self, side: str, ship: Ship, order: str) -> Modifier | None:
        return _DRILLED if order == "lock-on" and "drilled" in ship.notes else None

    def damaged(self, battle: Battle, run: Run, side: str, ship: Ship, hits_before: int) -> None:
        if ship.side != side and is_capital(ship):
            ship.note("bloodied", True)

    def achieved(self, battle: Battle, side: str) -> bool:
        return all("bloodied" in ship.notes for ship in capital_ships(battle, other_side(side)))

    def progress(self, battle: Battle, side: str) -> str:
        enemies = capital_ships(battle, other_side(side))
        return f"Damaged: {len([ship for ship in enemies if 'bloodied' in ship.notes])} of {len(enemies)}."

    def badge(self, battle: Battle, side: str, ship: Ship) -> str:
        return "Drilled gunners" if ship.side == side and "drilled" in ship.notes else ""


class ExtendedDuty(SubPlot):
    def __init__(self) -> None:
        effect = "Some capital ships start damaged, or have -1 leadership for Lock On and Reload Ordnance."
        objective = "Cripple or destroy more points of ships than you lose."
        super().__init__("extended-duty", "Extended Duty", effect, objective, 1, 0)

    def begin(self, battle: Battle, run: Run, side: str) -> None:
        for ship in capital_ships(battle, side):
            roll, outcome = run.total("sub-plot-effect", 1), "is in good order"
            if roll == 1:
                damage = min(d3(run, "sub-plot-effect"), ship.hits - 1)
                ship.hits -= damage
                outcome = f"starts with {damage} damage"
            elif roll == 2:
                ship.note("weary", True)
                outcome = "has -1 leadership for Lock On and Reload Ordnance"
            run.tell("set-up", f"{ship.name} {outcome}.", side, ship.id)

    def order_modifier(self, side: str, ship: Ship, order: str) -> Modifier | None:
        return _WEARY if order in ("lock-on", "reload-ordnance") and "weary" in ship.notes else None

    def achieved(self, battle: Battle, side: str) -> bool:
        return points_lost(battle, other_side(side)) > points_lost(battle, side)

    def progress(self, battle: Battle, side: str) -> str:
        return f"Beaten: {points_lost(battle, other_side(side))} points. Lost: {points_lost(battle, side)}."

    def badge(self, battle: Battle, side: str, ship: Ship) -> str:
        return "Weary crew" if ship.side == side and "weary" in ship.notes else ""


class BloodBond(SubPlot):
    """The notes hold the ship that has fallen since the side's last turn began, and the one being avenged in this."""

    def __init__(self) -> None:
        effect = "When a capital ship is crippled or destroyed, the others have +1 leadership in their next turn."
        objective = "End with fewer than half your capital ships crippled or destroyed."
        super().__init__("blood-bond", "Blood Bond", effect, objective, 1, 1)

    def why_not(self, battle: Battle, side: str) -> str | None:
        return needs_capital_ship(battle, side)

    def damaged(self, battle: Battle, run: Run, side: str, ship: Ship, hits_before: int) -> None:
        if ship.side == side and is_capital(ship) and newly_beaten(ship, hits_before):
            alone = battle.notes.get(key(side, "fallen"), ship.id) == ship.id
            battle.note(key(side, "fallen"), ship.id if alone else _SEVERAL)

    def start_of_turn(self, battle: Battle, run: Run, side: str) -> None:
        fallen = battle.notes.get(key(side, "fallen")) if battle.side == side else None
        battle.note(key(side, "avenging"), fallen)
        if fallen is not None:
            battle.note(key(side, "fallen"), None)
            text = f"The capital ships of {battle.fleet_name(side)} have +1 leadership this turn, to avenge their own."
            run.tell("sub-plot", text, side)

    def leadership_modifier(self, battle: Battle, side: str, ship: Ship) -> Modifier | None:
        return _AVENGING if battle.notes.get(key(side, "avenging"), ship.id) != ship.id and is_capital(ship) else None

    def achieved(self, battle: Battle, side: str) -> bool:
        ships = capital_ships(battle, side)
        return 2 * len([ship for ship in ships if beaten(ship)]) < len(ships)

    def progress(self, battle: Battle, side: str) -> str:
        ships = capital_ships(battle, side)
        return f"Crippled or destroyed: {len([ship for ship in ships if beaten(ship)])} of {len(ships)}."


class FleetExperience(SubPlot):
    def __init__(self) -> None:
        effect = "Ships within 30 cm of the flagship may use its leadership."
        objective = "End with at least three quarters of the flagship's hits left."
        super().__init__("fleet-experience", "Fleet Experience", effect, objective, 1, 0)

    def leadership_modifier(self, battle: Battle, side: str, ship: Ship) -> Modifier | None:
        leader = flagship(battle, side)
        if leader is None or not leader.active or not ship.active or leadership(leader) <= leadership(ship):
            return None
        near = within(leader.x - ship.x, leader.y - ship.y, _COMMAND_RANGE)
        return Modifier(leadership(leader) - leadership(ship), "fleet experience") if near else None

    def achieved(self, battle: Battle, side: str) -> bool:
        leader = flagship(battle, side)
        return leader is not None and survives(leader) and leader.hits * 4 >= leader.profile.hits * 3

    def progress(self, battle: Battle, side: str) -> str:
        leader = flagship(battle, side)
        return "" if leader is None else f"{leader.name} has {leader.hits} of {leader.profile.hits}."


class NoQuarter(SubPlot):
    def __init__(self) -> None:
        objective = "Cripple or destroy at least half the enemy fleet's points."
        super().__init__("no-quarter", "No Quarter", "", objective, 1, 1)

    def achieved(self, battle: Battle, side: str) -> bool:
        lost = points_lost(battle, other_side(side))
        return lost > 0 and 2 * lost >= points_of(ships_of(battle, other_side(side)))

    def progress(self, battle: Battle, side: str) -> str:
        enemy = other_side(side)
        return f"So far: {points_lost(battle, enemy)} of {points_of(ships_of(battle, enemy))}."


class Vendetta(SubPlot):
    def __init__(self) -> None:
        super().__init__("vendetta", "Vendetta", "", "Cripple or destroy the enemy capital ship that you name.", 1, 2)
        self.asks = True

    def why_not(self, battle: Battle, side: str) -> str | None:
        return needs_capital_ship(battle, other_side(side))

    def choose(self, battle: Battle, run: Run, side: str) -> None:
        enemies = by_toughness(capital_ships(battle, other_side(side)))
        ship = nominate(battle, run, side, "vendetta", "Vendetta: which ship must you cripple or destroy?", enemies)
        run.tell("sub-plot", f"{battle.fleet_name(side)} swears a vendetta against {ship.name}.", side, target=ship.id)

    def achieved(self, battle: Battle, side: str) -> bool:
        ship = subject(battle, side)
        return ship is not None and beaten(ship)

    def progress(self, battle: Battle, side: str) -> str:
        return condition(subject(battle, side))


LEGACIES: Final[list[SubPlot]] = [
    GunneryPractice(),
    ExtendedDuty(),
    BloodBond(),
    FleetExperience(),
    NoQuarter(),
    Vendetta(),
]
