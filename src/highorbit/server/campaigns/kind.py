"""What a ruleset supplies to be played on the campaign screen."""

from typing import TypeVar

from highorbit.campaign.reports import turn_reports
from highorbit.campaign.schema import Engagement, Force
from highorbit.core.game import Game
from highorbit.core.schema.errors import Refused
from highorbit.core.schema.messages import Command, Option
from highorbit.server.campaigns.engagements import engagement_card, fought
from highorbit.server.campaigns.schema import CampaignCard, CampaignTable, Dispatch, NewCampaign, Prospect, Situation
from highorbit.server.kinds import Kind
from highorbit.server.match import Match

S = TypeVar("S")


class CampaignKind(Kind[S, CampaignTable]):
    """Its state is dumped with its engagements under `engagements`, and a `battle` event's actor is one's id."""

    stand_in = "governor"
    has_children = True
    # Whether a battle's victory points count in the campaign.
    scored = False

    def card(self) -> CampaignCard:
        raise NotImplementedError

    def start(self, request: NewCampaign, secret: str) -> Game[S]:
        raise NotImplementedError

    def engagements(self, state: S) -> list[Engagement]:
        raise NotImplementedError

    def situation(self, game: Game[S], seat: str, options: list[Option]) -> Situation:
        raise NotImplementedError

    def prospect(self, view: S, seat: str, command: Command) -> Prospect:
        """Raises Refused if the command cannot be given."""
        raise Refused("Forecasts", "This campaign has none.")

    def suggestion(self, view: S, seat: str, options: list[Option], bot_seed: int) -> Command:
        """What the ruleset's best bot would order. Only asked if `takes_advice`."""
        raise NotImplementedError

    def printed(self, view: S, of: str) -> list[Force]:
        """The ships of a register or of a battle, by its id, if anybody may print them from the public view."""
        return []

    def takes_advice(self, view: S, seat: str) -> bool:
        return False

    def table(self, match: Match[S], seat: str, since: int, patches: bool = True) -> CampaignTable:
        """Always whole, so `since` and `patches` make no difference."""
        game = match.game
        view, question = game.view(seat), game.question
        options = game.options(seat) if question is None else []
        watchable = {id for id, each in fought(game, seat).items() if each.way in ("table", "bots")}
        reports = [
            Dispatch(
                report.turn,
                report.events,
                [event.actor for event in report.events if event.kind == "battle" and event.actor in watchable],
            )
            for report in turn_reports(game.events(seat))
        ]
        return CampaignTable(
            id=match.id,
            name=match.name,
            players=match.players,
            seat=seat,
            version=game.version(seat),
            waiting=[each for each in game.waiting() if each == seat or not self.waits_in_secret(view)],
            running=match.running(),
            situation=self.situation(game, seat, options),
            engagements=[
                engagement_card(each, seat, options, self.scored) for each in self.engagements(view) if not each.settled
            ],
            reports=reports,
            question=question if question is not None and question.seat == seat else None,
            may_delegate=bool(options) and self.takes_advice(view, seat),
            result=game.result,
        )
