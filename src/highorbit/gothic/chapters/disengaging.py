"""Disengaging from Combat."""

from highorbit.gothic.hooks import Module


class Disengaging(Module):
    def __init__(self) -> None:
        super().__init__("disengaging", "Disengaging from Combat", "")
