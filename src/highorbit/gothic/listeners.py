"""For each hook that is called very often, the modules that override it. Few do, so most of these lists are empty."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from highorbit.core.overrides import overriding, unvouched

if TYPE_CHECKING:
    from highorbit.gothic.hooks import Module


class Listeners:
    def __init__(self, modules: list[Module]) -> None:
        self.offering = overriding(modules, "options", "commands")
        self.after_move = overriding(modules, "after_move")
        self.always_a_target = overriding(modules, "always_a_target")
        self.before_move = overriding(modules, "before_move")
        self.blocks_fire = overriding(modules, "blocks_fire")
        self.command_check = overriding(modules, "command_check")
        self.compulsion = overriding(modules, "compulsion")
        self.conceal = overriding(modules, "conceal")
        self.discards_highest = overriding(modules, "discards_highest")
        self.gravity_wells = overriding(modules, "gravity_wells")
        self.gunnery_shifts = overriding(modules, "gunnery_shifts")
        self.hazards = overriding(modules, "hazards")
        self.interrupts = overriding(modules, "interrupts")
        self.leadership_modifiers = overriding(modules, "leadership_modifiers")
        self.least_move = overriding(modules, "least_move")
        self.moves_again = overriding(modules, "moves_again")
        self.need_to_fire = overriding(modules, "need_to_fire")
        self.outlasts_failed_check = overriding(modules, "outlasts_failed_check")
        self.passes_every_test = overriding(modules, "passes_every_test")
        self.run_up = overriding(modules, "run_up")
        self.slowed_by_blast_markers = overriding(modules, "slowed_by_blast_markers")
        self.speed = overriding(modules, "speed")
        self.swerves = overriding(modules, "swerves")
        self.turn_limit = overriding(modules, "turn_limit")
        self.waives_command_check = overriding(modules, "waives_command_check")
        self.why_no_priority_test = overriding(modules, "why_no_priority_test")
        self.why_not_act = overriding(modules, "why_not_act")
        self.why_not_end_phase = overriding(modules, "why_not_end_phase")
        self.why_not_move_yet = overriding(modules, "why_not_move_yet")
        self.why_not_order = overriding(modules, "why_not_order")
        self.unvouched = unvouched(modules)
        self.foreign = any(not type(module).__module__.startswith("highorbit.") for module in modules)


@lru_cache
def listeners_among(modules: tuple[Module, ...]) -> Listeners:
    """Shared, as every game of a simulation has the same modules."""
    return Listeners(list(modules))
