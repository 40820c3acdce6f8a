"""Navigational Hazards. The notes hold the feature that is in hand, and the number of clouds to follow it."""

from typing import Any, Final

from highorbit.core.geometry import length
from highorbit.core.run import Run
from highorbit.core.schema.errors import BadInput, Refused
from highorbit.gothic.battle import Battle
from highorbit.gothic.modules.sub_plots.plot import SubPlot, d3, key, noted_number
from highorbit.gothic.schema.terrain import Feature
from highorbit.gothic.terrain.features import add_feature
from highorbit.gothic.terrain.generate import band_heading, has_room_for, roll_feature
from highorbit.gothic.terrain.region import ASTEROIDS, CLOUD, Region

PLACING_RULE: Final = "It goes wholly on the table, at least 2 cm from other celestial phenomena."
_GRID: Final = 5.0
_LARGEST: Final = 30


class NavigationalHazards(SubPlot):
    def __init__(self) -> None:
        effect = "You place extra gas clouds or an asteroid field."
        super().__init__("navigational-hazards", "Navigational Hazards", effect, "Win the battle.", 1, 1)
        self.asks = True

    def choose(self, battle: Battle, run: Run, side: str) -> None:
        roll = run.total("sub-plot-effect", 1)
        clouds = 1 if roll <= 2 else 2 if roll <= 4 else 0 if roll == 5 else d3(run, "sub-plot-effect")
        battle.note(key(side, "clouds"), clouds)
        if roll >= 5:
            _take_up(battle, run, side, ASTEROIDS)
        _next_cloud(battle, run, side)


def in_hand(battle: Battle, side: str, at: tuple[float, float] = (0.0, 0.0)) -> Feature | None:
    """The feature that the side has to place, as it would lie there."""
    kind: Any = battle.notes.get(key(side, "hazard"))
    if kind is None:
        return None
    long, width = [float(noted_number(battle, side, what)) for what in ("hazard-length", "hazard-width")]
    return Feature(kind, at, long, width, band_heading(battle))


def nearest_place(battle: Battle, side: str, x: float, y: float) -> Feature | None:
    """The feature in hand at that place, or else at the nearest point of a grid where it has room."""
    columns, rows = int(battle.setting.width / _GRID), int(battle.setting.height / _GRID)
    grid = [(column * _GRID, row * _GRID) for column in range(columns) for row in range(rows)]
    for at in [(x, y), *sorted(grid, key=lambda each: length(each[0] - x, each[1] - y))]:
        feature = in_hand(battle, side, at)
        if feature is not None and _fits(battle, feature):
            return feature
    return None


def place(battle: Battle, run: Run, side: str, at: tuple[float, float]) -> None:
    feature = in_hand(battle, side, at)
    if feature is None or not _fits(battle, feature):
        raise Refused("Navigational Hazards", "There is nothing to place." if feature is None else PLACING_RULE)
    region = add_feature(battle, feature)
    _put_down(battle, side)
    run.tell("sub-plot", f"The {region.name} is placed.", side, points=[at])
    _next_cloud(battle, run, side)


def check_in_hand(battle: Battle, side: str) -> None:
    if key(side, "hazard") not in battle.notes:
        return
    sizes = [noted_number(battle, side, what) for what in ("hazard-length", "hazard-width")]
    sound = battle.notes[key(side, "hazard")] in (ASTEROIDS, CLOUD) and min(sizes) >= 1 and max(sizes) <= _LARGEST
    if not sound or key(side, "to-choose") not in battle.notes or nearest_place(battle, side, 0.0, 0.0) is None:
        raise BadInput(f"notes.{key(side, 'hazard')}: that side has no such feature to place")


def _fits(battle: Battle, feature: Feature) -> bool:
    band = Region(0, feature)
    return all(battle.setting.table.holds(x, y) for x, y in band.corners()) and has_room_for(battle, band)


def _next_cloud(battle: Battle, run: Run, side: str) -> None:
    while in_hand(battle, side) is None and noted_number(battle, side, "clouds") > 0:
        battle.note(key(side, "clouds"), min(3, noted_number(battle, side, "clouds")) - 1)
        _take_up(battle, run, side, CLOUD)


def _take_up(battle: Battle, run: Run, side: str, kind: str) -> None:
    rolled = roll_feature(battle, run, kind, 0.0, 0.0)
    battle.note(key(side, "hazard"), kind)
    battle.note(key(side, "hazard-length"), int(rolled.length))
    battle.note(key(side, "hazard-width"), int(rolled.width))
    what = f"{int(rolled.length)} × {int(rolled.width)} cm {kind.replace('-', ' ')}"
    if nearest_place(battle, side, battle.setting.width / 2, battle.setting.height / 2) is None:
        _put_down(battle, side)
        run.tell("sub-plot", f"There is no room for the {what}.", side)
    else:
        run.tell("sub-plot", f"{battle.fleet_name(side)} has a {what} to place.", side)


def _put_down(battle: Battle, side: str) -> None:
    for what in ("hazard", "hazard-length", "hazard-width"):
        battle.note(key(side, what), None)
