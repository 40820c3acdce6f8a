"""The forecast of a move or a landing, from the seat's view."""

from highorbit.campaign.conquest.commands import GroundOdds, Invade, InvadeOption, Move
from highorbit.campaign.conquest.forecast import forecast
from highorbit.campaign.conquest.ground import odds_against
from highorbit.campaign.conquest.landings import RULE, landing_options
from highorbit.campaign.conquest.orders import with_order
from highorbit.campaign.conquest.state import Campaign
from highorbit.core.schema.errors import Refused
from highorbit.core.schema.messages import Command
from highorbit.gothic.words import count, figure
from highorbit.server.campaigns.schema import Chance, Prospect


def prospect(view: Campaign, seat: str, command: Command) -> Prospect:
    if isinstance(command, Move):
        return _move(view, seat, command)
    if isinstance(command, Invade):
        return _landing(view, seat, command)
    raise Refused("Forecasts", "Only a move or an invasion has one.")


def _move(view: Campaign, seat: str, order: Move) -> Prospect:
    title = with_order(view, seat, order)[1]
    found = forecast(view, seat, order.fleet, order.to, order.fast_assault)
    chances = []
    if found.enemy_strength:
        detail = f"{found.strength} points against {found.enemy_strength}."
        chances.append(Chance("Win the fleet battle", found.orbit, False, detail))
    if found.ground is not None:
        chances.append(_ground(found.ground))
    notes = [f"It arrives in {count(len(found.route), 'turn')}." if found.route[1:] else "It is there in this turn."]
    if not found.in_sight:
        seen = f"It was last seen in turn {found.seen}" if found.seen else "It is out of sight"
        notes.append(f"{seen}, so fleets and defences may be there that are not counted.")
    if found.enemy_strength and found.ground is not None:
        notes.append("The ground odds are for the army as it is now, before any losses in space.")
    return Prospect(title, found.route, chances, [] if found.ground is None else found.ground.survivors, notes)


def _landing(view: Campaign, seat: str, command: Invade) -> Prospect:
    for option in landing_options(view, seat, odds=False):
        if isinstance(option, InvadeOption) and option.planet == command.planet and command.units <= option.most:
            odds = odds_against(view, command.planet, command.units)
            notes = ["Troops land first, and then crews. Each crew that falls costs a warship one hit."]
            if command.units > option.usual:
                notes.append(f"With more than {option.usual}, a ship can lose its last crew.")
            return Prospect(f"Invade {view.atlas.name(command.planet)}", [], [_ground(odds)], odds.survivors, notes)
    raise Refused(RULE, "This side cannot land that many there.")


def _ground(odds: GroundOdds) -> Chance:
    guns = " and a defence installation" if odds.installation else ""
    detail = f"{count(odds.attackers, 'unit').capitalize()} against {odds.defenders}{guns}."
    return Chance("Take the planet", odds.chance, True, f"{detail} You lose {figure(odds.losses)} on average.")
