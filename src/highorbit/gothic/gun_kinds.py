"""The kinds of direct-fire weapon, and all that sets one apart from another."""

from typing import Final


class GunKind:
    """A `gunnery` weapon has firepower, and finds its dice on the Gunnery table; any other rolls its strength.

    A `need` of 0 is the target's armour. `worth` is roughly the hits of one point, in points of battery firepower.
    Each die that hits scores `damage` hits. One that is not `ranged` takes no column shifts for range.
    """

    def __init__(
        self,
        id: str,
        gunnery: bool,
        need: int,
        worth: int,
        ordnance_need: int = 6,
        critical_need: int = 6,
        ignores_shields: bool = False,
        damage: int = 1,
        ranged: bool = True,
        slow: bool = False,
        corrosive: bool = False,
    ) -> None:
        self.id = id
        self.name = id.replace("-", " ")
        self.gunnery = gunnery
        self.need = need
        self.worth = worth
        self.ordnance_need = ordnance_need
        self.critical_need = critical_need
        self.ignores_shields = ignores_shields
        self.damage = damage
        self.ranged = ranged
        # Whether holofields save against its hits.
        self.deflectable = not gunnery and (slow or not ignores_shields)
        # Whether each of its critical hits also starts a fire.
        self.corrosive = corrosive


# In the order in which they hit. Gunnery comes first, so that the lances' blast markers do not spoil its aim.
GUN_KINDS: Final[dict[str, GunKind]] = {
    kind.id: kind
    for kind in (
        GunKind("batteries", gunnery=True, need=0, worth=1),
        GunKind("heavy-gunz", gunnery=True, need=0, worth=2, damage=2, ranged=False),
        GunKind("bombardment-cannon", gunnery=True, need=4, worth=2, ordnance_need=4, critical_need=4),
        GunKind("pyro-acid", gunnery=True, need=0, worth=1, corrosive=True),
        GunKind("lances", gunnery=False, need=4, worth=3),
        GunKind("bio-plasma", gunnery=False, need=4, worth=4, ignores_shields=True, slow=True),
        GunKind("warp-cannon", gunnery=False, need=4, worth=4, ignores_shields=True),
    )
}
