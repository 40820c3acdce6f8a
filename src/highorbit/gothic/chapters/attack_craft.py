"""Attack Craft."""

from highorbit.gothic.hooks import Module


class AttackCraft(Module):
    def __init__(self) -> None:
        super().__init__("attack-craft", "Attack Craft", "")
