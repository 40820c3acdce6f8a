"""A card's rules text, which is derived from its data so that the two cannot disagree."""

from typing import Any, Final

from highorbit.gothic.modules.advantage_cards.deck import Card, Deck
from highorbit.gothic.modules.advantage_cards.effects import PLAYER, SHIP
from highorbit.gothic.schema.cards import CardFace, CardSection
from highorbit.gothic.words import listed

MOMENTS: Final = {
    "movement": "In your Movement Phase, while you have a ship to move.",
    "shooting": "In your Shooting Phase, while you can still fire or launch.",
    "enemy-shooting": "As the enemy's Shooting Phase begins, if their guns bear on you.",
}
_KINDS: Final = {"movement": "Movement", "shooting": "Shooting", "enemy-shooting": "Reaction"}
_NOUNS: Final = {"any": "ship", "capital-ship": "capital ship", "escort": "escort", "crippled": "crippled ship"}


def rules_text(card: Card) -> str:
    sentences: list[str] = []
    noun = _NOUNS[card.only] if card.subject == SHIP else "ordnance marker" if card.hostile else "torpedo salvo"
    near = f" within {card.range} cm of one of your ships" if card.range else ""
    who = "it"
    if card.whole_fleet:
        who = f"each enemy {noun}{near}" if card.hostile else f"each of your {noun}s"
    elif card.subject != PLAYER:
        chosen = f"an enemy {noun}{near}" if card.hostile else f"one of your {noun}s".replace("salvos", "salvoes")
        if card.target.endswith("-squadron"):
            chosen, who = f"{chosen}, with those in formation with it", "each"
        sentences.append(f"Choose {chosen}.")
    at_once = _phrases(card, False)
    if at_once:
        sentences.append(f"{who[0].upper()}{who[1:]} {at_once}.")
    if "guided-torpedoes" in card.amounts:
        sentences.append(f"{_duration(card)}, your torpedoes re-roll their misses.")
    elif card.lasting:
        sentences.append(f"{_duration(card)}, {who} {_phrases(card, True)}.")
    sentences += [f"{effect.words(card.amounts[effect.id])}." for effect in card.effects if effect.subject == PLAYER]
    return " ".join(sentences)


def face(deck: Deck, card: Card) -> CardFace:
    emblem: Any = "sabotage" if card.hostile and card.subject == SHIP else card.effects[0].emblem
    sections = [CardSection("Play", MOMENTS[card.when]), CardSection("Effect", rules_text(card))]
    return CardFace(card.id, card.name, _KINDS[card.when], emblem, card.background, sections, deck.name)


def _phrases(card: Card, lasting: bool) -> str:
    effects = [effect for effect in card.effects if effect.subject != PLAYER and effect.lasting == lasting]
    return listed([effect.words(card.amounts[effect.id]) for effect in effects])


def _duration(card: Card) -> str:
    if card.lasts == "round":
        return "Until the end of your next turn" if card.when == "enemy-shooting" else "Until your next turn"
    return "This turn" if card.lasts == "turn" else "For the rest of the battle"
