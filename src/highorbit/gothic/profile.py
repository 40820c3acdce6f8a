"""A ship's data sheet in the form that the rules read fastest."""

from typing import Final

from msgspec.structs import replace

from highorbit.gothic.gun_kinds import GUN_KINDS
from highorbit.gothic.schema.setup import ClassData, OptionData, WeaponData
from highorbit.gothic.schema.terms import Arc

# Arcs are bits, since a weapon covers several and a target on the line is in two.
FRONT: Final = 1
RIGHT: Final = 2
REAR: Final = 4
LEFT: Final = 8
ARCS: Final = {"front": FRONT, "right": RIGHT, "rear": REAR, "left": LEFT}
ARC_NAMES: Final[dict[int, Arc]] = {FRONT: "front", RIGHT: "right", REAR: "rear", LEFT: "left"}
QUADRANTS: Final = ["north", "east", "south", "west"]

SMALL_BASE: Final = 1.6
LARGE_BASE: Final = 3.0
_RUN_UP: Final = {"battleship": 15.0, "cruiser": 10.0, "escort": 0.0, "defence": 0.0}
_USUAL_ORDNANCE: Final = {"torpedoes": ["torpedoes"], "launch-bays": ["fighters", "bombers"]}
_HOLOFIELDS: Final = ("holofields", "shadowfields")
_SYSTEMS: Final = {"torpedoes": "ordnance-bays", "launch-bays": "ordnance-bays"}


class Weapon:
    """`quadrant` numbers the one that it is in, if any. With `dice`, `strength` is their average."""

    def __init__(self, index: int, data: WeaponData, quadrant: int = -1) -> None:
        self.index = index
        self.quadrant = quadrant
        self.data = data
        self.mount: str = data.mount
        self.kind: str = data.kind
        self.gun_kind = GUN_KINDS.get(self.kind)
        # A ship's critical hits silence a mount, and a defence's silence a system.
        self.system: str = _SYSTEMS.get(data.kind, data.kind)
        self.pattern: str = data.pattern
        self.integral: bool = data.integral
        self.range = float(data.range)
        self.strength: int = data.average
        self.dice: int = data.dice
        self.die: int = data.die
        self.plus: int = data.strength
        self.most: int = data.most
        self.reloads: bool = data.reloads
        self.arcs: int = sum([ARCS[arc] for arc in set(data.arcs)])
        # Early saves do not say what tubes and bays launch.
        self.ordnance: list[str] = data.ordnance or _USUAL_ORDNANCE.get(data.kind, [])


class Profile:
    """`data` is the class's sheet with the options `fitted`, so `points` includes them and any commander."""

    def __init__(self, data: ClassData, fitted: list[OptionData] | None = None) -> None:
        self.data = data
        self.fitted: list[OptionData] = fitted or []
        self.options: tuple[str, ...] = tuple([option.id for option in self.fitted])
        self.name: str = data.name
        self.type: str = data.type
        self.category: str = data.category or data.type
        self.escort = data.type == "escort"
        self.stationary: bool = data.type == "defence" and data.speed == 0
        # It has no critical hits table, and leaves a blast marker instead of a hulk.
        self.fragile: bool = self.escort or (data.type == "defence" and data.hits == 1)
        self.leadership: int = data.leadership
        self.points: int = data.points
        self.hits: int = data.hits
        self.never_crippled: bool = data.never_crippled
        self.scenery: bool = data.scenery
        self.speed = float(data.speed)
        self.turn = float(data.turns)
        self.run_up = _RUN_UP[data.type]
        self.shields: int = data.shields
        self.armour: int = data.armour
        self.prow_armour: int = data.prow_armour or data.armour
        self.rear_armour: int = data.rear_armour or data.armour
        self.turrets: int = data.turrets
        self.ram_dice: int = data.ram_dice
        large = (
            data.large_base or data.shields >= 3 or data.hits > 10 or any(option.large_base for option in self.fitted)
        )
        self.radius = LARGE_BASE if large else SMALL_BASE
        self.weapons = _weapons(data)
        # The sheet of each quadrant. This one is then that of all four together.
        self.quadrant: Profile | None = None
        if data.quadrants:
            own = [weapon for weapon in data.weapons if weapon.mount == "quadrant"]
            self.quadrant = Profile(replace(data, quadrants=False, weapons=own), fitted)
            self.hits *= len(QUADRANTS)
        self.guns = [weapon for weapon in self.weapons if weapon.gun_kind is not None]
        self.tubes = [weapon for weapon in self.weapons if weapon.kind == "torpedoes"]
        self.bays = [weapon for weapon in self.weapons if weapon.kind == "launch-bays"]
        self.has_nova_cannon = any(weapon.kind == "nova-cannon" for weapon in self.weapons)
        self.gun_arcs = 0
        for gun in self.guns:
            self.gun_arcs |= gun.arcs
        self.reach: float = max([weapon.range for weapon in self.guns], default=0.0)
        self.special: list[str] = data.special
        self.special_set = set(self.special)
        # Spores are its shields and its turrets, and are not halved when it is crippled.
        self.spores: bool = "spores" in data.special
        self.regenerates: bool = "regeneration" in data.special
        # What is taken off the attack rolls of enemy ordnance.
        self.slime: int = 1 if "mucous-membrane" in data.special else 0
        # Refits that the odds must allow for, or that are read too often for a hook.
        self.capacitors: bool = "overload-shield-capacitors" in data.special
        self.weaves: bool = "drunken-weave" in data.special
        self.rerolls_a_lance: bool = "rune-assisted-targeting-nodes" in data.special
        self.ignores_penalties: bool = "gestalt-spirit-stone" in data.special
        self.launch_boost = 10.0 if "gravitic-accelerators" in data.special else 0.0
        # Enemies within this range count as touching one more blast marker.
        self.vortex = 15.0 if "vortex-of-chaos" in data.special else 0.0
        self.sails: list[float] = [float(speed) for speed in data.sails or []]
        # What the sheet calls its holofields, if it has any.
        self.holofields: str = next((name for name in data.special if name in _HOLOFIELDS), "")


def _weapons(data: ClassData) -> list[Weapon]:
    weapons: list[Weapon] = []
    arcs = list(ARC_NAMES.values())
    for sheet in data.weapons:
        if data.quadrants and sheet.mount == "quadrant":
            for quadrant, arc in enumerate(arcs):
                weapons.append(Weapon(len(weapons), replace(sheet, arcs=[arc] if sheet.arcs else []), quadrant))
        else:
            weapons.append(Weapon(len(weapons), sheet))
    return weapons


def half(value: int) -> int:
    """The rulebook rounds up whenever it halves."""
    return (value + 1) >> 1
