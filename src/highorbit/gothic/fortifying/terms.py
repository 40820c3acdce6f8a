"""The set-up options that say how defences are obtained."""

from typing import Final

from highorbit.core.names import slug
from highorbit.core.schema.errors import BadInput
from highorbit.gothic.classes import find_class
from highorbit.gothic.fortifying.lists import list_for
from highorbit.gothic.hooks import Scenario
from highorbit.gothic.schema.deployment import SetUpChoice
from highorbit.gothic.schema.fortifying import Worlds
from highorbit.gothic.schema.setup import ClassData
from highorbit.gothic.tables import read_data

WORLDS: Final = read_data("worlds.toml", Worlds)

METHOD: Final = SetUpChoice(
    "defences", "Planetary defences", ("scenario", "none", "fleet-points", "bought", "planet-size", "planet-type")
)
PLANET: Final = SetUpChoice("planet", "Planet", ("usual", *WORLDS.sizes))
PLANET_TYPE: Final = SetUpChoice("planet-type", "Planet type", ("rolled", *WORLDS.types))
HOLDER: Final = SetUpChoice("planet-holder", "Planet held by", ("usual", "a", "b"))
CHOICES: Final = [METHOD, PLANET, PLANET_TYPE, HOLDER]
SHARE: Final = "defence-share"
KEYS: Final = [*[choice.id for choice in CHOICES], SHARE]
_USUAL_SHARE: Final = 10
_MOST_SHARE: Final = 33


def choice(options: dict[str, str], which: SetUpChoice) -> str:
    value = slug(options.get(which.id, "")) or which.values[0]
    if value not in which.values:
        raise BadInput(f"options.{which.id}: choose from {', '.join(which.values)}")
    return value


def method_of(scenario: Scenario, options: dict[str, str]) -> str:
    """A planet's type is only of use for its defences, so naming one asks for them."""
    method = choice(options, METHOD)
    if method != "scenario":
        return method
    return "planet-type" if choice(options, PLANET_TYPE) != "rolled" else method if scenario.defended else "none"


def fleet_share(scenario: Scenario, options: dict[str, str], points: int) -> int:
    """The most that a side with those points may take from its fleet for defences."""
    method = method_of(scenario, options)
    text = options.get(SHARE, "").strip().removesuffix("%").strip()
    if text and not (text.isdecimal() and len(text) < 9 and 1 <= int(text) <= _MOST_SHARE):
        raise BadInput(f"options.{SHARE}: it must be a whole percentage from 1 to {_MOST_SHARE}")
    if method not in ("scenario", "fleet-points", "bought"):
        return 0
    if text or method == "bought":
        return points * (int(text) if text else _USUAL_SHARE) // 100
    return points // 3


def set_aside(scenario: Scenario, options: dict[str, str], points: int) -> tuple[int, int]:
    """What the default forces of sides a and b leave unspent for defences, in a battle of that size."""
    if method_of(scenario, options) not in ("fleet-points", "bought"):
        return 0, 0
    first, second = scenario.budgets(points)
    if choice(options, HOLDER) == "a":
        return fleet_share(scenario, options, first), 0
    return 0, fleet_share(scenario, options, second)


def check_terms(scenario: Scenario, options: dict[str, str]) -> None:
    for each in CHOICES:
        choice(options, each)
    fleet_share(scenario, options, 0)
    if scenario.dealt_factions and method_of(scenario, options) != "none":
        raise BadInput(f"options.{METHOD.id}: {scenario.name} deals its own forces, so it has no defences to buy")
    if scenario.defended and choice(options, HOLDER) == "a":
        raise BadInput(f"options.{HOLDER.id}: in {scenario.name} the defender, side b, holds the planet")


def classes_for_sale(scenario: Scenario, options: dict[str, str], fielded: list[ClassData]) -> list[ClassData]:
    """The data sheets that a battle between ships of those classes needs for its defences."""
    if method_of(scenario, options) == "none":
        return []
    factions = dict.fromkeys(["", *[data.faction for data in fielded]])
    names = [entry.ship_class for faction in factions for entry in list_for(faction).entries if entry.ship_class]
    return [find_class(name) for name in dict.fromkeys(names)]
