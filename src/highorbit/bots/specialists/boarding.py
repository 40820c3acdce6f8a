"""Ramming, boarding, teleport attacks and disengaging."""

from highorbit.bots.specialists.specialist import Specialist


class BoardingSpecialist(Specialist):
    pass
