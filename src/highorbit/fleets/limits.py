"""How many of each kind of ship a fleet list allows."""

from highorbit.gothic.profile import Profile
from highorbit.gothic.schema.fleet_lists import FleetList, ForEvery, Limit


def is_merchant(profile: Profile) -> bool:
    return profile.data.faction == "Merchant"


def matches(profile: Profile, labels: list[str]) -> bool:
    own = {"merchant" if is_merchant(profile) else profile.category, profile.name, *profile.options}
    return any(own.issuperset(label.split(" + ")) for label in labels)


def broken_limits(fleet_list: FleetList, ships: list[Profile]) -> list[str]:
    found = []
    for limit in fleet_list.limits:
        number = sum(matches(ship, limit.counts) for ship in ships)
        lifted = any(matches(ship, limit.unless) for ship in ships)
        if number and not lifted and (not limit.when or any(matches(ship, limit.when) for ship in ships)):
            allowed, reason = min(_allowances(limit, ships))
            if number > allowed:
                found.append(f"Too many {limit.what}: the fleet has {number} and may have {allowed} ({reason}).")
        if (ratio := limit.for_every) is not None and ratio.needs:
            needed = sum(matches(ship, ratio.counts) for ship in ships) // ratio.number * ratio.needs
            if number < needed:
                reason = f"{ratio.needs} for every {_every(ratio)}"
                found.append(f"Too few {limit.what}: the fleet has {number} and needs {needed} ({reason}).")
    total = sum(ship.points for ship in ships)
    for group, percent in fleet_list.most_percent.items():
        spent = sum(option.points for ship in ships for option in ship.fitted if option.group == group)
        if spent * 100 > total * percent:
            found.append(f"Too many {group}: they cost {spent} points, and may be {percent}% of the fleet's {total}.")
    return found


def _allowances(limit: Limit, ships: list[Profile]) -> list[tuple[int, str]]:
    """Each ceiling that the limit sets, with its reason."""
    others = [ship for ship in ships if not matches(ship, limit.counts)]
    found = [] if limit.most is None else [(limit.most, "the list's limit")]
    if (ratio := limit.for_every) is not None:
        earned = sum(matches(ship, ratio.counts) for ship in (ships if ratio.inclusive else others)) // ratio.number
        earned = max(earned * ratio.allows, int(ratio.inclusive))
        used = [ship.name for ship in others if matches(ship, limit.also_counts)]
        reason = f"{'one' if ratio.allows == 1 else ratio.allows} for every {_every(ratio)}"
        reason += "".join(f", less one for the {name}" for name in used)
        found.append((max(0, earned - len(used)), reason))
    if (rate := limit.per_points) is not None:
        points = sum(ship.points for ship in (others if rate.of_other_ships else ships))
        shares = -(-points // rate.points) if rate.or_part else points // rate.points
        reason = f"{rate.number} for every {rate.points:,} points"
        reason += " or part" * rate.or_part + " of other ships" * rate.of_other_ships
        found.append((shares * rate.number, reason))
    return found


def _every(ratio: ForEvery) -> str:
    return ratio.what if ratio.number == 1 and ratio.allows > 1 else f"{ratio.number} {ratio.what}"
