"""Special rules for boarding and hit-and-run attacks."""

from typing import Final

from highorbit.gothic.hooks import Module

MODULES: Final[list[Module]] = []
