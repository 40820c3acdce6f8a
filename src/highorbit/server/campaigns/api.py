"""The API's operations on campaigns. They know nothing of HTTP."""

from typing import Any

from highorbit.core.names import look_up
from highorbit.core.schema.errors import BadInput, Refused
from highorbit.server.callers import caller
from highorbit.server.campaigns.conquest.kind import CONQUEST
from highorbit.server.campaigns.engagements import battle_id, fought, linked_battle, table_results
from highorbit.server.campaigns.kind import CampaignKind
from highorbit.server.campaigns.renown.kind import RENOWN
from highorbit.server.campaigns.schema import (
    CampaignCard,
    CampaignCommand,
    CampaignTable,
    EngagementRequest,
    NewCampaign,
    Prospect,
)
from highorbit.server.campaigns.sheets import force_sheets
from highorbit.server.company import SPECTATOR
from highorbit.server.errors import NotFound
from highorbit.server.fleet_schema import FleetSheets
from highorbit.server.kinds import Kind
from highorbit.server.match import Match, dice_secret, new_match, seated
from highorbit.server.matches import Matches
from highorbit.server.operations import Operation
from highorbit.server.playing import Playing
from highorbit.server.schema import AdvanceRequest, GameSummary, SeatRequest

CAMPAIGN_KINDS: list[CampaignKind[Any]] = [CONQUEST, RENOWN]
CAMPAIGN = "/api/campaigns/{id}"

OPERATIONS = [
    Operation("GET", "/api/campaign-kinds", "campaign_kinds", "What a new campaign can be", list[CampaignCard]),
    Operation("POST", "/api/campaigns", "create_campaign", "Starts a campaign", GameSummary, NewCampaign),
    Operation(
        "GET",
        CAMPAIGN,
        "get_campaign",
        "A campaign as one seat sees it",
        CampaignTable,
        query={"seat": str},
        access="spectator",
    ),
    Operation(
        "POST",
        f"{CAMPAIGN}/commands",
        "play_campaign",
        "Plays a command",
        CampaignTable,
        CampaignCommand,
        access="seat",
    ),
    Operation(
        "POST",
        f"{CAMPAIGN}/delegate",
        "delegate_campaign",
        "A bot drafts orders",
        CampaignTable,
        SeatRequest,
        access="seat",
    ),
    Operation(
        "POST",
        f"{CAMPAIGN}/advance",
        "advance_campaign",
        "Lets the bots play on",
        CampaignTable,
        AdvanceRequest,
        access="spectator",
    ),
    Operation(
        "POST", f"{CAMPAIGN}/forecast", "forecast", "The odds of an attack", Prospect, CampaignCommand, access="seat"
    ),
    Operation(
        "POST",
        f"{CAMPAIGN}/battles",
        "open_battle",
        "A battle's table or replay",
        GameSummary,
        EngagementRequest,
        access="seat",
    ),
    Operation(
        "GET",
        f"{CAMPAIGN}/sheets",
        "campaign_sheets",
        "The record sheets of a register, or of both forces in a battle",
        list[FleetSheets],
        query={"of": str},
        access="spectator",
    ),
]


class Campaigning(Playing[Any, CampaignTable]):
    """The campaigns of one ruleset."""

    kind: CampaignKind[Any]

    def __init__(self, matches: Matches, kind: CampaignKind[Any]) -> None:
        super().__init__(matches)
        self.kind = kind

    def catch_up(self, id: str) -> None:
        """Books the battles that have ended on the table.

        The end of a battle and its booking are two writes. Only this makes the second, before anything else is done
        with the campaign, and only for an engagement that is still open. So a crash neither loses nor repeats it.
        """
        with self.matches.reading(id, self.kind) as match:
            if not self._results(match):
                return
        with caller().aside(), self.matches.changing(id, self.kind) as match:
            for seat, result in self._results(match):
                match.game.play(seat, result)
            match.play_on()

    def _results(self, match: Match[Any]) -> list[Any]:
        return table_results(self.matches, match.id, self.kind.engagements(match.game.state))


