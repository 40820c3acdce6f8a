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
    return profile.stationary


def is_ground(profile: Profile) -> bool:
    return GROUND_UNIT in profile.special


def largest_squadron(profile: Profile) -> int:
    return 1 if is_ground(profile) else 6 if profile.fragile else 4


def why_not_squadron(members: list[Profile]) -> str | None:
    """What is wrong with a squadron that has a planetary defence in it, as words to follow its name."""
    if len(members) < 2 or not any(is_planetary_defence(member) for member in members):
        return None
    if not all(is_planetary_defence(member) for member in members):
        return "mixes planetary defences with other ships"
    if any(is_ground(member) for member in members):
        return "has a ground unit, and only orbital defences form squadrons"
    if len({(member.stationary, member.fragile) for member in members}) > 1:
        return "mixes kinds of defence, but platforms, larger stations and vessels each keep to their own"
    most = largest_squadron(members[0])
    return f"has {len(members)} defences, and the most is {most}" if len(members) > most else None
