"""All that a new game can be made of."""

from highorbit.bots.roster import BOTS
from highorbit.fleets.stock import default_fleets
from highorbit.gothic.classes import ship_classes
from highorbit.gothic.muster import why_not_playable
from highorbit.gothic.registry import optional_rules, scenarios
from highorbit.gothic.table.controls import STANDING_ORDERS
from highorbit.server.schema import PERSON, Catalogue, Named, ScenarioCard


def catalogue() -> Catalogue:
    classes = [data for data in ship_classes() if why_not_playable(data) is None]
    cards = [
        ScenarioCard(
            id=scenario.id,
            name=scenario.name,
            summary=scenario.summary,
            forces=scenario.forces,
            most_ships=scenario.most_ships,
            classes=[data.name for data in classes if scenario.why_not_class(data) is None],
            fleets={str(side): fleet for side, fleet in default_fleets(scenario.id).items()},
        )
        for scenario in scenarios().values()
    ]
    players = [Named(PERSON, "Person", "Someone at this screen.")]
    players += [Named(name, name.capitalize(), summary) for name, summary in BOTS.items()]
    rules = [Named(module.id, module.name, module.summary) for module in optional_rules().values()]
    return Catalogue(cards, classes, players, rules, STANDING_ORDERS)