class Campaigns:
    def __init__(self, matches: Matches) -> None:
        self.matches = matches

    def campaign_kinds(self) -> list[CampaignCard]:
        return [kind.card() for kind in CAMPAIGN_KINDS]

    def create_campaign(self, body: NewCampaign) -> GameSummary:
        try:
            kind = look_up(body.ruleset, {kind.ruleset.name(): kind for kind in CAMPAIGN_KINDS}, "campaign")
        except BadInput as error:
            raise BadInput(f"ruleset: {error}") from None
        game = kind.start(body, dice_secret() if body.seed is None else "")
        names = {seat: entrant.player for seat, entrant in zip(game.seats(), body.entrants, strict=True)}
        players = seated(kind, game, names, "entrants")
        match = new_match(kind, body.name.strip() or kind.card().name, players, game, body.seed)
        if match.people():
            match.play_on()
        return self.matches.add(match)

    def get_campaign(self, id: str, seat: str | None = None) -> CampaignTable:
        return self._playing(id).get_table(id, seat=seat)

    def play_campaign(self, id: str, body: CampaignCommand) -> CampaignTable:
        playing = self._playing(id)
        command = playing.kind.ruleset.read_command(body.command)
        return playing.act(id, body, lambda match: match.game.play(body.seat, command))

    def delegate_campaign(self, id: str, body: SeatRequest) -> CampaignTable:
        playing = self._playing(id)

        def draft(match: Match[Any]) -> None:
            view, options = match.game.view(body.seat), match.game.options(body.seat)
            if not options or not playing.kind.takes_advice(view, body.seat):
                raise Refused("Orders", "A bot drafts orders only for a side that has yet to write any.")
            match.game.play(body.seat, playing.kind.suggestion(view, body.seat, options, match.game.version(body.seat)))

        return playing.act(id, body, draft)

    def advance_campaign(self, id: str, body: AdvanceRequest) -> CampaignTable:
        return self._playing(id).advance(id, body)

    def forecast(self, id: str, body: CampaignCommand) -> Prospect:
        kind = self._playing(id).kind
        with self.matches.reading(id, kind) as match:
            match.check_seat(body.seat)
            view = match.game.view(body.seat)
        return kind.prospect(view, body.seat, kind.ruleset.read_command(body.command))

    def open_battle(self, id: str, body: EngagementRequest) -> GameSummary:
        kind = self._playing(id).kind
        with self.matches.reading(id, kind) as match:
            match.check_seat(body.seat)
            current = {each.id: each for each in kind.engagements(match.game.state) if body.seat in each.seats}
            engagement = (fought(match.game, body.seat) | current).get(body.engagement)
            if engagement is None:
                raise Refused("Battles", f"This side has no battle {body.engagement!r}.")
            try:
                battle: Match[Any]
                with self.matches.reading(battle_id(id, engagement.id)) as battle:
                    # One that was begun on the table and then left to the bots is not the battle that counted.
                    if engagement.way == "table" or not battle.people():
                        return battle.summary()
                replay = linked_battle(match, engagement)
                self.matches.delete(replay.id)
            except NotFound:
                replay = linked_battle(match, engagement)
            return self.matches.add(replay)

    def campaign_sheets(self, id: str, of: str = "") -> list[FleetSheets]:
        kind = self._playing(id).kind
        with self.matches.reading(id, kind) as match:
            view = match.game.view(SPECTATOR)
        return [force_sheets(force) for force in kind.printed(view, of)]

    def _playing(self, id: str) -> Campaigning:
        match: Match[Any]
        with self.matches.reading(id) as match:
            kind: Kind[Any, Any] = match.kind
        if not isinstance(kind, CampaignKind):
            raise NotFound
        playing = Campaigning(self.matches, kind)
        playing.catch_up(id)
        return playing
