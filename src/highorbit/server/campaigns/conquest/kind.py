"""The conquest campaign as a kind of game."""

from highorbit.campaign.conquest.bots.roster import BOTS, make_bot
from highorbit.campaign.conquest.charter import read_figures
from highorbit.campaign.conquest.commands import Plan
from highorbit.campaign.conquest.rules import RULES, new_campaign
from highorbit.campaign.conquest.schema import Terms
from highorbit.campaign.conquest.state import Campaign
from highorbit.campaign.schema import Engagement
from highorbit.core.bot import Bot
from highorbit.core.documents import convert
from highorbit.core.game import Game
from highorbit.core.schema.errors import Refused
from highorbit.core.schema.messages import Command, Option
from highorbit.gothic.modules.house_rules.logistic_support import LogisticSupport
from highorbit.gothic.registry import optional_rules
from highorbit.server.campaigns.conquest.prospects import prospect
from highorbit.server.campaigns.conquest.situation import situation
from highorbit.server.campaigns.founding import faction_choices, player_choices, terms_of
from highorbit.server.campaigns.kind import CampaignKind
from highorbit.server.campaigns.schema import Blank, CampaignCard, NewCampaign, Prospect, Situation
from highorbit.server.kinds import Heading
from highorbit.server.schema import Named

_SCOPES = [
    Named("system", "System", "One home planet each and D6 neutral ones. The quickest and bloodiest."),
    Named("segmentum", "Segmentum", "D4 home planets and D4 neutral ones for each player."),
    Named("galaxy", "Galaxy", "D6+1 home planets and D10 neutral ones for each player. A long war."),
]
_SWITCHES = {
    "defender_wins_ties": "Defenders win ties on the ground",
    "installation_kills_once": "A ground installation kills once in an assault, not in each round",
    "both_mines": "A planet may have both kinds of mine",
    "improve_any_planet": "Improvements can be built on any planet, not only on home planets",
    "self_destruct_rolls_each_hit": "A ship that self-destructs rolls for each hit left, and keeps the highest",
    "estimated": "Estimate the battles left to bots: much quicker, but with no replays",
}


class ConquestKind(CampaignKind[Campaign]):
    ruleset = RULES
    bots = BOTS

    def make_bot(self, name: str, seed: int) -> Bot[Campaign]:
        return make_bot(name, seed)

    def stage(self, state: Campaign) -> int:
        return state.turn

    def waits_in_secret(self, state: Campaign) -> bool:
        return state.phase in ("battles", "landings")

    def heading(self, view: Campaign) -> Heading:
        return Heading("Conquest", view.names, view.turn)

    def card(self) -> CampaignCard:
        # One is barred, and the others are in every battle.
        settled = (LogisticSupport().id, *read_figures({}).battle_rules)
        rules = [rule for rule in optional_rules().values() if rule.id not in settled]
        return CampaignCard(
            id=RULES.name(),
            name="Conquest",
            summary="Build an economy and a navy, and take the other players' home planets.",
            seats=(2, 8),
            players=player_choices(BOTS),
            factions=faction_choices(),
            blanks=[
                Blank("scope", "Scope", "choice", choices=_SCOPES),
                Blank("turn_limit", "Turn limit", "number", 1, 1000),
                *(Blank(key, label, "switch") for key, label in _SWITCHES.items()),
                Blank("rules", "Battle rules", "several", choices=[Named(r.id, r.name, r.summary) for r in rules]),
            ],
            terms={"scope": "system", "turn_limit": 20, "rules": [], **dict.fromkeys(_SWITCHES, False)},
        )

    def start(self, request: NewCampaign, secret: str) -> Game[Campaign]:
        return new_campaign(convert(terms_of(request, secret), Terms, "terms"))

    def engagements(self, state: Campaign) -> list[Engagement]:
        return list(state.engagements.values())

    def situation(self, game: Game[Campaign], seat: str, options: list[Option]) -> Situation:
        return situation(game, seat, options)

    def prospect(self, view: Campaign, seat: str, command: Command) -> Prospect:
        return prospect(view, seat, command)

    def takes_advice(self, view: Campaign, seat: str) -> bool:
        return view.phase in ("muster", "orders") and not view.orders.get(seat)

    def suggestion(self, view: Campaign, seat: str, options: list[Option], bot_seed: int) -> Command:
        command = make_bot("governor", bot_seed).decide(view, seat, options)
        if not isinstance(command, Plan):
            raise Refused("Orders", "The governor would give no orders in this turn.")
        return command


CONQUEST = ConquestKind()
