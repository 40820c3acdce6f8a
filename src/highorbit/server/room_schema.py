"""The bodies of the routes and the socket that bring people together at a game."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from highorbit.core.schema.messages import Name
from highorbit.server.company import Takeback
from highorbit.server.limits import MESSAGE_LENGTH, MOST_WATCHED
from highorbit.server.schema import GameSummary

GameId = Annotated[str, Meta(pattern=r"^[0-9a-f-]*$", max_length=32)]
Secret = Annotated[str, Meta(max_length=200)]


class Room(Struct):
    """A game's people, as the caller sees them. The caller holds `seats`, and others have links to those `invited`.

    When one of `versions` moves, that seat's table has news. When `undos` does, events that it holds may be void.
    """

    game: GameSummary
    seats: list[str]
    invited: list[str]
    shared: bool
    versions: dict[str, int]
    undos: int
    messages: int
    takeback: Takeback | None
    waited_for: list[str]
    dice_known: bool


class Tokens(Struct, forbid_unknown_fields=True):
    """The tokens that a browser holds, by game."""

    tokens: Annotated[dict[GameId, Secret], Meta(max_length=MOST_WATCHED)] = {}


class Hello(Tokens, forbid_unknown_fields=True):
    """What a browser sends on the socket, first and after any change. `at` is the game that it has in view."""

    key: Secret = ""
    at: GameId = ""


class Lobby(Struct):
    """`address` is where others reach a `public` server, if it knows. `rooms` are the caller's shared games."""

    host: bool
    public: bool
    address: str
    rooms: list[Room]


class News(Struct):
    """What the socket sends: the rooms that changed, and those that have closed to the caller."""

    rooms: list[Room]
    closed: list[str]


class InviteRequest(Struct, forbid_unknown_fields=True):
    """An empty `side` asks for the spectators' link."""

    side: Name


class Invitation(Struct):
    """The token is not kept, so it is shown only now."""

    token: str


class Attendance(Struct):
    """`stand_in` is the bot to offer for a seat."""

    seen: dict[str, datetime]
    here: list[str]
    stand_in: str


class Seated(Struct, forbid_unknown_fields=True):
    seat: Name


class Say(Seated, forbid_unknown_fields=True):
    text: Annotated[str, Meta(min_length=1, max_length=MESSAGE_LENGTH, pattern=r"^[^\x00-\x1f]*$")]


class Consent(Seated, forbid_unknown_fields=True):
    """`version` is that of the takeback. The seat that asked withdraws by not agreeing."""

    version: int
    agree: bool


class Patience(Seated, forbid_unknown_fields=True):
    wait: bool


class HandOver(Seated, forbid_unknown_fields=True):
    """`player` is a bot, or `person` to take the seat back."""

    player: Name


class Replacement(Struct, forbid_unknown_fields=True):
    side: Name
    player: Name
