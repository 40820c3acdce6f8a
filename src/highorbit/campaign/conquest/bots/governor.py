"""The bot that plays to win: it expands, builds, defends and invades. It remembers nothing but its view."""

from typing import Final

from highorbit.campaign.conquest.bots import raids, stewardship, strategy
from highorbit.campaign.conquest.bots.desk import Desk
from highorbit.campaign.conquest.commands import Bombard, Finish, Invade, InvadeOption, Plan
from highorbit.campaign.conquest.state import Campaign
from highorbit.campaign.estimate import win_chance
from highorbit.campaign.register import strength
from highorbit.campaign.schema import ChooseWay, ConfirmResult, LetBotsFight, WayOption, Withdraw
from highorbit.core.bot import OWN_STREAM, Bot
from highorbit.core.dice import Dice
from highorbit.core.schema.messages import Command, Option, Question, Ready

_SURE_LANDING: Final = 0.8
# The chance of winning below which it withdraws: anywhere, and from one of its home planets.
_WORTH_A_FIGHT: Final = 0.2
_WORTH_A_STAND: Final = 0.08


class Governor(Bot[Campaign]):
    def __init__(self, seed: int, opening: str = stewardship.USUAL_OPENING) -> None:
        self.dice = Dice(seed ^ OWN_STREAM)
        self.opening = opening

    def decide(self, view: Campaign, seat: str, options: list[Option]) -> Command:
        ready = [option.command for option in options if isinstance(option, Ready)]
        if view.phase == "battles":
            return _in_battle(view, seat, options, ready)
        if view.phase == "landings":
            return _landing(options, ready)
        if view.orders.get(seat):
            return Finish()
        desk = Desk(view, seat)
        if view.phase == "muster":
            stewardship.muster(desk, self.dice, self.opening)
        else:
            strategy.gather(desk)
            stewardship.refit(desk)
            raids.equip(desk)
            stewardship.spend(desk, self.dice)
            stewardship.intrigue(desk)
            strategy.deploy(desk)
        return Plan(desk.orders) if desk.orders else Finish()

    def answer(self, view: Campaign, question: Question) -> str:
        return question.advice


def _in_battle(view: Campaign, seat: str, options: list[Option], ready: list[Command]) -> Command:
    for command in ready:
        if isinstance(command, ConfirmResult | LetBotsFight):
            return command
    id = next(option.engagement for option in options if isinstance(option, WayOption))
    points = {force.seat: strength(force.ships) for force in view.engagements[id].forces.values()}
    chance = win_chance(points[seat], points[view.engagements[id].enemy_of(seat)])
    homes = view.homes(seat)
    at_home = view.atlas.planet_at.get(view.sites[id]) in homes
    needed = _WORTH_A_FIGHT if not at_home else _WORTH_A_STAND if homes[1:] else 0.0
    return Withdraw(id) if chance < needed and Withdraw(id) in ready else ChooseWay(id, "bots")


def _landing(options: list[Option], ready: list[Command]) -> Command:
    """It bombards only what it cannot be fairly sure of storming."""
    for option in options:
        if isinstance(option, InvadeOption):
            if option.chance >= _SURE_LANDING:
                return Invade(option.planet, option.usual)
            if Bombard(option.planet) in ready:
                return Bombard(option.planet)
    return Finish()
