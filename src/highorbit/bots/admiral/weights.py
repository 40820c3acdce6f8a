"""The figures of the admiral's evaluation. `python -m tools.tune_admiral` writes the file that holds them."""

import tomllib
from importlib.resources import files
from typing import Final


class Weights:
    """Values are in cruiser hits dealt this turn."""

    def __init__(self, figures: dict[str, float]) -> None:
        self.figures = figures
        # A hit that the enemy's reply would score.
        self.caution = figures["caution"]
        # How far it expects the enemy's best reply, rather than those that it has played out.
        self.pessimism = figures["pessimism"]
        # A hit that it could score next turn, and one that it would then be open to.
        self.outlook = figures["outlook"]
        self.later_caution = figures["later_caution"]
        # Each centimetre out of range of the enemy, and each away from the rest of the fleet.
        self.approach = figures["approach"]
        self.cohesion = figures["cohesion"]
        # A hit on one of its escorts, against its price. Attack craft kill many, and the search does not fly them.
        self.escorts = figures["escorts"]
        self.torpedoes = figures["torpedoes"]
        # What an order must gain, as a failed check denies the rest of the fleet theirs.
        self.order_cost = figures["order_cost"]
        # The share of next turn's fire that bracing is taken to cost.
        self.brace_cost = figures["brace_cost"]
        # A hit of the lead that the network forecasts for the turns to come. With 0 it is not asked.
        # A set of figures may leave it out.
        self.foresight = figures.get("foresight", 1.0)


TUNED: Final = Weights(tomllib.loads(files("highorbit.bots.admiral").joinpath("weights.toml").read_text("utf-8")))
