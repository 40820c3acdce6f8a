"""Celestial phenomena and low orbit."""

from highorbit.bots.specialists.specialist import Specialist


class BattlefieldSpecialist(Specialist):
    pass
