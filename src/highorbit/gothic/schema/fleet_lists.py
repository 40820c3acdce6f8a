"""Fleet lists, as `data/lists` holds them.

A limit `counts` ships by labels: a category, a class's name or an option's id, or several joined by ` + `.
"""

from typing import Literal

from msgspec import Struct, field

from highorbit.gothic.schema.setup import FleetShip


class ForEvery(Struct, forbid_unknown_fields=True):
    """It `allows` so many ships for every `number` of these, and `needs` so many.

    Those that are being limited are left out, unless it is `inclusive`, which also lets any fleet have one.
    """

    number: int
    what: str
    counts: list[str]
    allows: int = 1
    needs: int = 0
    inclusive: bool = False


class PerPoints(Struct, forbid_unknown_fields=True):
    """`number` ships for every so many `points` in the fleet."""

    number: int
    points: int
    or_part: bool = False
    of_other_ships: bool = False


class Limit(Struct, forbid_unknown_fields=True):
    """It applies only `when` the fleet has such a ship. `also_counts` use up the allowance without needing it.

    It is lifted by any ship of those in `unless`.
    """

    what: str
    counts: list[str]
    also_counts: list[str] = []
    when: list[str] = []
    unless: list[str] = []
    most: int | None = None
    for_every: ForEvery | None = None
    per_points: PerPoints | None = None


class StockCommand(Struct, forbid_unknown_fields=True):
    from_points: int
    commander: str
    options: tuple[str, ...] = ()


class Brood(Struct, forbid_unknown_fields=True):
    """A capital ship, a squadron of `least` to `most` like escorts, or both."""

    ship: FleetShip | None = None
    escort: FleetShip | None = None
    least: int = 0
    most: int = 0


class Stock(Struct, forbid_unknown_fields=True):
    """What stock fleets are made of. The last of the `tiers` holds the ordinary cruisers.

    An escort is a class, with any options joined by ` + `. Capital ships take up to `capital_percent` of the points.
    """

    tiers: list[list[FleetShip]]
    escorts: list[str]
    commands: list[StockCommand]
    capital_percent: int = 85
    # A list whose ships must be armed, or must come together, is made of these instead, taken in turn.
    broods: list[Brood] = []
    # Its ships for Cruiser Clash, if it has no `tiers`.
    clash: list[FleetShip] = []


class FleetList(Struct, forbid_unknown_fields=True):
    """A fleet worth more than `commander_above` needs a fleet commander.

    `conversions` are options that admit ships of other lists. `squadron_refits` are options that every ship of the
    class in a squadron must take together, and only if they are more than half of it. `own_options` are barred
    from any list that does not name them. With `several_commanders`, only a limit says how many may lead the fleet.
    The classes that are `commanded` each need one aboard. `squadron_options` are taken by all of a squadron or none.
    The classes in `own_squadrons` join only each other, up to that number.
    """

    id: str
    name: str
    faction: str
    attack_rating: int
    classes: list[str]
    commanders: list[str]
    commander_above: int
    stock: Stock
    limits: list[Limit] = field(name="limit")
    conversions: list[str] = []
    squadron_refits: list[str] = []
    own_options: list[str] = []
    flagship: Literal["any", "most-expensive", "battle-barge", "standard-battle-barge"] = "any"
    most_lord_marks: int = 0
    transport: str = "Transport"
    # The fewest and the most escorts in a squadron.
    escort_squadrons: tuple[int, int] = (2, 6)
    capital_squadrons: bool = True
    # By group of options, the share of the fleet's points that may go on it.
    most_percent: dict[str, int] = {}
    # By scenario, the side that the faction cannot play.
    never: dict[str, str] = {}
    several_commanders: bool = False
    commanded: list[str] = []
    squadron_options: list[str] = []
    own_squadrons: dict[str, int] = {}
