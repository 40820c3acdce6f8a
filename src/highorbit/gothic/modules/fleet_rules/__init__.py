"""Special rules of classes, crews and commanders."""

from typing import Final

from highorbit.gothic.hooks import Module

MODULES: Final[list[Module]] = []
