"""The API's operations on battles. They know nothing of HTTP."""

from highorbit.core.names import look_up, slug
from highorbit.core.schema.errors import BadInput
from highorbit.gothic.battle import Battle
from highorbit.gothic.positions import write_position
from highorbit.gothic.schema.cards import DeckSheet
from highorbit.gothic.schema.table import Preview
from highorbit.gothic.table.controls import STANDING_ORDERS
from highorbit.gothic.table.previews import preview
from highorbit.server.catalogue import catalogue
from highorbit.server.decks import decks_in_play, standard_decks, uploaded_deck
from highorbit.server.delegation import delegate
from highorbit.server.forces import attack_roll, fleet_report, forces
from highorbit.server.match import SPECTATOR
from highorbit.server.operations import GAME, TABLE_QUERY, Operation
from highorbit.server.playing import Playing
from highorbit.server.replies import Download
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
    NewGame,
    PreviewRequest,
    SeatRequest,
    StandingOrderRequest,
    Table,
)
from highorbit.server.starting import new_battle
from highorbit.server.tables import BATTLE

OPERATIONS = [
    Operation("GET", "/api/catalogue", "catalogue", "All that a new game can be made of", Catalogue, access="public"),
    Operation("POST", "/api/forces", "forces", "A scenario's default forces", Forces, ForcesRequest),
    Operation(
        "POST", "/api/fleets/check", "check_fleet", "A fleet's points, options and problems", FleetReport, FleetCheck
    ),
    Operation(
        "POST", "/api/attack-roll", "attack_roll", "Rolls for who attacks, and where", AttackRoll, AttackRollRequest
    ),
    Operation("GET", "/api/decks", "decks", "The standard decks of cards", list[DeckSheet], access="public"),
    Operation("POST", "/api/decks/check", "check_deck", "Reads a deck of advantage cards", DeckSheet, bytes),
    Operation("POST", "/api/games", "create_game", "Starts a game", GameSummary, NewGame),
    Operation("GET", GAME, "get_table", "A game as one seat sees it", Table, query=TABLE_QUERY, access="spectator"),
    Operation("POST", f"{GAME}/commands", "play", "Plays a command", Table, CommandRequest, access="seat"),
    Operation("POST", f"{GAME}/undo", "undo", "Takes back the seat's last command", Table, SeatRequest, access="seat"),
    Operation(
        "POST",
        f"{GAME}/standing-orders",
        "set_standing_order",
        "Sets a standing order",
        Table,
        StandingOrderRequest,
        access="seat",
    ),
    Operation(
        "POST",
        f"{GAME}/delegate",
        "delegate",
        "Has the computer play for the seat",
        Table,
        DelegateRequest,
        access="seat",
    ),
    Operation("POST", f"{GAME}/advance", "advance", "Lets the bots play on", Table, AdvanceRequest, access="spectator"),
    Operation(
        "POST",
        f"{GAME}/preview",
        "preview",
        "The legal command nearest to an aim",
        Preview,
        PreviewRequest,
        access="seat",
    ),
    Operation(
        "GET",
        f"{GAME}/decks",
        "game_decks",
        "The whole of each deck that a game uses",
        list[DeckSheet],
        access="spectator",
    ),
    Operation(
        "GET", f"{GAME}/position", "export_position", "Downloads this moment as a position", bytes, access="spectator"
    ),
]


class Api(Playing[Battle, Table]):
    kind = BATTLE

    def catalogue(self) -> Catalogue:
        return catalogue()

    def forces(self, body: ForcesRequest) -> Forces:
        return forces(body)

    def check_fleet(self, body: FleetCheck) -> FleetReport:
        return fleet_report(body)

    def attack_roll(self, body: AttackRollRequest) -> AttackRoll:
        return attack_roll(body)

    def decks(self) -> list[DeckSheet]:
        return standard_decks()

    def check_deck(self, body: bytes) -> DeckSheet:
        return uploaded_deck(body)

    def game_decks(self, id: str) -> list[DeckSheet]:
        with self.matches.reading(id, BATTLE) as match:
            return decks_in_play(match.game.view(SPECTATOR))

    def create_game(self, body: NewGame) -> GameSummary:
        return self.matches.add(new_battle(body))

    def set_standing_order(self, id: str, body: StandingOrderRequest) -> Table:
        try:
            kind = look_up(body.kind, {order.kind: order.kind for order in STANDING_ORDERS}, "standing order")
        except BadInput as error:
            raise BadInput(f"kind: {error}") from None
        return self.act(id, body, lambda match: match.game.set_standing_order(body.seat, kind, body.threshold))

    def delegate(self, id: str, body: DelegateRequest) -> Table:
        return self.act(id, body, lambda match: delegate(match, body))

    def preview(self, id: str, body: PreviewRequest) -> Preview:
        with self.matches.reading(id, BATTLE) as match:
            match.check_seat(body.seat)
            view = match.game.view(body.seat)
        return preview(view, body.seat, body.aim)

    def export_position(self, id: str) -> Download:
        with self.matches.reading(id, BATTLE) as match:
            # A position cannot hold half a command, so during a question it is the moment before.
            text = write_position(match.game.ruleset.view(match.game.state, SPECTATOR))
            return Download(f"{slug(match.name) or 'position'}.toml", text.encode())
