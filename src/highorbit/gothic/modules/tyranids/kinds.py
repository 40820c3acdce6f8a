"""The special rules that tell one bio-ship from another, and the notes that the Movement Phase keeps on them."""

from typing import Final

TYRANIDS: Final = "tyranids"
HIVE_SHIP: Final = "hive-ship"
VANGUARD_DRONE: Final = "vanguard-drone"
ESCORT_DRONE: Final = "escort-drone"

# The id of the ship whose test took control of this one.
CONTROLLED: Final = "synaptic-control"
# The instinct that it is following.
INSTINCT: Final = "instinct"
# It has failed a test for synaptic control, and can make no more this turn.
FALTERED: Final = "synapse-failed"
