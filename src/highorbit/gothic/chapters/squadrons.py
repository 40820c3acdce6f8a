"""Squadrons."""

from highorbit.core.run import Run
from highorbit.gothic.battle import Battle
from highorbit.gothic.formation import halt
from highorbit.gothic.hooks import Module


class Squadrons(Module):
    def __init__(self) -> None:
        super().__init__("squadrons", "Squadrons", "")

    def before_end_of_phase(self, battle: Battle, run: Run) -> None:
        halt(battle)
