"""Advantage cards: what each side has played, what is in effect, and a seat's own hand."""

from highorbit.core.schema.messages import Answer, Ban, Question
from highorbit.gothic.battle import SIDES, Battle
from highorbit.gothic.modules.advantage_cards import hands
from highorbit.gothic.modules.advantage_cards.aiming import NO_USE, REACTION, is_moment, not_now, targets
from highorbit.gothic.modules.advantage_cards.deck import RULE, Card, Deck, deck_of
from highorbit.gothic.modules.advantage_cards.playing import in_effect
from highorbit.gothic.modules.advantage_cards.rule import QUESTION, reaction_of
from highorbit.gothic.modules.advantage_cards.wording import face
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.cards import DeckSheet, PlayCard
from highorbit.gothic.schema.table import Action, Board, HandCard, PlayedCard, SideCards
from highorbit.gothic.table.panels.panel import Panel


class AdvantageCardsPanel(Panel):
    def draw(self, view: Battle, board: Board) -> None:
        if RULE not in view.setting.rules:
            return
        deck = deck_of(view)
        for side in SIDES:
            played = [deck.cards[id] for id in hands.pile(view, hands.PLAYED[side])]
            board.cards[side] = SideCards(
                hands.held(view, side),
                hands.left_to_draw(view, side),
                [PlayedCard(face(deck, card), _bearers(view, side, card)) for card in played],
            )
        for ship in view.ships:
            if ship.active:
                board.ships[ship.id].badges += [card.name for card in in_effect(view, ship)]


def hand(view: Battle, seat: str, question: Question | None, waiting: list[str]) -> list[HandCard]:
    if RULE not in view.setting.rules or seat not in SIDES:
        return []
    moment = ""
    if seat in waiting and question is not None:
        moment = REACTION if question.kind == QUESTION else ""
    elif seat in waiting and view.interruption() is None and is_moment(view, seat, view.phase):
        moment = view.phase
    cards = []
    for card in hands.hand(view, seat):
        plays = _plays(view, seat, card, question) if card.when == moment else []
        ban: Ban | None = None if plays else NO_USE if card.when == moment else not_now(card)
        cards.append(HandCard(face(deck_of(view), card), plays, ban))
    return cards


def sheet(deck: Deck, text: str = "") -> DeckSheet:
    return DeckSheet(deck.name, [face(deck, card) for card in deck.cards.values()], text)


def _bearers(view: Battle, side: str, card: Card) -> list[str]:
    return [ship.id for ship in view.ships if ship.active and card.note(side) in ship.notes]


def _plays(view: Battle, seat: str, card: Card, question: Question | None) -> list[Action]:
    if question is None:
        return [Action(_label(view, id), PlayCard(card.id, id), subject=id) for id in targets(view, seat, card)]
    answers = [(choice.id, *reaction_of(choice.id)) for choice in question.choices if choice.id.startswith("play-")]
    return [Action(_label(view, id), Answer(answer), subject=id) for answer, played, id in answers if played == card.id]


def _label(view: Battle, id: str) -> str:
    if not id:
        return "Play this card"
    piece = view.piece(id)
    return piece.name if isinstance(piece, Ship) else piece.name.capitalize()
