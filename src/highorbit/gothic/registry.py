"""Finds scenarios and modules by name. Other packages add theirs through the entry point group `highorbit.rules`."""

from functools import cache
from importlib.metadata import entry_points
from typing import Final

from highorbit.core.names import look_up
from highorbit.gothic.chapters.attack_craft import AttackCraft
from highorbit.gothic.chapters.battlefield import Battlefield
from highorbit.gothic.chapters.boarding import Boarding
from highorbit.gothic.chapters.disengaging import Disengaging
from highorbit.gothic.chapters.nova_cannon import NovaCannon
from highorbit.gothic.chapters.ramming import Ramming
from highorbit.gothic.chapters.squadrons import Squadrons
from highorbit.gothic.chapters.teleporting import Teleporting
from highorbit.gothic.fortifying.rule import Fortifying
from highorbit.gothic.hooks import Module, Scenario
from highorbit.gothic.modules import boarders, colossi, dark_eldar, eldar, fleet_rules, house_rules, orks
from highorbit.gothic.modules.advantage_cards.rule import AdvantageCards
from highorbit.gothic.modules.defences.roster import DEFENCE_MODULES
from highorbit.gothic.modules.engines import ImprovedThrusters, Ponderous
from highorbit.gothic.modules.mines.minelayer import Minelayer
from highorbit.gothic.modules.mines.rule import Mines
from highorbit.gothic.modules.refits.roster import REFIT_MODULES
from highorbit.gothic.modules.service_record import ServiceRecord
from highorbit.gothic.modules.special_torpedoes import SpecialTorpedoes
from highorbit.gothic.modules.star_fort.rule import StarFort
from highorbit.gothic.modules.sub_plots.rule import SubPlots
from highorbit.gothic.modules.tyranids.roster import TYRANID_MODULES
from highorbit.gothic.scenarios.campaign_battle import CampaignBattle
from highorbit.gothic.scenarios.roster import SCENARIOS

CHAPTERS: Final[list[Module]] = [
    Battlefield(),
    Fortifying(),
    Squadrons(),
    Ramming(),
    Boarding(),
    Teleporting(),
    Disengaging(),
    NovaCannon(),
    AttackCraft(),
    Mines(),
]
OPTIONAL_RULES: Final[list[Module]] = [SubPlots(), *house_rules.MODULES, AdvantageCards()]
SPECIAL_RULES: Final[dict[str, Module]] = {
    module.id: module
    for module in (
        ImprovedThrusters(),
        Ponderous(),
        StarFort(),
        Minelayer(),
        SpecialTorpedoes(),
        *fleet_rules.MODULES,
        *boarders.MODULES,
        *eldar.MODULES,
        *dark_eldar.MODULES,
        *colossi.MODULES,
        *orks.MODULES,
        *DEFENCE_MODULES,
        *TYRANID_MODULES,
        *REFIT_MODULES,
    )
}
# Only a campaign has a use for these, so they are not offered.
_CAMPAIGN_SCENARIOS: Final[dict[str, Scenario]] = {"campaign-battle": CampaignBattle()}
_CAMPAIGN_RULES: Final[dict[str, Module]] = {"service-record": ServiceRecord()}
# A position without a scenario is a question about the rules, so it never ends.
NO_SCENARIO: Final = Scenario("", "Position", "", "", 0, 0)


@cache
def _added() -> list[Module]:
    return [entry.load()() for entry in sorted(entry_points(group="highorbit.rules"), key=lambda entry: entry.name)]


@cache
def scenarios() -> dict[str, Scenario]:
    modules = [*SCENARIOS, *_added()]
    return {module.id: module for module in modules if isinstance(module, Scenario)}


@cache
def optional_rules() -> dict[str, Module]:
    return {module.id: module for module in [*OPTIONAL_RULES, *_added()] if not isinstance(module, Scenario)}


def find_scenario(name: str) -> Scenario:
    return _CAMPAIGN_SCENARIOS.get(name) or look_up(name, scenarios(), "scenario")


def find_rule(name: str) -> Module:
    return _CAMPAIGN_RULES.get(name) or look_up(name, optional_rules(), "rule")


def find_special_rule(name: str) -> Module:
    return SPECIAL_RULES.get(name) or look_up(name, {**SPECIAL_RULES, **optional_rules()}, "special rule")
