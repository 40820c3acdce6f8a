"""The commands of a hive fleet."""

from highorbit.core.schema.messages import Command


class SynapticControl(Command, tag="synaptic-control"):
    """The `hive` tests to take control of the ship and its squadron. A vanguard squadron needs none."""

    ship: str
    hive: str = ""


class FollowInstinct(Command, tag="instinct"):
    """Leaves the ship and its squadron to their instinct, or without a `ship` all that are still undecided.

    Those with bio-plasma may `hold_off` from a charge.
    """

    ship: str = ""
    hold_off: bool = False


class LandBrood(Command, tag="land-brood"):
    """Assault boats that can reach the planet in this move go down to it."""

    marker: str


TyranidCommand = SynapticControl | FollowInstinct | LandBrood
