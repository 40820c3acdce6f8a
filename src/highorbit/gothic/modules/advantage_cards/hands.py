"""Hands, and dealing. The deck has no order to keep secret: each draw is a random one of the cards that are left."""

from typing import Final

from highorbit.core.names import look_up
from highorbit.core.run import Run
from highorbit.core.schema.errors import BadInput
from highorbit.gothic.battle import SIDES, Battle, other_side
from highorbit.gothic.modules.advantage_cards.deck import Card, deck_of
from highorbit.gothic.scenarios.forces import fleet_value
from highorbit.gothic.schema.deployment import SetUpChoice
from highorbit.gothic.set_up_options import chosen, number
from highorbit.gothic.words import count

DEALING: Final = "card-dealing"
DECKS: Final = "card-decks"
PRICE: Final = 15
POINTS_PER_CARD: Final = 250
MOST_BOUGHT: Final = 10

CHOICES: Final = [
    SetUpChoice(DEALING, "Dealing", ("one-per-turn", "one-per-250-points", "bought")),
    SetUpChoice(DECKS, "Decks", ("one-shared", "one-each")),
    *[
        SetUpChoice(
            f"cards-bought-{side}",
            f"Side {side.upper()} buys",
            ("with-spare-points", *[str(bought) for bought in range(MOST_BOUGHT + 1)]),
            (DEALING, "bought"),
            side,
            PRICE,
        )
        for side in SIDES
    ],
]

# Set-up options: the ids of cards, with spaces between them, that a side holds on top of those that it is dealt.
GIVEN: Final = {side: f"cards-given-{side}" for side in SIDES}

# The keys of the battle's notes. Only the hand is secret.
HAND: Final = {side: f"{side}:cards" for side in SIDES}
HELD: Final = {side: f"cards-held-{side}" for side in SIDES}
PLAYED: Final = {side: f"cards-played-{side}" for side in SIDES}
DISCARDED: Final = {side: f"cards-discarded-{side}" for side in SIDES}
PASSING: Final = {side: f"cards-passing-{side}" for side in SIDES}


def pile(battle: Battle, key: str) -> list[str]:
    note = battle.notes.get(key)
    return note.split() if isinstance(note, str) else []


def hand(battle: Battle, side: str) -> list[Card]:
    """Empty in a view that is not the side's."""
    ids = pile(battle, HAND[side])
    return [deck_of(battle).cards[id] for id in ids]


def held(battle: Battle, side: str) -> int:
    """The size of the hand, which both sides know."""
    note = battle.notes.get(HELD[side])
    return note if isinstance(note, int) else len(pile(battle, HAND[side]))


def left_to_draw(battle: Battle, side: str) -> int:
    out = 0
    for each in _sharing(battle, side):
        out += held(battle, each) + len(pile(battle, PLAYED[each])) + len(pile(battle, DISCARDED[each]))
    return max(0, len(deck_of(battle).cards) - out)


def set_hand(battle: Battle, side: str, ids: list[str]) -> None:
    battle.note(HAND[side], " ".join(ids) or None)
    battle.note(HELD[side], len(ids))
    battle.note(PASSING[side], None)


def spend(battle: Battle, side: str, id: str, onto: str) -> None:
    set_hand(battle, side, [other for other in pile(battle, HAND[side]) if other != id])
    battle.note(onto, " ".join([*pile(battle, onto), id]))


def draw(battle: Battle, run: Run, side: str, cards: int) -> None:
    drawn = 0
    while drawn < cards and _draw_one(battle, run, side):
        drawn += 1
    _tell_drawn(battle, run, side, drawn)


def discard(battle: Battle, run: Run, side: str) -> None:
    cards = hand(battle, side)
    if cards:
        card = cards[_pick(run, len(cards))]
        spend(battle, side, card.id, DISCARDED[side])
        run.tell("card-discarded", f"{battle.fleet_name(side)} discards {card.name}.", side, reveals=True)


def deal(battle: Battle, run: Run) -> None:
    """The opening hands, a card to each side in turn so that a short deck is shared out evenly."""
    due = {side: _opening_hand(battle, side) for side in SIDES}
    for side in SIDES:
        set_hand(battle, side, [])
    for side in SIDES:
        _give(battle, side)
    for turn in range(max(due.values())):
        for side in SIDES:
            if turn < due[side]:
                _draw_one(battle, run, side)
    for side in SIDES:
        _tell_drawn(battle, run, side, held(battle, side))


