"""Ramming."""

from highorbit.gothic.hooks import Module


class Ramming(Module):
    def __init__(self) -> None:
        super().__init__("ramming", "Ramming", "")
