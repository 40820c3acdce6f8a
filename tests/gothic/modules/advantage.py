"""Positions in which the sides hold advantage cards."""

from highorbit.gothic.modules.advantage_cards.hands import hand
from tests.gothic.helpers import END, play, then

BOUGHT = {"card-dealing": "bought"}


def holding(mine, phase, ships, *commands, theirs="", notes=None, options=None, **fields):
    """Side a holds `mine`, and nobody draws."""
    hands = {key: cards for key, cards in {"a:cards": mine, "b:cards": theirs}.items() if cards}
    fields |= {"rules": ["advantage-cards"], "options": BOUGHT | (options or {}), "notes": hands | (notes or {})}
    return play(phase, ships, *commands, **fields)


def card(id, target=""):
    return {"do": "play-card", "card": id, "target": target}


def ids(game, side):
    return [each.id for each in hand(game.state, side)]


def next_turn(game):
    """Ends the player's turn, with every ship staying where it is."""
    side = game.state.side
    while game.state.side == side:
        for ship in game.state.fleet(side):
            ship.has_moved = True
        then(game, END)
    return game
