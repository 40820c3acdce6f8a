"""Scenario Six: Convoy. Side b is the convoy; `ambush` holds what lies in wait for it."""

from typing import Final

from msgspec.structs import replace

from highorbit.core.geometry import NEVER
from highorbit.core.run import Run
from highorbit.core.schema.messages import Command, Option
from highorbit.core.track import Track
from highorbit.gothic.battle import Battle
from highorbit.gothic.formation import unit_name
from highorbit.gothic.ground import INWARD, entry
from highorbit.gothic.hazard import Hazard
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.scenarios import ambush
from highorbit.gothic.scenarios.forces import half_transports, ships_of, unfit
from highorbit.gothic.scenarios.staged import ANYWHERE, Staged, begins_turn, counted
from highorbit.gothic.scenarios.victory import ESCAPED, value
from highorbit.gothic.schema.commands import Special
from highorbit.gothic.schema.deployment import Call, Ground, SpringCluster
from highorbit.gothic.schema.table import ScoreLine
from highorbit.gothic.schema.terms import MAX_SHIPS
from highorbit.gothic.staging import (
    call_for,
    contact,
    contacts_of,
    due,
    hold_back,
    invite,
    remove_contact,
    units_with,
    waiting,
)
from highorbit.gothic.terrain.generate import lay_out
from highorbit.gothic.words import count

ESCORT_PER_PAIR: Final = 100
_LANE_MARGIN: Final = 45.0
_ENTRY_WIDTH: Final = 15.0
_VERDICTS: Final = [
    ("a", "Attackers win"),
    ("a", "Attackers' marginal win"),
    ("b", "Convoy's marginal win"),
    ("b", "Convoy wins"),
]


def exit_edge(battle: Battle) -> str:
    return "west" if battle.notes.get("edge") == "east" else "east"


