"""Teleport Attacks."""

from highorbit.gothic.hooks import Module


class Teleporting(Module):
    def __init__(self) -> None:
        super().__init__("teleporting", "Teleport Attacks", "")
