"""All that a new game can be made of."""

from functools import cache

from highorbit.bots.roster import BOTS, LEVELS
from highorbit.core.schema.errors import BadInput
from highorbit.fleets.stock import default_fleets
from highorbit.gothic.classes import ship_classes
from highorbit.gothic.fleet_lists import find_fleet_list, fleet_lists
from highorbit.gothic.fortifying.lists import listed_classes
from highorbit.gothic.fortifying.terms import CHOICES
from highorbit.gothic.hooks import Scenario
from highorbit.gothic.modules.sub_plots.rule import SUB_PLOTS
from highorbit.gothic.muster import why_not_playable
from highorbit.gothic.registry import optional_rules, scenarios
from highorbit.gothic.schema.setup import ClassData
from highorbit.gothic.table.controls import STANDING_ORDERS
from highorbit.gothic.terrain.generate import GENERATORS
from highorbit.lab.setups import factions_of
from highorbit.server.schema import PERSON, Catalogue, FactionCard, Named, RuleCard, ScenarioCard, SizeCard


@cache
def catalogue() -> Catalogue:
    classes = [data for data in ship_classes() if why_not_playable(data) is None]
    # Planetary defences are bought on the table, once the world is known.
    ships = [data for data in classes if data.name not in listed_classes()]
    players = [Named(PERSON, "Person", "Someone at this screen.")]
    players += [
        Named(name, f"{name.capitalize()} ({LEVELS[name] + ' ' if name in LEVELS else ''}bot)", summary)
        for name, summary in BOTS.items()
    ]
    return Catalogue(
        scenarios=[_card(scenario, ships) for scenario in scenarios().values()],
        classes=classes,
        players=players,
        rules=[RuleCard(rule.id, rule.name, rule.summary, rule.choices) for rule in optional_rules().values()],
        standing_orders=STANDING_ORDERS,
        defences=CHOICES,
        factions=[
            FactionCard(one.faction, one.name, one.attack_rating)
            for one in fleet_lists()
            if one is find_fleet_list(one.faction)
        ],
        battlezones=[Named(zone.id, zone.name, "") for zone in GENERATORS.values()],
        sub_plots=[Named(plot.id, plot.name, f"{plot.effect} {plot.objective}".strip()) for plot in SUB_PLOTS.values()],
    )


def _card(scenario: Scenario, classes: list[ClassData]) -> ScenarioCard:
    try:
        fleets = default_fleets(scenario.id)
    except BadInput:
        # A scenario from another package may have no default forces.
        fleets = {}
    return ScenarioCard(
        id=scenario.id,
        name=scenario.name,
        summary=scenario.summary,
        forces=scenario.forces,
        most_ships=scenario.most_ships,
        classes=[data.name for data in classes if scenario.why_not_class(data) is None],
        fleets={str(side): fleet for side, fleet in fleets.items()},
        factions=dict(zip("ab", scenario.dealt_factions or factions_of(fleets).values(), strict=False)),
        parts=dict(zip("ab", scenario.parts, strict=True)),
        sizes=[SizeCard(size, dict(zip("ab", scenario.budgets(size), strict=True))) for size in scenario.sizes],
        size=scenario.size,
        turns=scenario.turns,
        defended=scenario.defended,
        # Cruiser Clash's `phenomena` says no more than the battlezone `outer-system` does.
        choices=[choice for choice in scenario.choices if choice.id != "phenomena"],
        dealt=bool(scenario.dealt_factions),
    )
