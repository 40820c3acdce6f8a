"""The Battlefield."""

from highorbit.gothic.hooks import Module


class Battlefield(Module):
    def __init__(self) -> None:
        super().__init__("battlefield", "The Battlefield", "")
