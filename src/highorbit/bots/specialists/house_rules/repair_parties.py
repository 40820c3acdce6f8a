"""Sending repair parties, and sailing close enough to."""

from highorbit.bots.specialists.house_rules.distances import nearest_enemy
from highorbit.bots.specialists.specialist import Specialist
from highorbit.core.dice import Dice
from highorbit.core.schema.messages import Command, Option, Question, Ready
from highorbit.core.track import Track
from highorbit.gothic.battle import Battle
from highorbit.gothic.modules.house_rules import repair_parties as parties
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.house_rules import SendRepairParty


class RepairPartySpecialist(Specialist):
    def first(self, view: Battle, seat: str, options: list[Option], dice: Dice) -> Command | None:
        for command in [option.command for option in options if isinstance(option, Ready)]:
            if isinstance(command, SendRepairParty) and _worth_a_party(
                view, view.ship(command.ship), view.ship(command.target)
            ):
                return command
        return None

    def answer(self, view: Battle, question: Question) -> str | None:
        if question.kind != parties.QUESTION:
            return None
        for choice in question.choices[:-1]:
            if _worth_a_party(view, view.ship(question.subject), parties.chosen_host(view, choice.id)):
                return choice.id
        return "no"

    def appraise(self, view: Battle, ghost: Ship, track: Track) -> float:
        return _lending_a_hand(view, ghost)


def _worth_a_party(view: Battle, ship: Ship, target: Ship) -> bool:
    """A ship that must reload keeps its orders, unless its friend is burning."""
    can_spare_orders = (ship.loaded and ship.craft_loaded) or nearest_enemy(view, ship) > 60.0
    return target.suffers("fire") or (can_spare_orders and not parties.senders_to(view, target))


def _lending_a_hand(view: Battle, ghost: Ship) -> float:
    for friend in view.fleet(ghost.side):
        if friend.has_moved and ghost.range_to(friend) <= parties.PARTY_RANGE:
            for ship, target in ((ghost, friend), (friend, ghost)):
                if parties.needs_repair(view, target) and parties.why_not_spare(view, ship) is None:
                    return 0.8
    return 0.0
