"""The forces that a scenario gets when the players bring none."""

from typing import Final

from highorbit.core.schema.errors import BadInput
from highorbit.gothic.registry import find_scenario
from highorbit.gothic.schema.setup import Fleet, FleetShip
from highorbit.gothic.schema.terms import Side

_FORCES: Final = {
    "cruiser-clash": (["Lunar", "Lunar", "Gothic", "Tyrant"], ["Murder", "Murder", "Carnage", "Slaughter"]),
    "skirmish": (
        ["Retribution", "Lunar", "Dauntless", "Sword", "Sword", "Cobra", "Cobra"],
        ["Desolator", "Inferno", "Slaughter", "Iconoclast", "Iconoclast", "Iconoclast", "Iconoclast"],
    ),
}


def default_fleets(scenario_id: str) -> dict[Side, Fleet]:
    scenario = find_scenario(scenario_id)
    if scenario.id not in _FORCES:
        raise BadInput(f"fleets: {scenario.name} has no default forces, so both must be given")
    first, second = (Fleet([FleetShip(name) for name in names]) for names in _FORCES[scenario.id])
    return {"a": first, "b": second}
