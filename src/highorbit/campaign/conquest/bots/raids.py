"""When the governor makes a fast assault.

Warships in orbit can bombard the troops that land, so it tries one only to take a lone station whole.
"""

from typing import Final

from highorbit.campaign.conquest.bots.desk import Desk
from highorbit.campaign.conquest.commands import Build, Load, Train
from highorbit.campaign.conquest.economy import full_militia
from highorbit.campaign.conquest.fleets import room
from highorbit.campaign.conquest.ground import ground_odds
from highorbit.campaign.conquest.schema import Hex

_SURE_LANDING: Final = 0.8
# Any more troops cost far more than the station that they save.
_MOST_TRAINED: Final = 4
_CARRIER: Final = "Transport"


def worth_rushing(desk: Desk, troops: int, to: Hex) -> bool:
    """A planet that is out of sight is taken to have rebuilt its defence force since."""
    view = desk.view
    id = view.atlas.planet_at.get(to)
    if id is None or not troops or any(at == to and points for at, points in desk.contacts):
        return False
    planet = view.planets[id]
    if "station" not in planet.improvements or not view.hostile(desk.seat, planet.owner):
        return False
    regrown = 0 if planet.seen is None else (view.turn - planet.seen) * view.figures.militia_regrowth
    defenders = min(full_militia(view, id), planet.militia + regrown) + planet.troops
    return ground_odds(view.terms, troops, defenders, "installation" in planet.improvements).chance >= _SURE_LANDING


def equip(desk: Desk) -> None:
    """Embarks the few troops that it takes, in each fleet that can train them one move from such a planet."""
    for fleet in desk.view.fleets_of(desk.seat):
        home, steps = desk.view.atlas.planet_at.get(fleet.at), desk.view.atlas.steps[fleet.at]
        if home is None or desk.threat(fleet.at) or _CARRIER not in desk.view.figures.transports:
            continue
        extras = range(_MOST_TRAINED + 1)
        extra = next((n for n in extras if any(worth_rushing(desk, fleet.troops + n, to) for to in steps)), 0)
        if not extra:
            continue
        trial = Desk(desk.view, desk.seat)
        able = trial.give(Train(home, "troops", extra))
        while able and room(trial.view, trial.view.fleets[fleet.id]) < extra:
            able = trial.give(Build(home, _CARRIER, fleet=fleet.id))
        for order in [*trial.orders, Load(fleet.id, extra)] if able else []:
            desk.give(order)
