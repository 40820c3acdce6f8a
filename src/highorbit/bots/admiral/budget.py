"""How long the admiral may think about a turn."""

from time import monotonic, sleep
from typing import Final

NODES: Final = 120
LIVE_NODES: Final = 400
LIVE_SECONDS: Final = 3.0
_USUAL_POINTS: Final = 1500
# The rest of the time is for playing the turn.
_SEARCH_SHARE: Final = 0.6


class Budget:
    """A node is a manoeuvre weighed or a command played out. `nodes` is for each ship or squadron to be moved.

    `seconds` is for a 1,500-point fleet, and longer in proportion for a larger one. With 0 the clock is never read.
    """

    def __init__(self, nodes: int, seconds: float, units: int, points: int) -> None:
        self.left = nodes * units
        self.allowed = seconds * _SEARCH_SHARE * max(1.0, points / _USUAL_POINTS)
        self.began = monotonic() if seconds else 0.0

    def spend(self, nodes: int) -> None:
        self.left -= nodes
        if self.allowed:
            # Compiled code never gives up the interpreter's lock unasked, and the server's other threads need it.
            sleep(0)

    def is_late(self, share: float = 1.0) -> bool:
        return self.allowed > 0.0 and monotonic() - self.began >= share * self.allowed

    def is_spent(self, reserve: int = 0) -> bool:
        return self.left <= reserve or self.is_late()
