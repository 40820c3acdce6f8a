"""Hexes, warp lines and the routes along them."""

from collections import deque
from typing import Final

from highorbit.campaign.conquest.schema import Chart, Hex

CENTRE: Final = (0, 0)
DIRECTIONS: Final = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))


def apart(first: Hex, second: Hex) -> int:
    """In hexes, through open space."""
    q, r = first[0] - second[0], first[1] - second[1]
    return (abs(q) + abs(r) + abs(q + r)) // 2


def around(at: Hex, reach: int) -> list[Hex]:
    """The hex itself included."""
    span = range(-reach, reach + 1)
    return [(at[0] + q, at[1] + r) for q in span for r in span if abs(q + r) <= reach]


class Atlas:
    """A chart, indexed. Everything in it is public."""

    def __init__(self, chart: Chart) -> None:
        self.chart = chart
        self.planet_at = {world.at: id for id, world in chart.worlds.items()}
        self.body_at = {body.at: body.kind for body in chart.bodies}
        hexes = set(around(CENTRE, chart.radius))
        # The hexes one move away.
        self.steps: dict[Hex, list[Hex]] = {
            (q, r): [step for dq, dr in DIRECTIONS if (step := (q + dq, r + dr)) in hexes] for q, r in hexes
        }
        for first, second in chart.lines:
            self.steps[self.at(first)].insert(0, self.at(second))
            self.steps[self.at(second)].insert(0, self.at(first))
        self._moves: dict[Hex, dict[Hex, int]] = {}

    def at(self, planet: str) -> Hex:
        return self.chart.worlds[planet].at

    def name(self, planet: str) -> str:
        return self.chart.worlds[planet].name

    def is_home(self, planet: str) -> bool:
        return bool(self.chart.worlds[planet].founder)

    def place(self, at: Hex) -> str:
        if at in self.planet_at:
            return self.name(self.planet_at[at])
        kind = self.body_at.get(at)
        return f"{'the ' + kind.replace('-', ' ') + ' in ' if kind else ''}hex {at[0]}, {at[1]}"

    def moves(self, start: Hex) -> dict[Hex, int]:
        """The turns that it takes to reach each hex."""
        if start not in self._moves:
            found, queue = {start: 0}, deque([start])
            while queue:
                here = queue.popleft()
                for step in self.steps[here]:
                    if step not in found:
                        found[step] = found[here] + 1
                        queue.append(step)
            self._moves[start] = found
        return self._moves[start]

    def route(self, start: Hex, end: Hex) -> tuple[Hex, ...]:
        """A shortest one, without its start."""
        moves, route = self.moves(start), []
        while end != start:
            route.append(end)
            end = min(self.steps[end], key=moves.__getitem__)
        return tuple(reversed(route))
