"""Setting up celestial phenomena, method 3: the fleets bid for the battlezone in secret."""

from typing import Final

from highorbit.core.run import Run
from highorbit.core.schema.messages import Choice, Question
from highorbit.gothic.battle import SIDES, Battle, other_side
from highorbit.gothic.fleet_lists import attack_rating, fleet_lists
from highorbit.gothic.terrain.generate import BATTLEZONES, CONTESTED, GENERATORS, contest_battlezone, fill_battlezone

_HIGHEST: Final = BATTLEZONES[-1]


def is_undecided(battle: Battle) -> bool:
    return battle.phase == "deployment" and CONTESTED in battle.notes


def hold_contest(battle: Battle, run: Run) -> None:
    """Both sides are asked within one command, so neither choice is in the state or the log until both are made."""
    ratings = {side: _rating(battle, side) for side in SIDES}
    choices = {side: _ask(run, side, ratings) for side in SIDES}
    battle.note(CONTESTED, None)
    fill_battlezone(battle, run, contest_battlezone(run, ratings, choices))


def _rating(battle: Battle, side: str) -> int:
    listed = [fleet_list.faction for fleet_list in fleet_lists()]
    factions = [ship.profile.data.faction for ship in battle.ships if ship.side == side]
    return attack_rating(next((faction for faction in factions if faction in listed), ""))


def _ask(run: Run, side: str, ratings: dict[str, int]) -> str:
    choices = [
        Choice(id, f"{GENERATORS[id].name.capitalize()}: bid {ratings[side] + number}")
        for number, id in enumerate(BATTLEZONES, 1)
    ]
    text = (
        f"Choose a battlezone in secret. The higher bid has its way: its number plus your attack rating of "
        f"{ratings[side]}, against the enemy's {ratings[other_side(side)]}."
    )
    return run.ask(Question(side, "battlezone", "", text, choices, _HIGHEST, _HIGHEST))
