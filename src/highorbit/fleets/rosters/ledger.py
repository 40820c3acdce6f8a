"""The account of an import: what was left out, which points differ, and what was assumed."""

import re
import unicodedata
from collections import Counter

from highorbit.fleets.legality import fleet_points
from highorbit.fleets.reading import Reading
from highorbit.fleets.rosters.fitting import Fitting, Pick
from highorbit.fleets.rosters.schema import Selection
from highorbit.gothic.classes import fleet_profile
from highorbit.gothic.schema.setup import Fleet, FleetShip


def plain(text: str) -> str:
    return " ".join(re.sub(r"[\x00-\x1f]", " ", unicodedata.normalize("NFC", text)).split())


def label(ship: FleetShip) -> str:
    return f"{ship.name} ({ship.ship_class})" if ship.name else ship.ship_class


def _counted(lines: list[str]) -> list[str]:
    return [
        line if number == 1 else f"{line} This applies to {number} ships." for line, number in Counter(lines).items()
    ]


class Ledger:
    def __init__(self) -> None:
        self.unmatched: list[str] = []
        self.differences: list[str] = []
        self.notes: list[str] = []

    def account(self, fitting: Fitting, what: str, hull_points: float, already: int) -> None:
        """The roster charged `hull_points` beside the picks, and ours were `already` counted before the fitting."""
        for pick, reason in fitting.refused:
            self.refuse(pick, what, reason)
        theirs = hull_points + sum(pick.points for pick in fitting.taken)
        ours = fleet_profile(fitting.ship).points - already
        if abs(theirs - ours) > 0.01:
            extras = [plain(pick.selection.name) for pick in fitting.taken if pick.points]
            outfit = f" with {', '.join(extras)}" if extras and extras != [what] else ""
            self.differences.append(f"{what}{outfit}: {theirs:g} points in the roster, {ours} here.")

    def refuse(self, pick: Pick, owner: str, reason: str) -> None:
        name = plain(pick.selection.name)
        what = f"{pick.count} × {name}" if pick.count > 1 else name
        where = f" of {owner}" if owner not in ("", name) else ""
        self.unmatched.append(f"{what}{where} ({pick.points:g} points) is left out: {reason}.")

    def leave_out(self, selection: Selection, reason: str) -> None:
        family = list(selection.family())
        what = plain(selection.name) or "A selection without a name"
        what = f"{selection.number} × {what}" if selection.number > 1 else what
        what += f" {plain(selection.custom_name)!r}" if selection.custom_name else ""
        what += f" with {', '.join(plain(one.name) for one in family[1:])}" if family[1:] else ""
        self.unmatched.append(f"{what} ({selection.total():g} points) is left out: {reason}.")

    def closed(self, fleet: Fleet, stated: float, summed: float) -> Reading:
        """The roster `stated` its total, and its selections were `summed`."""
        if abs(stated - summed) > 0.01:
            self.differences.append(f"The roster's total is {stated:g} points, but its selections make {summed:g}.")
        if abs(stated - (ours := fleet_points(fleet))) > 0.01:
            self.differences.append(f"In all: {stated:g} points in the roster, {ours} here.")
        notes = list(dict.fromkeys(self.notes))
        return Reading(fleet, stated, _counted(self.unmatched), _counted(self.differences), notes)
