"""Squadrons and re-rolls."""

from highorbit.bots.specialists.specialist import Specialist


class SquadronsSpecialist(Specialist):
    pass
