"""Weapons that are aimed at a point."""

from highorbit.bots.specialists.specialist import Specialist


class TemplatesSpecialist(Specialist):
    pass
