"""Scenarios' special steps."""

from highorbit.bots.specialists.specialist import Specialist


class ScenarioSpecialist(Specialist):
    pass
