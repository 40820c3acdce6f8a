"""What kind of planetary defence a data sheet describes. A space hulk is only targeted as one, and is none of these."""

from typing import Final

from highorbit.gothic.profile import Profile

DEFENCE_FACTION: Final = "Planetary Defences"
SATELLITE: Final = "satellite"
GROUND_UNIT: Final = "ground-unit"
SYSTEM_BOUND: Final = "system-bound"


def is_planetary_defence(profile: Profile) -> bool:
    """An installation, or a vessel that cannot leave the system."""
    return is_stationary(profile) or SYSTEM_BOUND in profile.special


def is_stationary(profile: Profile) -> bool:
    """A satellite or a ground unit."""
    return profile.speed == 0.0 and profile.type == "defence"


def is_ground(profile: Profile) -> bool:
    return GROUND_UNIT in profile.special
