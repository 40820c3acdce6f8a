"""The renown campaign as a kind of game."""

from msgspec.structs import replace

from highorbit.campaign.renown.bots import BOTS, make_bot
from highorbit.campaign.renown.commanders import battle_leadership
from highorbit.campaign.renown.figures import FIGURES
from highorbit.campaign.renown.maps import PRINTED_MAPS, find_map
from highorbit.campaign.renown.rules import RULES, new_campaign
from highorbit.campaign.renown.schema import MOST_SYSTEMS, Terms
from highorbit.campaign.renown.state import Campaign
from highorbit.campaign.schema import Engagement, Force
from highorbit.core.bot import Bot
from highorbit.core.documents import convert
from highorbit.core.game import Game
from highorbit.core.schema.messages import Option
from highorbit.gothic.registry import optional_rules
from highorbit.server.campaigns.founding import faction_choices, player_choices, terms_of
from highorbit.server.campaigns.kind import CampaignKind
from highorbit.server.campaigns.renown.registers import register_id
from highorbit.server.campaigns.renown.situation import situation
from highorbit.server.campaigns.schema import Blank, CampaignCard, NewCampaign, Situation
from highorbit.server.kinds import Heading
from highorbit.server.schema import Named

_SWITCHES = {
    "pick_scenarios": "The attacker may propose a scenario, for the defender to accept",
    "estimated": "Estimate the battles left to bots: much quicker, but with no replays",
}


class RenownKind(CampaignKind[Campaign]):
    ruleset = RULES
    bots = BOTS
    scored = True

    def make_bot(self, name: str, seed: int) -> Bot[Campaign]:
        return make_bot(name, seed)

    def stage(self, state: Campaign) -> int:
        return state.turn

    def heading(self, view: Campaign) -> Heading:
        return Heading("Renown", view.names, view.turn)

    def card(self) -> CampaignCard:
        factions = faction_choices()
        rules = [Named(rule.id, rule.name, rule.summary) for rule in optional_rules().values()]
        usual, usual_length = Terms(()), f"Leave it at 0 for {FIGURES.turns_per_player} games for each player."
        return CampaignCard(
            id=RULES.name(),
            name="Renown",
            summary=(
                f"The rulebook's campaign: one fleet each, of {FIGURES.fleet_points:,} points "
                f"({FIGURES.pirate_points:,} for Eldar and pirates), and one game a turn. "
                "The most renowned commander wins."
            ),
            seats=(2, 8),
            players=player_choices(BOTS),
            factions=factions,
            blanks=[
                Blank("map", "Map", "file", most=100_000, choices=[Named("", "Generated", ""), *_printed_maps()]),
                Blank("turn_limit", "Games", "number", 0, 200, hint=usual_length),
                Blank("systems_to_win", "Systems", "number", 0, MOST_SYSTEMS, hint="To win at once. 0 turns this off."),
                *(Blank(key, label, "switch") for key, label in _SWITCHES.items()),
                Blank("rules", "Battle rules", "several", choices=rules),
            ],
            terms={key: getattr(usual, key) for key in ("map", "turn_limit", "systems_to_win", "rules", *_SWITCHES)},
            own_fleets=True,
            loyal=[each.id for each in factions if FIGURES.factions[each.name].imperium],
        )

    def start(self, request: NewCampaign, secret: str) -> Game[Campaign]:
        return new_campaign(convert(terms_of(request, secret), Terms, "terms"))

    def engagements(self, state: Campaign) -> list[Engagement]:
        return list(state.engagements.values())

    def situation(self, game: Game[Campaign], seat: str, options: list[Option]) -> Situation:
        return situation(game, seat, options)

    def printed(self, view: Campaign, of: str) -> list[Force]:
        if of in view.engagements:
            return list(view.engagements[of].forces.values())
        return [
            Force(seat, name, tuple(replace(one, leadership=battle_leadership(view, one)) for one in view.fleet(seat)))
            for seat, name in view.names.items()
            if of == register_id(seat) and view.fleet(seat)
        ]


def _printed_maps() -> list[Named]:
    charts = {id: find_map(id) for id in PRINTED_MAPS}
    return [Named(id, chart.name, f"{len(chart.systems)} systems, as printed.") for id, chart in charts.items()]


RENOWN = RenownKind()
