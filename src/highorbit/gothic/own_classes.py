"""Ship classes that players write themselves. Only those that the referee can play are let in."""

from typing import Any

import msgspec

from highorbit.core.names import hint, slug
from highorbit.core.schema.errors import BadInput
from highorbit.gothic.classes import common_options, is_own, ship_classes
from highorbit.gothic.craft import CRAFT
from highorbit.gothic.registry import SPECIAL_RULES
from highorbit.gothic.schema.setup import ClassData, Fleet, WeaponData


def check_classes(classes: list[ClassData], where: str = "classes") -> None:
    names: set[str] = set()
    for index, data in enumerate(classes):
        try:
            _check(data, names)
        except BadInput as error:
            raise BadInput(f"{where}[{index}].{error}") from None
        names.add(slug(data.name))


def pooled_classes(fleets: dict[str, Fleet]) -> list[ClassData]:
    """A battle has one data sheet for each name, so both sides must mean the same by it."""
    pooled: dict[str, ClassData] = {}
    for side, fleet in fleets.items():
        check_classes(fleet.classes, f"fleets.{side}.classes")
        for data in fleet.classes:
            if pooled.setdefault(slug(data.name), data) != data:
                raise BadInput(f"fleets.{side}.classes: the other fleet has a different class called {data.name}")
    return list(pooled.values())


def written_class(data: ClassData) -> dict[str, Any]:
    """As a file holds it, without the fields that have their usual values."""
    return _without_usual(data) | {"weapons": [_without_usual(weapon) for weapon in data.weapons]}


def _without_usual(sheet: ClassData | WeaponData) -> dict[str, Any]:
    fields = msgspec.structs.fields(sheet)
    usual: dict[str, object] = {field.name: [] if field.default_factory is list else field.default for field in fields}
    return {key: value for key, value in msgspec.to_builtins(sheet).items() if value != usual[key]}


def _check(data: ClassData, names: set[str]) -> None:
    if not slug(data.name):
        raise BadInput("name: it needs a letter or a digit")
    if not is_own(data) or slug(data.name) in names:
        raise BadInput(f"name: there is already a class called {data.name}; give yours another name")
    factions = list(dict.fromkeys([other.faction for other in ship_classes() if not other.scenery]))
    if data.faction not in factions:
        raise BadInput(f"faction: unknown faction {data.faction!r}; choose from {', '.join(factions)}")
    if data.quadrants or data.scenery:
        raise BadInput(f"{'quadrants' if data.quadrants else 'scenery'}: a class of your own cannot have it")
    _check_rules(data, data.special, "special")
    _check_weapons(data, data.weapons, "weapons")
    taken = [option.id for option in common_options()]
    for index, option in enumerate(data.options):
        where = f"options[{index}]"
        if option.id in taken or option.id != slug(option.id) or not option.id:
            raise BadInput(f"{where}.id: it must be new, and in lower case with hyphens")
        if option.faction or option.commander is not None:
            raise BadInput(f"{where}: an option of your own cannot bring a commander or change the faction")
        taken.append(option.id)
        _check_rules(data, option.special + option.flagship_special, f"{where}.special")
        _check_weapons(data, option.add, f"{where}.add")
        for change in option.change:
            for kind in change.kinds or [weapon.kind for weapon in data.weapons]:
                _check_ordnance(kind, change.launches + change.also_launches, f"{where}.change")


def _check_rules(data: ClassData, names: list[str], where: str) -> None:
    """A rule is written for ships of a type: that of a star fort, say, would make no sense on an escort."""
    kin = [other for other in ship_classes() if (other.type == "defence") == (data.type == "defence")]
    kin = [other for other in kin if not other.quadrants and not other.scenery]
    options = common_options() + [option for other in kin for option in other.options]
    allowed = {name for other in kin for name in other.special} | {name for one in options for name in one.special}
    for name in names:
        if name not in SPECIAL_RULES:
            raise BadInput(f"{where}: unknown special rule {name!r}; {hint(name, sorted(allowed))}")
        if name not in allowed:
            raise BadInput(f"{where}: {name!r} is not a rule for this type of ship")


def _check_weapons(data: ClassData, weapons: list[WeaponData], where: str) -> None:
    for index, weapon in enumerate(weapons):
        if weapon.mount in ("quadrant", "basilica"):
            raise BadInput(f"{where}[{index}].mount: only a star fort has a {weapon.mount}")
        if weapon.kind == "armageddon-gun" and weapon.kind not in data.special:
            raise BadInput(f"{where}[{index}].kind: it needs the special rule {weapon.kind!r}")
        if weapon.kind == "torpedoes" and not (weapon.range and weapon.arcs):
            raise BadInput(f"{where}[{index}]: torpedoes need `arcs`, and their speed as `range`")
        _check_ordnance(weapon.kind, weapon.ordnance, f"{where}[{index}].ordnance")


def _check_ordnance(kind: str, names: list[str], where: str) -> None:
    tubes = [weapon for data in ship_classes() for weapon in data.weapons if weapon.kind == kind]
    known = list(CRAFT) if kind == "launch-bays" else sorted({name for weapon in tubes for name in weapon.ordnance})
    for name in names:
        if name not in known:
            raise BadInput(f"{where}: {kind.replace('-', ' ')} cannot launch {name!r}; {hint(name, known)}")
