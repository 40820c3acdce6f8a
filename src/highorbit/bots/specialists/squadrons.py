"""Commanders' re-rolls, and bracing a whole squadron. `captain.formations` moves squadrons."""

from typing import Final

from highorbit.bots.specialists.specialist import Specialist
from highorbit.core.schema.messages import Question
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.formation import members
from highorbit.gothic.rerolls import commanders_for
from highorbit.gothic.set_up_options import game_length

# Beyond this from the enemy, an order is a convenience.
_ENGAGED: Final = 60.0


class SquadronsSpecialist(Specialist):
    def answer(self, view: Battle, question: Question) -> str | None:
        if question.kind == "reroll-order" or question.kind == "reroll-test":
            return "yes" if _worth_rerolling(view, question) else "no"
        if question.kind == "brace":
            return _declines_to_brace(view, question)
        return None


def _worth_rerolling(view: Battle, question: Question) -> bool:
    """Re-rolls are few, so each is kept for a likely pass that matters, until the battle is nearly over."""
    ship = view.ship(question.subject)
    order = question.kind == "reroll-order"
    turns = game_length(view)
    if 0 < turns <= view.turn + 1:
        return True
    chance: float = question.stake
    if chance < 0.4:
        return False
    if view.phase == "movement" and not order:
        # Asteroids, a ram or an escape.
        return True
    if view.phase == "movement" and ship.side == view.side:
        # A failure would deny the rest of the fleet its orders too.
        return any(ship.range_to(enemy) <= _ENGAGED for enemy in view.fleet(other_side(ship.side)))
    left: int = sum([commander.rerolls for commander in commanders_for(view, ship, order)])
    return not ship.profile.fragile if order else left > 2


def _declines_to_brace(view: Battle, question: Question) -> str | None:
    """Bracing halves the fire of every ship in a squadron, so it takes a greater threat than for one ship."""
    ships = members(view, view.ship(question.subject))
    last_word = view.turn == game_length(view) and view.side != view.first_side
    if len(ships) == 1 or last_word:
        return None
    stake: float = question.stake
    return "no" if stake < len(ships) * (0.2 if ships[0].profile.fragile else 1.0) else None
