"""The limits that docs/hosting.md states, and the counting behind them."""

import time
from collections import OrderedDict
from dataclasses import dataclass
from threading import Lock

from highorbit.server.errors import TooMany

GUEST_BYTES = 250_000
SOCKET_BYTES = 20_000
MOST_GAMES = 5_000
MOST_SOCKETS = 2_000
MOST_WATCHED = 100
MOST_MESSAGES = 5_000
MESSAGE_LENGTH = 500
# Long computations that may run at once.
MOST_WORK = 2
# The lab's experiments: those kept, those running, and the games or samples in each.
MOST_EXPERIMENTS = 200
MOST_RUNNING = 2
MOST_LAB_GAMES = 100_000
REPLAY_SECONDS = 180

_REMEMBERED = 20_000


@dataclass(frozen=True)
class Rate:
    what: str
    per_second: int
    burst: int


REQUESTS = Rate("requests", 60, 240)
MESSAGES = Rate("messages", 1, 10)
HELLOS = Rate("socket messages", 2, 20)


class Throttle:
    """A token bucket for each sender and rate."""

    def __init__(self) -> None:
        self._buckets: OrderedDict[tuple[str, Rate], tuple[float, float]] = OrderedDict()
        self._lock = Lock()

    def spend(self, sender: str, rate: Rate) -> None:
        now = time.monotonic()
        with self._lock:
            left, then = self._buckets.pop((sender, rate), (rate.burst, now))
            left = min(rate.burst, left + (now - then) * rate.per_second)
            self._buckets[sender, rate] = (left - 1 if left >= 1 else left, now)
            if len(self._buckets) > _REMEMBERED:
                self._buckets.popitem(last=False)
        if left < 1:
            raise TooMany(f"Too many {rate.what}: the limit is {rate.per_second} a second, or {rate.burst} in a burst.")
