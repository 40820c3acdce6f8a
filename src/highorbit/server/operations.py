"""The API's routes. The application and its OpenAPI document are both made from this table."""

from dataclasses import dataclass, field
from typing import Any

from highorbit.core.schema.record import Count
from highorbit.gothic.schema.cards import DeckSheet
from highorbit.gothic.schema.table import Preview
from highorbit.server.schema import (
    AdvanceRequest,
    AttackRoll,
    AttackRollRequest,
    Catalogue,
    CommandRequest,
    DelegateRequest,
    FleetCheck,
    FleetReport,
    Forces,
    ForcesRequest,
    GameSummary,
    Health,
    NewGame,
    PreviewRequest,
    SeatRequest,
    StandingOrderRequest,
    Table,
)


@dataclass(frozen=True)
class Operation:
    """`name` is that of the handler. A `body` or `reply` of `bytes` is a file, and None is no body at all."""

    method: str
    path: str
    name: str
    summary: str
    reply: Any
    body: Any = None
    query: dict[str, Any] = field(default_factory=dict)


_GAME = "/api/games/{id}"

OPERATIONS = [
    Operation("GET", "/api/health", "health", "The server's version", Health),
    Operation("GET", "/api/catalogue", "catalogue", "All that a new game can be made of", Catalogue),
    Operation("POST", "/api/forces", "forces", "A scenario's default forces", Forces, ForcesRequest),
    Operation(
        "POST", "/api/fleets/check", "check_fleet", "A fleet's points, options and problems", FleetReport, FleetCheck
    ),
    Operation(
        "POST", "/api/attack-roll", "attack_roll", "Rolls for who attacks, and where", AttackRoll, AttackRollRequest
    ),
    Operation("GET", "/api/decks", "decks", "The standard decks of cards", list[DeckSheet]),
    Operation("POST", "/api/decks/check", "check_deck", "Reads a deck of advantage cards", DeckSheet, bytes),
    Operation("GET", "/api/games", "list_games", "The stored games, latest first", list[GameSummary]),
    Operation("POST", "/api/games", "create_game", "Starts a game", GameSummary, NewGame),
    Operation("POST", "/api/games/import", "import_game", "Opens a saved game or a position", GameSummary, bytes),
    Operation("DELETE", _GAME, "delete_game", "Deletes a game", None),
    Operation(
        "GET",
        _GAME,
        "get_table",
        "A game as one seat sees it",
        Table,
        query={"since": Count, "seat": str, "patches": bool},
    ),
    Operation("POST", f"{_GAME}/commands", "play", "Plays a command", Table, CommandRequest),
    Operation("POST", f"{_GAME}/undo", "undo", "Takes back the seat's last command", Table, SeatRequest),
    Operation(
        "POST", f"{_GAME}/standing-orders", "set_standing_order", "Sets a standing order", Table, StandingOrderRequest
    ),
    Operation("POST", f"{_GAME}/delegate", "delegate", "Has the computer play for the seat", Table, DelegateRequest),
    Operation("POST", f"{_GAME}/advance", "advance", "Lets the bots play on", Table, AdvanceRequest),
    Operation("POST", f"{_GAME}/preview", "preview", "The legal command nearest to an aim", Preview, PreviewRequest),
    Operation("GET", f"{_GAME}/decks", "game_decks", "The whole of each deck that a game uses", list[DeckSheet]),
    Operation("GET", f"{_GAME}/save", "export_save", "Downloads the saved game", bytes),
    Operation("GET", f"{_GAME}/position", "export_position", "Downloads this moment as a position", bytes),
]
