"""The chance of winning from a position: a logistic curve for each scenario, fitted to games between captains."""

import tomllib
from importlib.resources import files
from math import exp
from typing import Final

from highorbit.bots.captain.withdrawal import strength
from highorbit.gothic.battle import Battle
from highorbit.gothic.scenarios.victory import value
from highorbit.gothic.sequence import score
from highorbit.gothic.set_up_options import game_length

# For each scenario, a weight for each of the `signs`. `python -m tools.fit_chances` writes the file.
CURVES: Final[dict[str, list[float]]] = tomllib.loads(
    files("highorbit.bots.admiral").joinpath("chances.toml").read_text("utf-8")
)
ANY_SCENARIO: Final = "any"
# About how long a battle without a limit lasts.
_USUAL_TURNS: Final = 12
_DOUBT: Final = 0.02


def signs(view: Battle) -> list[float]:
    """What bears on side a's chance. The first two allow for a scenario in which the sides have different parts."""
    progress = min(1.0, (view.turn - 1) / (game_length(view) or _USUAL_TURNS))
    fleets = [[ship for ship in view.ships if ship.side == side] for side in ("a", "b")]
    size = max(1, value(view.ships))
    balance = 2 * (strength(fleets[0]) - strength(fleets[1])) / size
    first, second = score(view, "a"), score(view, "b")
    # A lead counts for little while few points have been scored, whether they run to tens or to thousands.
    scored = abs(first) + abs(second)
    harm = 1.0 - _hull_left(view)
    lead = (first - second) / (scored + 5.0) * min(1.0, 0.25 + 1.5 * harm)
    uneven = 1.0 if view.setting.scenario.parts[0] else 0.0
    return [uneven, uneven * progress, balance, lead, lead * progress]


def chance_of_winning(view: Battle) -> float:
    """For side a. A draw counts as half, and nothing is certain until the battle is over."""
    if view.result is not None:
        return 1.0 if view.result.winner == "a" else 0.0 if view.result.winner else 0.5
    curve = CURVES.get(view.setting.scenario.id, CURVES[ANY_SCENARIO])
    odds = sum([weight * sign for weight, sign in zip(curve, signs(view), strict=True)], 0.0)
    return _DOUBT + (1.0 - 2 * _DOUBT) / (1.0 + exp(-odds))


def _hull_left(view: Battle) -> float:
    left: int = sum([ship.hits for ship in view.ships])
    whole: int = sum([ship.profile.hits for ship in view.ships])
    return left / whole if whole else 1.0
