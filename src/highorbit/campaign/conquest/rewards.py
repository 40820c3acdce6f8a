"""The reward for taking a prize: two points of leadership, or a crew skill."""

from highorbit.campaign.aftermath import CAPTORS_RANKS, captors
from highorbit.campaign.conquest.state import Campaign
from highorbit.campaign.register import fitted, profile_of, promoted, with_deed
from highorbit.campaign.renown.crews import tables_for
from highorbit.campaign.renown.fitting import OPTIONS
from highorbit.campaign.schema import Deed, Outcome, Vessel
from highorbit.core.run import Run
from highorbit.core.schema.messages import Choice, Question


def reward_captors(state: Campaign, run: Run, outcome: Outcome) -> None:
    """A class with a fixed leadership has no crew to season."""
    for ship in captors(state.ships, outcome):
        if not profile_of(ship).leadership:
            _reward(state, run, ship)


def _reward(state: Campaign, run: Run, ship: Vessel) -> None:
    better = promoted(ship, state.turn, CAPTORS_RANKS)
    table = tables_for(ship).get("skill", [])
    skilled = {skill: each for skill in table if (each := fitted(ship, [skill])) is not None}
    choices = [Choice("leadership", f"Leadership {better.leadership}")] * (better.leadership > ship.leadership)
    choices += [Choice("skill", "Roll for a crew skill")] * bool(skilled)
    if not choices:
        return
    text = f"{ship.name} (leadership {ship.leadership}) has taken a prize. Choose its reward."
    advice = choices[0 if better.leadership == ship.leadership + CAPTORS_RANKS else -1].id
    gain = f"has leadership {better.leadership}"
    if run.ask(Question(ship.owner, "reward", ship.id, text, choices, choices[0].id, advice)) == "skill":
        skill = ""
        while skill not in skilled:
            skill = table[run.total("crew-skill", 1) - 1]
        better = with_deed(skilled[skill], Deed(state.turn, "promotion", OPTIONS[skill].name))
        gain = f"gains a skill: {OPTIONS[skill].name}"
    state.ships[ship.id] = better
    run.tell("experience", f"{ship.name} has taken a prize, and {gain}.", ship.owner, ship.id, audience=[ship.owner])