def refill(battle: Battle, run: Run, side: str) -> None:
    """An exported position gives the size of each hand but not its cards, so they are dealt afresh."""
    ids = pile(battle, HAND[side])
    missing = held(battle, side) - len(ids)
    if missing or HELD[side] not in battle.notes:
        set_hand(battle, side, ids)
        draw(battle, run, side, missing)


def draws_each_turn(battle: Battle) -> bool:
    return not chosen(battle, DEALING, "bought") and not chosen(battle, DEALING, "one-per-250-points")


def check_hands(battle: Battle) -> None:
    cards = deck_of(battle).cards
    for side in SIDES:
        seen: set[str] = set()
        for key in _piles(battle, side):
            if not isinstance(battle.notes.get(key, ""), str):
                raise BadInput(f"notes.{key}: it must be the ids of cards, with spaces between them")
            for id in pile(battle, key):
                if id not in cards or id in seen:
                    raise BadInput(f"notes.{key}: the deck has {'only one' if id in seen else 'no'} card {id!r}")
                seen.add(id)
        size = battle.notes.get(HELD[side], len(cards))
        if (
            isinstance(size, bool)
            or not isinstance(size, int)
            or not len(pile(battle, HAND[side])) <= size <= len(cards)
        ):
            raise BadInput(f"notes.{HELD[side]}: it must be the number of cards in the hand")


def _give(battle: Battle, side: str) -> None:
    known = {id: id for id in deck_of(battle).cards}
    for name in battle.setting.options.get(GIVEN[side], "").split():
        try:
            id = look_up(name, known, "card")
        except BadInput as error:
            raise BadInput(f"options.{GIVEN[side]}: {error}") from None
        if any(id in pile(battle, key) for key in _piles(battle, side)):
            raise BadInput(f"options.{GIVEN[side]}: the deck has only one card {id!r}")
        set_hand(battle, side, [*pile(battle, HAND[side]), id])


def _opening_hand(battle: Battle, side: str) -> int:
    points = battle.setting.scenario.dealt_points or fleet_value(battle, side)
    if not chosen(battle, DEALING, "bought"):
        return 0 if draws_each_turn(battle) else (points + POINTS_PER_CARD // 2) // POINTS_PER_CARD
    size = number(battle, "points")
    # Without a points limit, the cheaper fleet has the difference to spare.
    budget = battle.setting.scenario.budgets(size)[SIDES.index(side)] if size else fleet_value(battle, other_side(side))
    for bought in range(MOST_BOUGHT + 1):
        if chosen(battle, f"cards-bought-{side}", str(bought)):
            if size and bought and points + bought * PRICE > budget:
                cost = f"its ships cost {points} and {count(bought, 'card')} {bought * PRICE}"
                raise BadInput(f"fleets.{side}: this side may spend {budget} points, but {cost}")
            return bought
    return max(0, min(MOST_BOUGHT, (budget - points) // PRICE))


def _sharing(battle: Battle, side: str) -> list[str]:
    return [side] if chosen(battle, DECKS, "one-each") else list(SIDES)


def _piles(battle: Battle, side: str) -> list[str]:
    """The keys of all the notes that hold cards from the side's deck."""
    return [keys[each] for each in _sharing(battle, side) for keys in (HAND, PLAYED, DISCARDED)]


def _draw_one(battle: Battle, run: Run, side: str) -> bool:
    out = {id for key in _piles(battle, side) for id in pile(battle, key)}
    left = [id for id in deck_of(battle).cards if id not in out]
    if left:
        set_hand(battle, side, [*pile(battle, HAND[side]), left[_pick(run, len(left))]])
    return len(left) > 0


def _pick(run: Run, cards: int) -> int:
    # Not `run.roll`: even the drawer must not see this die, since a place among the cards left betrays the other hand.
    return run.dice.below(cards)


def _tell_drawn(battle: Battle, run: Run, side: str, cards: int) -> None:
    if cards:
        run.tell("card-drawn", f"{battle.fleet_name(side)} draws {count(cards, 'card')}.", side, reveals=True)
