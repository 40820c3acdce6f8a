"""Advantage cards as they are written and played, and any card as it is shown or printed."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from highorbit.core.schema.messages import Command, Name

MAX_CARDS = 200
MAX_DECK_BYTES = 200_000

CardMoment = Literal["movement", "shooting", "enemy-shooting"]
CardTarget = Literal[
    "none",
    "own-ship",
    "own-squadron",
    "own-fleet",
    "own-salvo",
    "enemy-ship",
    "enemy-squadron",
    "enemy-fleet",
    "enemy-ordnance",
]


class CardData(Struct, forbid_unknown_fields=True):
    """`effects` gives each effect's amount, or true. An enemy must be within `range` of a friendly ship, unless 0."""

    name: Annotated[str, Meta(pattern=r"^[^\x00-\x1f]*$", min_length=1, max_length=40)]
    when: CardMoment
    effects: Annotated[dict[str, Any], Meta(min_length=1, max_length=3)]
    background: Annotated[str, Meta(max_length=160)] = ""
    target: CardTarget = "none"
    only: Literal["any", "capital-ship", "escort", "crippled"] = "any"
    range: Annotated[int, Meta(ge=0, le=300)] = 0
    lasts: Literal["turn", "round", "battle"] = "turn"


class DeckData(Struct, forbid_unknown_fields=True):
    """The cards are read one by one, so that an error can name its card."""

    cards: Annotated[list[dict[str, Any]], Meta(min_length=1, max_length=MAX_CARDS)]
    name: Name = ""


class PlayCard(Command, tag="play-card"):
    card: str
    target: str = ""


class CardSection(Struct):
    label: str
    text: str


class CardFace(Struct):
    """Any card. `kind` is written above the `title`, `emblem` picks its art and colour, and `footer` names its deck."""

    id: str
    title: str
    kind: str
    emblem: Literal["helm", "guns", "shield", "ordnance", "command", "repair", "sabotage"]
    background: str
    sections: list[CardSection]
    footer: str


class DeckSheet(Struct):
    """A deck to read or print. `text` is that of a player's own deck, for `NewGame.deck`."""

    name: str
    cards: list[CardFace]
    text: str = ""
