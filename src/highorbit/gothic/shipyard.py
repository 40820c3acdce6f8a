"""Fits options to a class's data sheet."""

from msgspec.structs import replace

from highorbit.core.names import look_up, slug
from highorbit.core.schema.errors import BadInput
from highorbit.gothic.craft import CRAFT
from highorbit.gothic.profile import Profile
from highorbit.gothic.schema.setup import ClassData, CommanderData, OptionData, WeaponChange, WeaponData


class Shipyard:
    """Classes and the `common` options that any of them may ask for. A save holds both, so it outlives the data."""

    def __init__(self, classes: list[ClassData], common: list[OptionData]) -> None:
        self.classes: dict[str, ClassData] = {data.name: data for data in classes}
        self.common = common
        self._built: dict[tuple[str, tuple[str, ...]], Profile] = {}

    def profile(self, ship_class: str, options: tuple[str, ...] = ()) -> Profile:
        """Options may be named in any order. Raises BadInput if the class cannot take them together."""
        profile = self._built.get((ship_class, options))
        if profile is None:
            data = self.classes[ship_class]
            known = data.options + self.common if options else []
            ids = [find_option(name, known, f"{data.name} option").id for name in options]
            chosen = [option for option in known if option.id in ids]
            price = percent = 0
            for option in chosen:
                twice = ids.count(option.id) > 1
                problem = f"{option.name} is given twice" if twice else _why_not(data, option, chosen)
                if problem is not None:
                    raise BadInput(problem)
                data = _fitted(data, option, _leads_fleet(chosen))
                if option.surcharge_percent:
                    price = price if percent else data.points
                    paid = _share(price, percent)
                    percent += option.surcharge_percent * (2 if data.faction in option.double_for else 1)
                    data = replace(data, points=data.points + _share(price, percent) - paid)
            profile = Profile(data, chosen)
            # Only this one spelling is kept, so that odd input cannot fill the memory.
            self._built[ship_class, profile.options] = profile
        return profile

    def choices(self, profile: Profile) -> list[tuple[OptionData, int]]:
        """The options that the ship could add to those that it has, each with what it would cost."""
        found: list[tuple[OptionData, int]] = []
        for option in self.classes[profile.name].options + self.common:
            try:
                found.append(
                    (option, self.profile(profile.name, (*profile.options, option.id)).points - profile.points)
                )
            except BadInput:
                continue
        return found

    def special_rules(self, with_common: bool = True) -> list[str]:
        """Every one that a ship of these classes could come to have."""
        names = [name for data in self.classes.values() for name in data.special]
        own = [option for data in self.classes.values() for option in data.options]
        for option in own + self.common if with_common else own:
            names.extend(option.special)
            names.extend(option.flagship_special)
            for rules in option.faction_special.values():
                names.extend(rules)
        return sorted(set(names))


def find_option(name: str, options: list[OptionData], what: str) -> OptionData:
    for option in options:
        if option.id == name:
            return option
    known = {option.id: option for option in options}
    for option in options:
        known.setdefault(slug(option.name), option)
    for option in options:
        if option.commander is not None:
            known.setdefault(slug(option.commander.title), option)
    return look_up(name, known, what)


def commander_of(profile: Profile) -> CommanderData | None:
    for option in profile.fitted:
        if option.commander is not None:
            return option.commander
    return None


def rerolls_of(profile: Profile) -> int:
    """Those with which the ship and its commander start a battle."""
    return profile.data.rerolls + sum([option.rerolls for option in profile.fitted])


def _leads_fleet(options: list[OptionData]) -> bool:
    return any(option.commander is not None and option.commander.flagship for option in options)


def _why_not(data: ClassData, option: OptionData, chosen: list[OptionData]) -> str | None:
    others = [other for other in chosen if other is not option]
    if option.requires and not any(other.id in option.requires or other.group in option.requires for other in others):
        return f"{option.name} needs {' or '.join([repr(name) for name in option.requires])} on the same ship"
    for other in others:
        if other.id in option.excludes or other.group in option.excludes:
            return f"{option.name} cannot be taken with {other.name}"
    return None if _eligible(data, option) else f"this {data.name} cannot take {option.name}"


def _eligible(data: ClassData, option: OptionData) -> bool:
    only = option.only
    return (
        (not only.factions or any(faction in only.factions for faction in [data.faction, *data.serves]))
        and (not only.categories or (data.category or data.type) in only.categories or data.name in only.also_classes)
        and (not only.classes or data.name in only.classes)
        and data.name not in only.except_classes
        and data.faction not in only.except_factions
        and (not only.most_points or data.points <= only.most_points)
        and (not only.mount or any(weapon.mount == only.mount for weapon in data.weapons))
        and (not only.weapon or any(weapon.kind == only.weapon for weapon in data.weapons))
        and not any(name in data.special for name in only.lacks)
        and (not only.ordnance or any(weapon.kind in ("torpedoes", "launch-bays") for weapon in data.weapons))
        and (not only.launches or any(only.launches in weapon.ordnance for weapon in data.weapons))
    )


def _fitted(data: ClassData, option: OptionData, flagship: bool) -> ClassData:
    bays = sum([weapon.most for weapon in data.weapons if weapon.kind == "launch-bays"])
    heavy = any(weapon.kind == "torpedoes" and weapon.strength >= 7 for weapon in data.weapons)
    price = option.points + option.points_per_bay * bays + (option.heavy_salvo_points if heavy else 0)
    price *= 2 if data.faction in option.double_for else 1
    weapons = data.weapons
    for change in option.change:
        kept = [weapon for weapon in weapons if not (change.remove and _affects(change, weapon))]
        weapons = [_changed(weapon, change) if _affects(change, weapon) else weapon for weapon in kept]
    usual = option.faction_special.get(data.faction, option.special)
    special = data.special + (option.flagship_special if flagship and option.flagship_special else usual)
    return replace(
        data,
        faction=option.faction or data.faction,
        points=_share(max(0, data.points + price), option.price_percent),
        hits=max(1, _share(data.hits, option.hits_percent) + option.hits),
        speed=max(0.0, data.speed + option.speed),
        turns=option.turns or data.turns,
        leadership=option.leadership or data.leadership,
        shields=max(0, data.shields + option.shields),
        turrets=max(0, data.turrets + option.turrets),
        weapons=weapons + option.add,
        special=[name for name in dict.fromkeys(special) if name not in option.loses],
    )


def _share(value: int, percent: int) -> int:
    """Rounded up, as the rulebook does."""
    return (value * percent + 99) // 100


def _affects(change: WeaponChange, weapon: WeaponData) -> bool:
    return (not change.mounts or weapon.mount in change.mounts) and (not change.kinds or weapon.kind in change.kinds)


def _changed(weapon: WeaponData, change: WeaponChange) -> WeaponData:
    kinds = dict.fromkeys((change.launches or weapon.ordnance) + change.also_launches)
    return replace(
        weapon,
        range=(change.range or weapon.range) * change.range_percent / 100.0 + change.extra_range,
        strength=_share(change.strength or weapon.strength, change.strength_percent),
        ordnance=[change.prefix + kind if change.prefix + kind in CRAFT else kind for kind in kinds],
    )
