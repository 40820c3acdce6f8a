"""What optional rules sell for a fleet's points, and default forces that leave room for it."""

from collections.abc import Sequence

from highorbit.core.names import slug
from highorbit.core.schema.errors import BadInput
from highorbit.fleets.stock import default_fleets
from highorbit.fleets.suiting import cost_under
from highorbit.gothic.hooks import Scenario
from highorbit.gothic.registry import find_rule
from highorbit.gothic.schema.setup import Fleet
from highorbit.gothic.schema.terms import Side

_SIDES: tuple[Side, Side] = ("a", "b")
_SMALLEST_BATTLE = 100
_STEP = 15
# A few steps always do, unless the side's forces do not depend on the size.
_MOST_STEPS = 40


def points_set_aside(rules: list[str], options: dict[str, str]) -> dict[Side, int]:
    """Refuses a choice that is given without the one that it depends on."""
    choices = {choice.id: choice for name in rules for choice in find_rule(name).choices}
    values = {id: slug(options.get(id, choice.values[0])) for id, choice in choices.items()}
    spent = dict.fromkeys(_SIDES, 0)
    for id, choice in choices.items():
        if choice.only_with is not None and values[choice.only_with[0]] != choice.only_with[1]:
            if id in options:
                raise BadInput(f"options.{id}: it needs {'='.join(choice.only_with)}")
        elif values[id] in choice.values and values[id].isdecimal():
            for side in _SIDES:
                spent[side] += choice.price * int(values[id]) if side == choice.side else 0
    return spent


def with_points_to_spare(
    scenario: Scenario, size: int, factions: tuple[str, str], set_aside: dict[Side, int], rules: Sequence[str] = ()
) -> dict[Side, Fleet]:
    """A side that buys something gets the forces of a slightly smaller battle."""
    fleets = default_fleets(scenario.id, size, factions, rules)
    for side, budget in zip(_SIDES, scenario.budgets(size), strict=True):
        spare = set_aside.get(side, 0)
        smaller = iter(range(size - spare, _SMALLEST_BATTLE - 1, -_STEP)[:_MOST_STEPS])
        while spare and cost_under(scenario, rules, fleets[side].ships) + spare > budget:
            points = next(smaller, None)
            if points is None:
                raise BadInput(f"fleets.{side}: no default forces leave {spare} of {budget} points to spare")
            fleets[side] = default_fleets(scenario.id, points, factions, rules)[side]
    return fleets
