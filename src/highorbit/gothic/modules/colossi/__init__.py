"""The Planet Killer, the Blackstone Fortress and the space hulk."""

from typing import Final

from highorbit.gothic.hooks import Module
from highorbit.gothic.modules.colossi.armageddon_gun import ArmageddonGun
from highorbit.gothic.modules.colossi.blackstone_fortress import BlackstoneFortress
from highorbit.gothic.modules.colossi.space_hulk import SpaceHulk

MODULES: Final[list[Module]] = [ArmageddonGun(), BlackstoneFortress(), SpaceHulk()]
