"""The optional rule: deals the cards, offers those that can be played, and opens the one window for reactions."""

from typing import Final

from highorbit.core.names import slug
from highorbit.core.run import Run
from highorbit.core.schema.errors import BadInput, Refused
from highorbit.core.schema.messages import Ban, Choice, Command, Option, Question, Ready
from highorbit.gothic.battle import SIDES, Battle, other_side
from highorbit.gothic.modules.advantage_cards import hands
from highorbit.gothic.modules.advantage_cards.aiming import NO_USE, REACTION, is_moment, not_now, targets, under_fire
from highorbit.gothic.modules.advantage_cards.deck import RULE, TITLE, Card, deck_of
from highorbit.gothic.modules.advantage_cards.influence import Influence
from highorbit.gothic.modules.advantage_cards.playing import play_card, wear_off
from highorbit.gothic.schema.cards import PlayCard

QUESTION: Final = "card"
PASS: Final = "pass"
KEEP_PASSING: Final = "keep-passing"
# There are two, since a question with a single choice is never put, and that would betray a hand with nothing to play.
_PASSES: Final = [Choice(PASS, "Pass"), Choice(KEEP_PASSING, "Pass until my hand changes")]


class AdvantageCards(Influence):
    def __init__(self) -> None:
        super().__init__(RULE, "Advantage cards", "Each side has a secret hand of cards, to spend on small favours.")
        self.choices = hands.CHOICES

    def fleets_chosen(self, battle: Battle, run: Run) -> None:
        # A bad deck is refused now, even if nothing is drawn from it until the first turn.
        deck_of(battle)
        hands.deal(battle, run)

    def resume(self, battle: Battle, run: Run) -> None:
        for side in SIDES:
            hands.refill(battle, run, side)

    def check(self, battle: Battle) -> None:
        hands.check_hands(battle)
        known = deck_of(battle).by_note
        for ship in battle.ships:
            for key, left in ship.notes.items():
                if key.startswith(("card-a-", "card-b-")) and (key not in known or left not in (0, 1, 2)):
                    raise BadInput(f"ships[{ship.id}].notes.{key}: it must name a card that lasts, and be 0, 1 or 2")

    def start_of_phase(self, battle: Battle, run: Run) -> None:
        if battle.phase == "movement" and hands.draws_each_turn(battle):
            hands.draw(battle, run, battle.side, 1)
        elif battle.phase == "shooting":
            _offer_reactions(battle, run, other_side(battle.side))

    def end_of_phase(self, battle: Battle, run: Run) -> None:
        if battle.phase == "end":
            wear_off(battle)

    def options(self, battle: Battle, side: str) -> list[Option]:
        cards = [card for card in hands.hand(battle, side) if card.when == battle.phase]
        if not cards or not is_moment(battle, side, battle.phase):
            return []
        return [Ready(PlayCard(card.id, target)) for card in cards for target in targets(battle, side, card)]

    def handle(self, battle: Battle, run: Run, side: str, command: Command) -> bool:
        if not isinstance(command, PlayCard):
            return False
        card = next((each for each in hands.hand(battle, side) if each.id == slug(command.card)), None)
        if card is None:
            raise Refused(TITLE, "That card is not in your hand.")
        ban = _why_not_play(battle, side, card, command.target)
        if ban is not None:
            raise Refused(ban.rule, ban.reason)
        play_card(battle, run, side, card, command.target)
        return True


def reaction_of(choice: str) -> tuple[str, str]:
    """The card and the target that an answer stands for."""
    card, _, target = choice.partition(" ")
    return card.removeprefix("play-"), target


def _why_not_play(battle: Battle, side: str, card: Card, target: str) -> Ban | None:
    if not is_moment(battle, side, card.when):
        return not_now(card)
    ids = targets(battle, side, card)
    if target in ids:
        return None
    if not ids:
        return NO_USE
    return Ban(
        TITLE, f"{card.name} takes no target." if ids == [""] else f"The target must be one of {', '.join(ids)}."
    )


def _offer_reactions(battle: Battle, run: Run, side: str) -> None:
    """Whether it asks, and in what words, depends only on what both sides know."""
    while hands.held(battle, side) and hands.PASSING[side] not in battle.notes and under_fire(battle, side):
        choices = [
            Choice(f"play-{card.id} {id}".strip(), f"{card.name}: {battle.piece(id).name}" if id else card.name)
            for card in hands.hand(battle, side)
            if card.when == REACTION
            for id in targets(battle, side, card)
        ]
        text = f"{battle.fleet_name(battle.side)} is about to open fire. Play a card?"
        answer = run.ask(Question(side, QUESTION, "", text, _PASSES + choices, PASS, PASS))
        if answer == PASS:
            return
        if answer == KEEP_PASSING:
            battle.note(hands.PASSING[side], True)
        else:
            id, target = reaction_of(answer)
            play_card(battle, run, side, deck_of(battle).cards[id], target)
