"""Decks of cards, to be read and printed."""

from highorbit.gothic.battle import Battle
from highorbit.gothic.modules.advantage_cards.deck import RULE, STANDARD, deck_of, deck_text, own_deck
from highorbit.gothic.schema.cards import DeckSheet
from highorbit.gothic.table.panels.advantage_cards import sheet
from highorbit.gothic.table.panels.invasion import mission_decks


def standard_decks() -> list[DeckSheet]:
    return [sheet(STANDARD), *mission_decks()]


def uploaded_deck(data: bytes) -> DeckSheet:
    text = deck_text(data)
    return sheet(own_deck(text), text)


def decks_in_play(view: Battle) -> list[DeckSheet]:
    advantages = [sheet(deck_of(view))] if RULE in view.setting.rules else []
    return advantages + (mission_decks() if view.setting.scenario.id == "invasion" else [])
