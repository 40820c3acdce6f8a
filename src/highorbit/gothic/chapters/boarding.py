"""Boarding Actions."""

from highorbit.gothic.hooks import Module


class Boarding(Module):
    def __init__(self) -> None:
        super().__init__("boarding", "Boarding Actions", "")
