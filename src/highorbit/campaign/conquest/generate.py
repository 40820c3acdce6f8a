"""Draws a chart. Each player gets the same sector, turned about the centre, so the warp lines favour nobody."""

import cmath
from itertools import product
from math import ceil, sqrt, tau
from typing import Final, get_args

from highorbit.campaign.conquest.atlas import CENTRE, DIRECTIONS, Atlas, apart, around
from highorbit.campaign.conquest.schema import Body, Chart, Hex, Phenomenon, ScopeFigures, Throw, World
from highorbit.core.dice import Dice

_HEXES_PER_PLANET: Final = 8
_SMALLEST: Final = 5
_DRAFTS: Final = 12
_STEMS: Final = ("Ar", "Bel", "Cor", "Dra", "Esk", "Fen", "Gal", "Hes", "Ith", "Kar", "Lor", "Mor", "Ner", "Oss", "Tyr")
_ENDINGS: Final = ("adon", "anthe", "axis", "emar", "eth", "ica", "ion", "mere", "olis", "ova", "um", "vane", "wick")

Links = list[tuple[Hex, Hex]]


def generate(dice: Dice, seats: list[str], scope: ScopeFigures) -> Chart:
    homes, neutrals = max(1, _throw(dice, scope.homes)), max(1, _throw(dice, scope.neutrals))
    bodies = _throw(dice, scope.bodies)
    planets = len(seats) * (homes + neutrals) if scope.each else len(seats) * homes + neutrals
    radius = max(_SMALLEST + len(seats) // 4, ceil(sqrt(planets * _HEXES_PER_PLANET / 3)))
    drafts: list[tuple[int, Chart]] = []
    # Turning a sector rounds it to other hexes, which can open a short cut. The fairest of several drafts is kept.
    while len(drafts) < _DRAFTS and all(gap for gap, _ in drafts):
        chart = _draft(dice, seats, radius, homes, neutrals, scope.each)
        if chart is None:
            radius += 1
        else:
            drafts.append((unfairness(chart), chart))
    chart = min(drafts, key=lambda draft: draft[0])[1]
    taken = {world.at for world in chart.worlds.values()}
    free = [at for at in around(CENTRE, chart.radius) if at not in taken]
    kinds = get_args(Phenomenon)
    placed = tuple(Body(kinds[dice.below(len(kinds))], free.pop(dice.below(len(free)))) for _ in range(bodies))
    return Chart(chart.radius, chart.worlds, chart.lines, placed)


def unfairness(chart: Chart) -> int:
    """The most by which two players differ in the turns to their nth nearest neutral planet, or nearest rival home."""
    atlas = Atlas(chart)
    profiles: list[list[int]] = []
    for seat in {world.founder for world in chart.worlds.values()} - {""}:
        homes = [atlas.moves(world.at) for world in chart.worlds.values() if world.founder == seat]
        away = [(world.founder, min(moves[world.at] for moves in homes)) for world in chart.worlds.values()]
        rival = min(turns for founder, turns in away if founder not in ("", seat))
        profiles.append([rival, *sorted(turns for founder, turns in away if not founder)])
    columns: list[tuple[int, ...]] = list(zip(*profiles, strict=True))
    return max(max(column) - min(column) for column in columns)


def _throw(dice: Dice, throw: Throw) -> int:
    return sum(dice.roll("chart", throw[0], throw[1])) + throw[2]


def _draft(dice: Dice, seats: list[str], radius: int, homes: int, neutrals: int, each: bool) -> Chart | None:
    """None if the planets do not fit."""
    # Neutral planets that cannot be dealt out evenly lie at the centre and in a ring round it.
    spokes = 0 if each else min(neutrals - 1, len(DIRECTIONS))
    ring = [(2 * q, 2 * r) for q, r in [DIRECTIONS[number * 6 // spokes] for number in range(spokes)]]
    shared = [] if each else [CENTRE, *ring]
    rows = _sector(dice, len(seats), radius, homes + neutrals * each, shared)
    if rows is None:
        return None
    links: Links = [(CENTRE, at) for at in ring]
    for number, row in enumerate(rows):
        # Each planet is joined to the nearest that lies farther out, and a neutral one to the next nearest too.
        nearest = sorted(rows[:number], key=lambda other: apart(other[0], row[0]))
        links += [link for other in nearest[: 1 + (number > homes)] for link in zip(other, row, strict=True)]
    if shared:
        links += [(CENTRE, at) for at in rows[-1]]
        # Each of the ring's planets that has lines to home planets has the same number of them.
        used = max((number for number in range(1, spokes + 1) if len(seats) % number == 0), default=0)
        links += [(ring[seat * used // len(seats) * spokes // used], at) for seat, at in enumerate(rows[-1]) if used]
    else:
        pairs = sorted(product(rows[homes:], repeat=2), key=lambda pair: apart(pair[0][0], pair[1][1]))
        for first, second in pairs[: 1 + (neutrals > 3)]:
            links += zip(first, second[1:] + second[:1], strict=True)
    founders = {at: seat for row in rows[:homes] for at, seat in zip(row, seats, strict=True)}
    ids = {at: f"p{number}" for number, at in enumerate([at for row in rows for at in row] + shared, 1)}
    names = [stem + ending for stem in _STEMS for ending in _ENDINGS]
    worlds = {id: World(_name(dice, names, id), at, founders.get(at, "")) for at, id in ids.items()}
    lines = {frozenset(link): (ids[link[0]], ids[link[1]]) for link in links}
    return Chart(radius, worlds, tuple(lines.values()), ())


def _name(dice: Dice, names: list[str], id: str) -> str:
    return names.pop(dice.below(len(names))) if names else id.upper()


def _sector(dice: Dice, players: int, radius: int, planets: int, shared: list[Hex]) -> list[list[Hex]] | None:
    """A row for each planet, the outermost first, with its place in each sector. No two planets are neighbours."""
    taken = {near for at in shared for near in around(at, 1)}
    reach = 1.5 * radius
    rows: list[list[Hex]] = []
    for _ in range(60 * planets):
        # The first is on the rim, so that even a lone home planet is far from its rivals.
        distance = reach * (sqrt(dice.below(1000) / 1000) if rows else 1.0)
        point = cmath.rect(distance, tau / players * (0.15 + 0.7 * dice.below(1000) / 1000))
        row = [_hex_at(point * cmath.rect(1, tau * number / players)) for number in range(players)]
        spaced = all(apart(at, row[number - 1]) > 1 for number, at in enumerate(row))
        if spaced and all(at not in taken and apart(at, CENTRE) <= radius for at in row):
            rows.append(row)
            taken.update(near for at in row for near in around(at, 1))
            if len(rows) == planets:
                return sorted(rows, key=lambda row: -abs(_point(row[0])))
    return None


def _point(at: Hex) -> complex:
    return complex(sqrt(3) * (at[0] + at[1] / 2), 1.5 * at[1])


def _hex_at(point: complex) -> Hex:
    guess = round(point.real / sqrt(3) - point.imag / 3), round(point.imag / 1.5)
    return min(around(guess, 1), key=lambda at: round(abs(_point(at) - point), 6))
