"""What playing a card does, and how its effects last and end."""

from typing import Final

from highorbit.core.chance import binomial, mean, reduced
from highorbit.core.run import Run
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.damage import LANCE_NEED, take_hits
from highorbit.gothic.hit_and_run import hit_and_run, raid_chance
from highorbit.gothic.markers import Marker
from highorbit.gothic.modules.advantage_cards.aiming import REACTION, affected, repairable
from highorbit.gothic.modules.advantage_cards.deck import Card, deck_of
from highorbit.gothic.modules.advantage_cards.effects import PLAYER, SHIP
from highorbit.gothic.modules.advantage_cards.hands import PLAYED, discard, draw, spend
from highorbit.gothic.modules.advantage_cards.wording import rules_text
from highorbit.gothic.orders import offer_brace
from highorbit.gothic.phases.end import make_repairs
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.words import count

# A ship's note of a card holds the End Phases that are left of it, or this.
WHOLE_BATTLE: Final = 0
_END_PHASES: Final = {"turn": 1, "round": 2, "battle": WHOLE_BATTLE}
_NO_CARDS: Final[list[Card]] = []


def in_effect(battle: Battle, ship: Ship) -> list[Card]:
    if not ship.notes:
        return _NO_CARDS
    cards = deck_of(battle).by_note
    return [cards[key] for key in ship.notes if key in cards]


def amount(battle: Battle, ship: Ship, effect: str) -> int:
    """The sum of that effect over the cards in effect on the ship."""
    total = 0
    for card in in_effect(battle, ship):
        total += card.amounts.get(effect, 0)
    return total


def play_card(battle: Battle, run: Run, side: str, card: Card, target: str) -> None:
    """The caller has checked the moment and the target."""
    ships = affected(battle, side, card, target)
    spend(battle, side, card.id, PLAYED[side])
    if card.lasting:
        for ship in ships:
            if card.note(side) not in ship.notes:
                _fit(ship, card, 1)
            ship.note(card.note(side), _END_PHASES[card.lasts])
    on = f" on {_called(battle.piece(target))}" if target else ""
    text = f"{battle.fleet_name(side)} plays {card.name}{on}. {rules_text(card)}"
    # A player may take back a card of their own, but not a move that drew one out of the enemy.
    run.tell("card", text, side, target=target, reveals=card.when == REACTION)
    for effect in card.effects:
        size = card.amounts[effect.id]
        if effect.subject == PLAYER:
            _on_player(battle, run, side, effect.id, size)
        elif effect.subject != SHIP:
            _on_marker(battle, run, target, effect.id, size)
        elif not effect.lasting:
            for ship in ships:
                if ship.active:
                    _on_ship(battle, run, side, card, ship, effect.id, size)


def wear_off(battle: Battle) -> None:
    """At the end of each player's turn."""
    cards = deck_of(battle).by_note
    for ship in battle.ships:
        for key, left in ship.notes.items():
            if key in cards and isinstance(left, int) and left != WHOLE_BATTLE:
                ship.note(key, left - 1 or None)
                if left == 1:
                    _fit(ship, cards[key], -1)


def _called(piece: Piece) -> str:
    return piece.name if isinstance(piece, Ship) else f"a {piece.name}"


def _fit(ship: Ship, card: Card, sign: int) -> None:
    ship.shield_change += sign * card.amounts.get("shields", 0)
    ship.turret_change += sign * card.amounts.get("turrets", 0)


def _on_player(battle: Battle, run: Run, side: str, effect: str, size: int) -> None:
    if effect == "draw":
        draw(battle, run, side, size)
    elif effect == "discard":
        for _ in range(size):
            discard(battle, run, other_side(side))
    elif side == battle.side:
        battle.orders_failed = False


def _on_marker(battle: Battle, run: Run, id: str, effect: str, size: int) -> None:
    marker = battle.piece(id)
    assert isinstance(marker, Marker)
    if effect == "remove":
        battle.ordnance.remove(marker)
        run.tell("detonation", f"The {marker.name} is lost.", target=marker.id, points=[marker.at])
    else:
        marker.strength += size


def _on_ship(battle: Battle, run: Run, side: str, card: Card, ship: Ship, effect: str, size: int) -> None:
    if effect == "repair":
        make_repairs(battle, run, ship, min(size, len(repairable(battle, ship))))
    elif effect == "restore":
        ship.hits = min(ship.profile.hits, ship.hits + size)
        run.tell("repair", f"{ship.name} has {count(ship.hits, 'hit')} left.", ship.side, ship.id, ship.id)
    elif effect == "reload":
        ship.loaded = ship.craft_loaded = True
    elif effect == "stand-down":
        if ship.braced:
            ship.order, ship.replaced_order, ship.braced_turns = ship.replaced_order, "", 0
    elif effect == "re-rolls":
        ship.rerolls += size
    elif effect == "clear-blast-markers":
        battle.blast_markers = [marker for marker in battle.blast_markers if not blast.touching(marker, ship)]
    elif effect == "blast-markers":
        source = _nearest_foe(battle, ship)
        for _ in range(size):
            blast.place_against(battle, ship, source.x, source.y)
    elif effect == "raid":
        expected = raid_chance(battle, ship, None) * size
        offer_brace(battle, run, ship, card.note(side), f"{card.name} is about to strike {ship.name}.", expected)
        hit_and_run(battle, run, ship, None, side, size)
    else:
        expected = mean(reduced(binomial(size, 0.5), blast.shields_up(battle, ship)))
        offer_brace(battle, run, ship, card.note(side), f"{card.name} is about to strike {ship.name}.", expected)
        hits = run.successes("hit", size, LANCE_NEED)
        run.tell("blast", f"{card.name} scores {count(hits, 'hit')} on {ship.name}.", target=ship.id, amount=hits)
        take_hits(battle, run, ship, hits, _nearest_foe(battle, ship))


def _nearest_foe(battle: Battle, ship: Ship) -> Ship:
    """A card's fire, and its blast markers, come from that side."""
    return min(battle.fleet(other_side(ship.side)) or [ship], key=ship.range_to)
