"""Squadrons."""

from highorbit.gothic.hooks import Module


class Squadrons(Module):
    def __init__(self) -> None:
        super().__init__("squadrons", "Squadrons", "")
