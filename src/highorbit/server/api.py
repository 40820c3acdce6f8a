"""What each of the API's operations does. It knows nothing of HTTP."""

from collections.abc import Callable
from dataclasses import dataclass

from highorbit import build_info
from highorbit.core.names import look_up, slug
from highorbit.core.schema.errors import BadInput
from highorbit.core.schema.messages import Event
from highorbit.gothic.positions import write_position
from highorbit.gothic.schema.cards import DeckSheet
from highorbit.gothic.schema.table import Preview
from highorbit.gothic.table.controls import STANDING_ORDERS
from highorbit.gothic.table.previews import preview
from highorbit.server.catalogue import catalogue
from highorbit.server.decks import decks_in_play, standard_decks, uploaded_deck
from highorbit.server.delegation import delegate
from highorbit.server.forces import attack_roll, fleet_report, forces
from highorbit.server.match import SPECTATOR, Match
from highorbit.server.matches import Matches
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
from highorbit.server.starting import exported, imported_match, new_match
from highorbit.server.storage import Store
from highorbit.server.tables import table


@dataclass(frozen=True)
class Download:
    file_name: str
    content: bytes


class Api:
    def __init__(self, store: Store) -> None:
        self.matches = Matches(store)

    def health(self) -> Health:
        return Health("ok", build_info.VERSION, build_info.compiled())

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
        with self.matches.reading(id) as match:
            return decks_in_play(match.game.view(SPECTATOR))

    def list_games(self) -> list[GameSummary]:
        return self.matches.store.summaries()

    def create_game(self, body: NewGame) -> GameSummary:
        return self.matches.add(new_match(body))

    def import_game(self, body: bytes) -> GameSummary:
        return self.matches.add(imported_match(body))

    def delete_game(self, id: str) -> None:
        self.matches.delete(id)

    def get_table(self, id: str, since: int = 0, seat: str | None = None, patches: bool = True) -> Table:
        with self.matches.reading(id) as match:
            if seat:
                match.check_seat(seat)
            return table(match, match.seat_to_show() if seat is None else seat, since, patches)

    def play(self, id: str, body: CommandRequest) -> Table:
        return self._act(id, body, lambda match: match.game.play(body.seat, body.command))

    def undo(self, id: str, body: SeatRequest) -> Table:
        # The game is back where the person chose. Playing on could only repeat what they have just taken back.
        return self._act(id, body, lambda match: match.game.undo(body.seat), play_on=False)

    def set_standing_order(self, id: str, body: StandingOrderRequest) -> Table:
        try:
            kind = look_up(body.kind, {order.kind: order.kind for order in STANDING_ORDERS}, "standing order")
        except BadInput as error:
            raise BadInput(f"kind: {error}") from None
        return self._act(id, body, lambda match: match.game.set_standing_order(body.seat, kind, body.threshold))

    def delegate(self, id: str, body: DelegateRequest) -> Table:
        return self._act(id, body, lambda match: delegate(match, body))

    def advance(self, id: str, body: AdvanceRequest) -> Table:
        with self.matches.changing(id) as match:
            seat = match.seat_to_show()
            held = match.game.events(seat)[: body.since]
            if match.running():
                match.play_on()
            return _news(match, seat, held)

    def preview(self, id: str, body: PreviewRequest) -> Preview:
        with self.matches.reading(id) as match:
            match.check_seat(body.seat)
            view = match.game.view(body.seat)
        return preview(view, body.seat, body.aim)

    def export_save(self, id: str) -> Download:
        with self.matches.reading(id) as match:
            return Download(f"{slug(match.name) or 'game'}.json", exported(match))

    def export_position(self, id: str) -> Download:
        with self.matches.reading(id) as match:
            # A position cannot hold half a command, so during a question it is the moment before.
            text = write_position(match.game.ruleset.view(match.game.state, SPECTATOR))
            return Download(f"{slug(match.name) or 'position'}.toml", text.encode())

    def _act(self, id: str, body: SeatRequest, action: Callable[[Match], None], play_on: bool = True) -> Table:
        with self.matches.changing(id) as match:
            match.check_seat(body.seat, body.version)
            held = match.game.events(body.seat)[: body.since]
            action(match)
            if play_on:
                match.play_on()
            return _news(match, body.seat, held)


def _news(match: Match, last: str, held: list[Event]) -> Table:
    """The table from the first event that the client lacks.

    Counting is not enough: an undo removes events, the re-run of a suspended command can replace its last one, and the
    next seat may have heard others.
    """
    seat = match.seat_to_show(last)
    since = 0
    for old, new in zip(held, match.game.events(seat), strict=False):
        if old is not new and old != new:
            break
        since += 1
    return table(match, seat, since)
