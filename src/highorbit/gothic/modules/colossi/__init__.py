"""The Planet Killer, the Blackstone Fortress and the space hulk."""

from typing import Final

from highorbit.gothic.hooks import Module

MODULES: Final[list[Module]] = []
