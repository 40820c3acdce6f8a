"""Reads and checks a deck."""

from functools import lru_cache
from typing import Any, Final

from highorbit.core.documents import convert, parse, tidied
from highorbit.core.names import look_up, slug
from highorbit.core.schema.errors import BadInput
from highorbit.gothic.battle import SIDES, Battle
from highorbit.gothic.modules.advantage_cards.effects import EFFECTS, MARKER, PLAYER, SALVO, SHIP, Effect
from highorbit.gothic.schema.cards import MAX_DECK_BYTES, CardData, DeckData
from highorbit.gothic.tables import DATA

RULE: Final = "advantage-cards"
TITLE: Final = "Advantage Cards"
# The set-up option that holds the text of a player's own deck, so that saves and positions carry it.
DECK_OPTION: Final = "card-deck"

_SUBJECTS: Final = {"none": PLAYER, "own-salvo": SALVO, "enemy-ordnance": MARKER}
_NEEDS: Final = {SHIP: "a ship, squadron or fleet", SALVO: "own-salvo", MARKER: "enemy-ordnance"}


class Card:
    """`amounts` is by effect, in the order written, with 1 for an effect that has no amount."""

    def __init__(self, data: CardData, amounts: dict[str, int]) -> None:
        self.id = slug(data.name)
        self.name: str = data.name
        self.background = " ".join(data.background.split())
        self.when: str = data.when
        self.target: str = data.target
        self.only: str = data.only
        self.range: int = data.range
        self.lasts: str = data.lasts
        self.amounts = amounts
        self.effects = [EFFECTS[id] for id in amounts]
        self.hostile = self.target.startswith("enemy-")
        self.whole_fleet = self.target.endswith("-fleet")
        self.subject = _SUBJECTS.get(self.target, SHIP)
        self.lasting = any(effect.lasting for effect in self.effects)

    def note(self, side: str) -> str:
        """The key of the note on each ship that it is in effect on."""
        return f"card-{side}-{self.id}"


class Deck:
    def __init__(self, name: str, cards: list[Card]) -> None:
        self.name = name
        self.cards = {card.id: card for card in cards}
        self.by_note = {card.note(side): card for card in cards for side in SIDES if card.lasting}


def read_deck(data: bytes) -> Deck:
    if len(data) > MAX_DECK_BYTES:
        raise BadInput(f"a deck is at most {MAX_DECK_BYTES // 1000} kB")
    deck = convert(tidied(parse(data), {"when", "target", "only", "lasts"}), DeckData)
    cards: dict[str, Card] = {}
    for number, entry in enumerate(deck.cards, 1):
        name = entry.get("name")
        try:
            card = _card(entry)
            if card.id in cards:
                raise BadInput("name: another card has it")
        except BadInput as error:
            called = f" ({name[:40]!r})" if isinstance(name, str) and name else ""
            raise BadInput(f"card {number}{called}: {error}") from None
        cards[card.id] = card
    return Deck(deck.name or "House deck", list(cards.values()))


def deck_text(data: bytes) -> str:
    """A deck file, checked, as the value of the set-up option."""
    read_deck(data)
    return data.decode("utf-8-sig")


def deck_of(battle: Battle) -> Deck:
    text = battle.setting.options.get(DECK_OPTION)
    return own_deck(text) if text else STANDARD


@lru_cache(maxsize=32)
def own_deck(text: str) -> Deck:
    try:
        return read_deck(text.encode())
    except BadInput as error:
        raise BadInput(f"options.{DECK_OPTION}: {error}") from None


def _card(entry: dict[str, Any]) -> Card:
    data = convert(entry, CardData)
    amounts: dict[str, int] = {}
    for name, value in data.effects.items():
        try:
            effect = look_up(name, EFFECTS, "effect")
        except BadInput as error:
            raise BadInput(f"effects: {error}") from None
        if effect.id in amounts:
            raise BadInput(f"effects.{effect.id}: it is given twice")
        amounts[effect.id] = _amount(effect, value)
    card = Card(data, amounts)
    _check(card)
    return card


def _amount(effect: Effect, value: object) -> int:
    if effect.most == 0:
        if value is not True:
            raise BadInput(f"effects.{effect.id}: it has no amount, so write true")
        return 1
    least = -effect.most if effect.less else 1
    if isinstance(value, bool) or not isinstance(value, int) or value == 0 or not least <= value <= effect.most:
        span = f"from {least} to {effect.most}{', but not 0' if effect.less else ''}"
        raise BadInput(f"effects.{effect.id}: it must be a whole number {span}")
    return value


def _check(card: Card) -> None:
    """Refuses a field that would do nothing, so that a card's words hold all of it."""
    if not card.id:
        raise BadInput("name: it needs a letter or a digit")
    for effect in card.effects:
        if effect.subject != PLAYER and effect.subject != card.subject:
            raise BadInput(f"target: for the effect {effect.id} it must be {_NEEDS[effect.subject]}")
    if all(effect.subject != card.subject for effect in card.effects):
        raise BadInput("target: none of the effects takes one")
    if "guided-torpedoes" in card.amounts and (
        card.target != "own-fleet" or card.only != "any" or len(card.amounts) > 1
    ):
        raise BadInput("effects.guided-torpedoes: it stands alone, on the whole of own-fleet")
    if card.only != "any" and card.subject != SHIP:
        raise BadInput("only: it needs a ship, squadron or fleet as the target")
    if card.range and not card.hostile:
        raise BadInput("range: it needs an enemy as the target")
    if card.lasts != "turn" and not card.lasting:
        raise BadInput("lasts: none of the effects is one that lasts")


STANDARD: Final = read_deck((DATA / "advantage-cards.toml").read_bytes())
