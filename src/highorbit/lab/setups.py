"""Fills in a set-up from a few choices, for the command line and the server alike."""

from collections.abc import Sequence

from highorbit.core.names import look_up, slug
from highorbit.core.schema.errors import BadInput
from highorbit.fleets.legality import fleet_list_of
from highorbit.fleets.stock import default_fleets
from highorbit.gothic.fleet_lists import find_fleet_list
from highorbit.gothic.fortifying import terms
from highorbit.gothic.hooks import Scenario
from highorbit.gothic.modules.advantage_cards.deck import DECK_OPTION
from highorbit.gothic.modules.advantage_cards.deck import RULE as CARDS
from highorbit.gothic.modules.advantage_cards.hands import GIVEN
from highorbit.gothic.modules.sub_plots.plot import RULE, key
from highorbit.gothic.registry import OPTIONAL_RULES, find_rule, optional_rules
from highorbit.gothic.schema.setup import Fleet, Setup
from highorbit.gothic.schema.terms import Side
from highorbit.lab.purchases import points_set_aside, with_points_to_spare

SIDES: tuple[Side, Side] = ("a", "b")
_OPEN_SIZE = 1000
NOT_BY_POINTS = ("cruiser-clash", "convoy")
SUB_PLOT_KEYS = [key(side) for side in SIDES]


def option_keys(scenario: Scenario) -> list[str]:
    return [
        "battlezone",
        "turn-limit",
        *SUB_PLOT_KEYS,
        *terms.KEYS,
        *(choice.id for choice in scenario.choices),
        *rule_keys(),
    ]


def rule_keys() -> dict[str, str]:
    """The optional rule that reads each key."""
    choices = {choice.id: rule.id for rule in optional_rules().values() for choice in rule.choices}
    return dict.fromkeys([DECK_OPTION, *GIVEN.values()], CARDS) | choices


def find_faction(name: str, where: str) -> str:
    try:
        return find_fleet_list(name).faction
    except BadInput as error:
        raise BadInput(f"{where}: {str(error).replace('fleet list', 'faction', 1)}") from None


def _force(name: str, where: str) -> str:
    """A faction, or else the id of a fleet list that is not its faction's usual one."""
    faction, fleet_list = find_faction(name, where), find_fleet_list(name)
    return faction if fleet_list is find_fleet_list(faction) else fleet_list.id


def factions_of(fleets: dict[Side, Fleet]) -> dict[Side, str]:
    return {side: fleet_list_of(fleet).faction for side, fleet in fleets.items()}


def default_forces(
    scenario: Scenario,
    points: int | None,
    factions: dict[Side, str],
    set_aside: dict[Side, int] | None = None,
    rules: Sequence[str] = (),
) -> dict[Side, Fleet]:
    """A side that is not in `factions` has the scenario's usual one."""
    if scenario.dealt_factions:
        return {}
    usual = default_fleets(scenario.id, rules=rules)
    wanted = factions_of(usual) | {side: _force(name, f"factions.{side}") for side, name in factions.items()}
    if (size := points or scenario.size) and set_aside and any(set_aside.values()):
        return with_points_to_spare(scenario, size, (wanted["a"], wanted["b"]), set_aside, rules)
    if points is None and wanted == factions_of(usual):
        return usual
    return default_fleets(scenario.id, points, (wanted["a"], wanted["b"]), rules)


def leaving_for_defences(
    scenario: Scenario, points: int | None, set_aside: dict[Side, int], options: dict[str, str]
) -> tuple[int | None, dict[Side, int]]:
    """The battle's size, and what default forces leave unspent once their share for planetary defences is added."""
    size = points or scenario.size or _OPEN_SIZE
    spare = terms.set_aside(scenario, options, size)
    if not any(spare):
        return points, set_aside
    if scenario.id in NOT_BY_POINTS:
        raise BadInput(f"options.defences: {scenario.name} leaves no points over, so roll for its defences")
    return size, {side: set_aside.get(side, 0) + each for side, each in zip(SIDES, spare, strict=True)}


def make_setup(
    scenario: Scenario,
    fleets: dict[Side, Fleet],
    points: int | None,
    factions: dict[Side, str],
    rules: list[str],
    options: dict[str, str],
) -> Setup:
    """A side without a fleet gets default forces."""
    rules, options = rules_and_options(scenario, rules, options)
    set_aside = points_set_aside(rules, options)
    if len(fleets) < len(SIDES):
        points, set_aside = leaving_for_defences(scenario, points, set_aside, options)
        fleets = default_forces(scenario, points, factions, set_aside, rules) | fleets
        points = points or scenario.size or None
    if points is not None:
        options["points"] = str(points)
    return Setup(scenario.id, fleets, rules, options=options)


def rules_and_options(
    scenario: Scenario, rules: list[str], options: dict[str, str]
) -> tuple[list[str], dict[str, str]]:
    """Checks the names. Naming a sub-plot, or an option of a rule's, brings in the rule."""
    rules = [find_rule(name).id for name in rules]
    options = _checked(scenario, options, any(rule not in [own.id for own in OPTIONAL_RULES] for rule in rules))
    rules = list(dict.fromkeys(rules + [rule for name, rule in rule_keys().items() if name in options]))
    if RULE not in rules and any(slug(options.get(name, "none")) != "none" for name in SUB_PLOT_KEYS):
        rules.append(RULE)
    return rules, options


def _checked(scenario: Scenario, options: dict[str, str], open_ended: bool) -> dict[str, str]:
    """A rule from another package may read keys of its own, so with one of those any key passes."""
    known = {name: name for name in option_keys(scenario)}
    checked: dict[str, str] = {}
    for name, value in options.items():
        if slug(name) == "points":
            raise BadInput("options: the size is not an option; give it as `points`")
        try:
            found = name if open_ended and slug(name) not in known else look_up(name, known, f"{scenario.name} option")
        except BadInput as error:
            raise BadInput(f"options: {error}") from None
        if found in checked:
            raise BadInput(f"options.{found}: it is given twice")
        checked[found] = value.strip()
    return {name: value for name, value in checked.items() if value}
