"""The campaign's bots."""

from collections.abc import Callable
from typing import Final

from highorbit.campaign.register import hits_left, profile_of
from highorbit.campaign.renown.duties import NONE
from highorbit.campaign.renown.figures import FIGURES, band
from highorbit.campaign.renown.schema import ForceOption, Offer, PickForce
from highorbit.campaign.renown.state import Campaign, points
from highorbit.campaign.schema import ChooseWay, ConfirmResult, WayOption
from highorbit.core.bot import OWN_STREAM, Bot
from highorbit.core.dice import Dice
from highorbit.core.names import look_up
from highorbit.core.schema.messages import Command, Option, Ready

BOTS: Final = {
    "governor": "Takes the best systems, keeps its fleet in repair and hunts for strongholds.",
    "random": "Takes any offer at random.",
}
# A register of this many points can fill the largest game twice over.
_ENOUGH_SHIPS: Final = 2500
_APPEALS: Final = {"fort": 3.0, "haven": 3.0, "refit": 2.0, "other": 1.5, "reinforcements": 1.0}


class RandomGovernor(Bot[Campaign]):
    """It leaves its battles to the bots, and brings the suggested force."""

    def __init__(self, seed: int) -> None:
        self.dice = Dice(seed ^ OWN_STREAM)

    def decide(self, view: Campaign, seat: str, options: list[Option]) -> Command:
        for option in options:
            if isinstance(option, ForceOption):
                return PickForce(tuple(option.suggested))
            if isinstance(option, Ready):
                return option.command
        for option in options:
            if isinstance(option, WayOption):
                claimed = view.engagements[option.engagement].claimant
                return ConfirmResult(option.engagement) if claimed else ChooseWay(option.engagement, "bots")
        offers = [option for option in options if isinstance(option, Offer)]
        return max(offers, key=lambda offer: self.worth(view, seat, offer) + self.dice.below(100) / 100).command

    def worth(self, view: Campaign, seat: str, offer: Offer) -> float:
        """Chance adds up to 1 to it."""
        return 0.0


class Governor(RandomGovernor):
    def worth(self, view: Campaign, seat: str, offer: Offer) -> float:
        choice, commander = offer.command.choice, view.commanders[seat]
        match offer.command.step:
            case "home":
                return _yield(view, seat, choice) + len(view.stars[choice].routes) / 4
            case "system":
                return _as_a_target(view, seat, choice)
            case "challenge":
                return 0.5 * (view.renown(choice) > commander.renown) + 0.3 * bool(view.commanders[choice].hideouts)
            case "choose-orders":
                return float(choice == "battle")
            case "size":
                return int(choice) / 500 * (1 if points(view.fleet(seat)) >= int(choice) else -1)
            case "flagship" | "refit" | "bestow":
                ship = view.ships[offer.ship]
                # The dearest ships are left out of small games.
                return -abs(profile_of(ship).points - 200) / 50 + ship.leadership / 2
            case "hide":
                # An enemy cannot attack it in a system that somebody else holds.
                return 0.3 * bool(view.systems[choice].owner)
            case "repair":
                return _as_repair(view, offer)
            case "appeal":
                short = choice == "reinforcements" and points(view.fleet(seat)) < _ENOUGH_SHIPS
                return _APPEALS[choice] + 1.5 * short - commander.appeals.count(choice)
            case "trade":
                # A fort repairs as much, and does not thin the fleet, but a last system is a foothold.
                return float(choice == NONE) * (1 if len(view.holdings(seat)) < 3 else 0)
            case "relocate":
                owner = view.systems[offer.system].owner
                return float((choice == NONE) == (owner == seat)) * 0.5
            case "learn" | "reward":
                return float((choice == "skill") == (view.ships[offer.ship].leadership >= 9))
        return float(choice != NONE)


def _yield(view: Campaign, seat: str, system: str) -> int:
    return max(1, FIGURES.repairs[view.systems[system].type][band(view.renown(seat))])


def _as_a_target(view: Campaign, seat: str, system: str) -> float:
    owner, defender = view.systems[system].owner, view.game.defender
    if owner != defender and (owner or view.game.orders != "battle"):
        return float(view.systems[system].type == "uninhabited")
    shelters = any(each.system == system for each in view.commanders[defender].hideouts.values())
    return 2 + _yield(view, seat, system) + (owner == defender) + 5 * shelters


def _as_repair(view: Campaign, offer: Offer) -> float:
    """Points go on the ships that they do most for. What is still crippled after that is withdrawn."""
    if offer.command.choice == NONE:
        return 0.0
    verb, id, amount = offer.command.choice.split()
    unit = view.unit(id)
    hits = sum(profile_of(ship).hits for ship in unit)
    if verb == "repair":
        return 4 + points(unit) / hits / 10 + int(amount)
    away = sum(each[0].idle > 0 for each in view.units(unit[0].owner))
    return 2.0 if 3 * sum(map(hits_left, unit)) <= 2 * hits and 3 * away < len(view.units(unit[0].owner)) else -2.0


_MAKERS: Final[dict[str, Callable[[int], Bot[Campaign]]]] = {"governor": Governor, "random": RandomGovernor}


def make_bot(name: str, seed: int) -> Bot[Campaign]:
    return look_up(name, _MAKERS, "bot")(seed)
