"""Fills the gaps in a view, so that the engine can play on from it."""

from msgspec.structs import replace

from highorbit.core.dice import Dice
from highorbit.core.run import Run
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.modules.advantage_cards import hands
from highorbit.gothic.modules.advantage_cards.deck import RULE as CARDS
from highorbit.gothic.staging import put_contact, units_with


def imagined(view: Battle, side: str, dice: Dice) -> Battle:
    """One battle that the view could be of, with dice of its own. The engine draws a face-down mission by itself."""
    battle = view.copy()
    battle.dice = Dice(dice.below(1 << 30))
    enemy = other_side(side)
    if CARDS in battle.setting.rules:
        hands.refill(battle, Run(battle.dice, lambda question: question.default, [], None), enemy)
    if not battle.setting.scenario.dealt_factions:
        _fill_contacts(battle, enemy, dice)
    return battle


def _fill_contacts(battle: Battle, side: str, dice: Dice) -> None:
    """Deals the ships that are still to come among the face-down markers. Any left empty hide ordnance."""
    hidden = [each for each in battle.staging.contacts if each.side == side and each.state != "face-up"]
    if not hidden:
        return
    shown = [id for each in battle.staging.contacts for id in each.units]
    unseen = units_with(battle, side, "reserve") + units_with(battle, side, "undeployed")
    waiting = [unit[0].id for unit in unseen if unit[0].id not in shown]
    dealt: list[list[str]] = [[] for _ in hidden]
    place = dice.below(len(hidden))
    while waiting:
        dealt[place % len(hidden)].append(waiting.pop(dice.below(len(waiting))))
        place += 1
    for marker, units in zip(hidden, dealt, strict=True):
        if units:
            put_contact(battle, replace(marker, holds="ships", units=tuple(units)))
        else:
            put_contact(battle, replace(marker, holds="attack-craft" if dice.below(2) else "torpedoes"))