class Convoy(Staged):
    def __init__(self) -> None:
        super().__init__(
            "convoy",
            "Convoy",
            "Transports cross a stretch of space sown with hidden raiders and torpedoes. Two must get through.",
            "The convoy has at least two transports and, for each pair, one escorting ship or squadron and 100 points. "
            "The attackers are rolled for, from a list with an escort squadron of up to 100 points, any others of up "
            "to 150, and a capital ship of up to 200.",
            MAX_SHIPS,
            0,
        )
        self.sizes, self.size, self.parts = [100, 200, 300, 400], 200, ("Attackers", "Convoy")

    def budgets(self, points: int) -> tuple[int, int]:
        """The attackers' is that of one force of each kind."""
        return 450, points

    def check_forces(self, battle: Battle) -> None:
        pairs, spent = _pairs(battle), value(ships_of(battle, "b"))
        if pairs == 0 or not _transports(battle):
            raise unfit(battle, "b", "the convoy needs at least two transports")
        allowed = f"{count(pairs, 'pair')} of transports may have"
        if spent > pairs * ESCORT_PER_PAIR:
            raise unfit(battle, "b", f"{allowed} {pairs * ESCORT_PER_PAIR} points of escort, not {spent}")
        guards = [unit for unit in units_with(battle, "b", "undeployed") if not any(map(_berths, unit))]
        if len(guards) > pairs:
            raise unfit(battle, "b", f"{allowed} {count(pairs, 'escorting squadron')}, not {len(guards)}")
        ambush.check_list(battle)

    def gather(self, battle: Battle, run: Run) -> None:
        ambush.roll_attackers(battle, run, _pairs(battle))

    def set_up(self, battle: Battle, run: Run) -> None:
        lay_out(battle, run, ANYWHERE, None)
        hold_back(battle.ships)
        for marker in battle.staging.contacts:
            call_for(battle, "a", "lurk", marker.id)

    def call_kinds(self) -> dict[str, str]:
        return {"lurk": "contact", "ambush": "unit", "cluster": "cluster", "convoy": "unit"}

    def call_label(self, battle: Battle, call: Call) -> str:
        labels = {"lurk": "Place a contact marker", "ambush": "Spring the ambush", "cluster": "Spring the ambush"}
        return labels.get(call.kind, "Move on")

    def ground(self, battle: Battle, call: Call) -> Ground | None:
        if call.kind != "convoy":
            return ambush.ground(battle, call)
        edge = "east" if exit_edge(battle) == "west" else "west"
        height = battle.setting.height
        low, high = min(_LANE_MARGIN, height / 2), max(height - _LANE_MARGIN, height / 2)
        point = battle.notes.get("entry-point")
        if isinstance(point, float) and low <= point <= high:
            low, high = max(low, point - _ENTRY_WIDTH), min(high, point + _ENTRY_WIDTH)
        area = replace(entry(battle, edge), bottom=low, top=high)
        rule = (
            f"The convoy moves on from the {edge} edge, 45 cm from the long edges and within 15 cm of its first ship."
        )
        return Ground(rule, (area,), (area.left, (low + high) / 2), INWARD[edge])

    def placed(self, battle: Battle, run: Run, call: Call, ships: list[Ship]) -> None:
        if call.kind == "ambush":
            remove_contact(battle, call.detail)
        elif call.kind == "convoy" and "entry-point" not in battle.notes:
            battle.note("entry-point", ships[0].y)
        elif call.kind == "lurk" and not due(battle):
            edge = "west" if run.total("edge", 1) <= 3 else "east"
            battle.note("edge", edge)
            run.tell("set-up", f"{battle.fleet_name('b')} will enter from the {edge}.", "b")

    def first_turn(self, battle: Battle) -> str:
        return "b"

    def start_of_phase(self, battle: Battle, run: Run) -> None:
        if begins_turn(battle, "b"):
            for unit in units_with(battle, "b", "reserve"):
                invite(battle, "b", "convoy", unit[0].id)
        elif begins_turn(battle, "a"):
            battle.note("activated", None)

    def hazards(self, battle: Battle, piece: Piece, track: Track) -> list[Hazard]:
        met: list[Hazard] = []
        if piece.side == "b" and isinstance(piece, Ship) and piece.active:
            for marker in contacts_of(battle, "a", "face-down"):
                distance = track.contact(marker.at[0], marker.at[1], ambush.SENSOR_RANGE)
                if distance < NEVER:
                    met.append(ambush.Tripwire(distance, marker.id))
        return met

    def end_of_phase(self, battle: Battle, run: Run) -> None:
        if not begins_turn(battle, "b"):
            return
        for marker in contacts_of(battle, "a", "face-up"):
            ambush.spring(battle, run, marker)
        if battle.turn >= 2:
            for unit in units_with(battle, "b", "reserve"):
                for ship in unit:
                    ship.status = "disengaged"
                run.tell("set-up", f"{unit_name(unit)} is lost in the warp, and takes no part.", "b", unit[0].id)

    def commands(self, battle: Battle, side: str) -> list[tuple[str, Special]]:
        if side != "a" or not begins_turn(battle, "a") or battle.staging.calls or battle.acting_ship:
            return []
        allowed = 2 if any(ship.order for ship in battle.fleet("b")) else 1
        if counted(battle, "activated") >= allowed or any(ship.has_moved for ship in battle.fleet("a")):
            return []
        return [
            (f"Activate {marker.id}: {ambush.contents(battle, marker)}", Special(self.id, "activate", "", marker.id))
            for marker in contacts_of(battle, "a", "face-down")
        ]

    def play(self, battle: Battle, run: Run, side: str, command: Special) -> None:
        battle.note("activated", counted(battle, "activated") + 1)
        ambush.turn_up(battle, run, command.target)
        ambush.spring(battle, run, contact(battle, command.target))

    def options(self, battle: Battle, side: str) -> list[Option]:
        return super().options(battle, side) + ambush.cluster_options(battle, side)

    def handle(self, battle: Battle, run: Run, side: str, command: Command) -> bool:
        if isinstance(command, SpringCluster):
            ambush.launch_cluster(battle, run, side, command)
            return True
        return super().handle(battle, run, side, command)

    def leaves_table(self, battle: Battle, run: Run, ship: Ship, edge: str) -> bool:
        if ship.side != "b" or edge != exit_edge(battle) or not ship.active or ship.x > battle.setting.width + 1.0:
            return False
        ship.status, ship.left_by = "disengaged", edge
        ship.note(ESCAPED, True)
        run.tell("disengaged", f"{ship.name} gets through.", "b", ship.id, ship.id, [ship.at])
        return True

    def score(self, battle: Battle, side: str) -> list[ScoreLine]:
        """Transports through for the convoy, and transports stopped for the attackers."""
        lines: list[ScoreLine] = []
        halves = 0
        for ship in _transports(battle):
            if not ship.active and not waiting(ship) and (ESCAPED in ship.notes) == (side == "b"):
                points = (halves + half_transports(ship)) // 2 - halves // 2
                halves += half_transports(ship)
                lines.append(ScoreLine(ship.id, "got through" if side == "b" else "stopped", points))
        return lines

    def why_over(self, battle: Battle) -> str | None:
        return (
            None
            if _at_large(battle)
            else f"No transport is left on the table, and {self._through(battle)} got through."
        )

    def verdict(self, battle: Battle) -> tuple[str, str] | None:
        return _VERDICTS[min(3, self._through(battle))]

    def objective(self, battle: Battle, side: str) -> str:
        edge = f"the {exit_edge(battle)} edge" if "edge" in battle.notes else "the far edge"
        plan = "Let at most one transport" if side == "a" else "See that two transports, or better three,"
        return f"{plan} leave by {edge}. Through: {self._through(battle)}. On the way: {_at_large(battle)}."

    def _through(self, battle: Battle) -> int:
        return sum([line.points for line in self.score(battle, "b")])


def _transports(battle: Battle) -> list[Ship]:
    return [ship for ship in battle.ships if ship.side == "b" and ship.has("transport")]


def _berths(ship: Ship) -> int:
    """The transports whose place it takes. A converted freighter replaces one, however little it carries."""
    return 2 if ship.has("heavy-transport") else 1 if ship.profile.data.faction == "Merchant" else 0


def _pairs(battle: Battle) -> int:
    return sum([_berths(ship) for ship in ships_of(battle, "b")]) // 2


def _at_large(battle: Battle) -> int:
    return len([ship for ship in _transports(battle) if ship.active or waiting(ship)])
