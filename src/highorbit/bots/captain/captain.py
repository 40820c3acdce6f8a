"""Hands each decision to the part of the captain that knows about it."""

from highorbit.bots.captain.guns import best_shot
from highorbit.bots.captain.steering import next_manoeuvre
from highorbit.bots.captain.tubes import best_launch
from highorbit.bots.random import OWN_STREAM, RandomBot
from highorbit.core.bot import Bot
from highorbit.core.dice import Dice
from highorbit.core.geometry import clamp
from highorbit.core.schema.messages import Command, Option, Question, Ready
from highorbit.gothic.battle import Battle
from highorbit.gothic.schema.commands import Deploy, DeployOption, EndPhase, FireOption, LaunchOption, MoveOption


class Captain(Bot[Battle]):
    def __init__(self, seed: int) -> None:
        self.dice = Dice(seed ^ OWN_STREAM)

    def decide(self, view: Battle, seat: str, options: list[Option]) -> Command:
        first = options[0]
        if isinstance(first, DeployOption):
            return self._deploy(view, first)
        ready = [option.command for option in options if isinstance(option, Ready)]
        command = (
            next_manoeuvre(view, [option for option in options if isinstance(option, MoveOption)], ready)
            or best_shot(view, [option for option in options if isinstance(option, FireOption)])
            or best_launch(view, [option for option in options if isinstance(option, LaunchOption)])
            or next((each for each in ready if isinstance(each, EndPhase)), None)
        )
        # With only poor options on offer, one of them must still be taken.
        return command or RandomBot(self.dice.below(1 << 30)).sample(view, first)

    def answer(self, view: Battle, question: Question) -> str:
        if question.kind == "brace":
            return "yes" if _worth_bracing(view, question) else "no"
        # The fleet that moves second sails into range last, and so fires first at full effect.
        return "second" if question.kind == "first-turn" else question.advice

    def _deploy(self, view: Battle, option: DeployOption) -> Deploy:
        """Line abreast at the front of the zone, close enough to share targets and too far apart to share blasts."""
        zone = option.zone
        ship = view.ship(option.ship)
        friends = view.fleet(ship.side)
        front, back = (zone.top, zone.bottom) if zone.heading == 0.0 else (zone.bottom, zone.top)
        middle = friends[0].x if friends else (zone.left + zone.right) / 2 + self.dice.below(31) - 15
        for place in range(60):
            file = place % 9
            x = clamp(middle + 9.0 * ((file + 1) // 2) * (1 if file % 2 else -1), zone.left, zone.right)
            y = front + (back - front) * min(1.0, place // 9 * 0.3)
            if all(abs(friend.x - x) + abs(friend.y - y) > 8.0 for friend in friends):
                break
        return Deploy(ship.id, (x, y))


def _worth_bracing(view: Battle, question: Question) -> bool:
    """Bracing halves the damage, and halves next turn's fire."""
    ship = view.ship(question.subject)
    stake: float = question.stake
    if view.turn == view.setting.scenario.turns and view.side != view.first_side and ship.side != view.side:
        return True
    if ship.profile.escort:
        return stake >= 0.3
    if ship.crippled:
        return stake >= 0.5
    to_cripple = ship.hits - ship.profile.hits / 2
    return stake >= min(1.6, 0.6 * to_cripple)
