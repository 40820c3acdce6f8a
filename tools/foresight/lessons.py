"""Plays a game, and notes how the fleets stood after each Movement Phase and what came of it."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from highorbit.bots.admiral.admiral import Admiral
from highorbit.bots.admiral.bearings import BEARINGS, SETTING, TRAITS, Stance, at_rest, bearings, setting, traits
from highorbit.bots.admiral.forces import Force
from highorbit.bots.admiral.worth import CRUISER_HIT
from highorbit.core.bot import Bot, step
from highorbit.core.game import Game
from highorbit.core.schema.messages import Command, Option, Question
from highorbit.gothic.battle import SIDES, Battle, other_side
from highorbit.gothic.formation import units
from highorbit.gothic.markers import Marker
from highorbit.gothic.pieces import Ship
from highorbit.lab.simulation import COMMAND_LIMIT

Figures = NDArray[np.float32]
Places = NDArray[np.int64]

# As shares of a capital ship's price, beside the whole of it for its hits.
CRIPPLED = 0.2
DESTROYED = 0.3


@dataclass
class Lesson:
    """A row of `forces`, `harm` and `later` is one force at one time. A row of the others is a force and an enemy."""

    forces: Figures
    # What it dealt and suffered in the player turn that came next.
    harm: Figures
    # Its row for that player turn, or -1.
    later: Places
    bearings: Figures
    one: Places
    other: Places


class _Witness(Bot[Battle]):
    def __init__(self, bot: Bot[Battle]) -> None:
        self.bot = bot
        self.actor = ""

    def decide(self, view: Battle, seat: str, options: list[Option]) -> Command:
        command = self.bot.decide(view, seat, options)
        marker = view.find(getattr(command, "marker", ""))
        self.actor = marker.carrier or marker.launcher if isinstance(marker, Marker) else getattr(command, "ship", "")
        return command

    def answer(self, view: Battle, question: Question) -> str:
        return self.bot.answer(view, question)


def lost(ship: Ship) -> float:
    """How much of its price it has lost, in hits on a cruiser."""
    gone = ship.hits <= 0
    share = 1.0 - max(0, ship.hits) / ship.profile.hits
    if not ship.profile.fragile:
        share += CRIPPLED * (gone or ship.crippled) + DESTROYED * gone
    return share * ship.profile.points / CRUISER_HIT


def lesson(game: Game[Battle], bots: dict[str, Bot[Battle]]) -> Lesson:
    """Plays the game to its end."""
    witnesses = {side: _Witness(bot) for side, bot in bots.items()}
    game.responders.update({side: bot.answer for side, bot in bots.items()})
    positions: list[Battle] = []
    harms: list[defaultdict[str, list[float]]] = []
    for _ in range(COMMAND_LIMIT):
        before = game.state
        for witness in witnesses.values():
            witness.actor = ""
        if not step(game, dict(witnesses)):
            break
        after = game.state
        if before.phase == "movement" and (after.phase, after.side) != (before.phase, before.side):
            positions.append(before)
            harms.append(defaultdict(lambda: [0.0, 0.0]))
        for was, ship in zip(before.ships, after.ships, strict=False) if harms else []:
            if was.hits > ship.hits and was.id == ship.id:
                harm = lost(ship) - lost(was)
                harms[-1][witnesses[other_side(ship.side)].actor][0] += harm
                harms[-1][ship.id][1] += harm
    return tabled(positions, harms[1:], [side for side, bot in bots.items() if isinstance(bot, Admiral)])


def tabled(positions: list[Battle], harms: list[defaultdict[str, list[float]]], admirals: list[str]) -> Lesson:
    """`harms` holds what each ship dealt and suffered in the player turn after each position."""
    rows: list[list[float]] = []
    outcomes: list[list[float]] = []
    pairs: list[list[float]] = []
    links: list[tuple[int, int]] = []
    places: list[tuple[int, list[Ship]]] = []
    row_of: dict[tuple[int, str], int] = {}
    for time, battle in enumerate(positions):
        fleets = {side: [Force(battle, ships, n) for n, ships in enumerate(units(battle, side))] for side in SIDES}
        if not all(fleets.values()):
            continue
        stances: dict[str, list[tuple[int, Stance]]] = {side: [] for side in SIDES}
        for side, forces in fleets.items():
            for force in forces:
                moved = side == battle.side
                stances[side].append((len(rows), Stance(force, force.pose if moved else at_rest(force))))
                row_of.update({(time, ship.id): len(rows) for ship in force.ships})
                around = setting(battle, force.pose, len(forces), len(fleets[other_side(side)]))
                rows.append(traits(force, moved, side in admirals) + around)
                came = [harms[time][ship.id] if time < len(harms) else [0.0, 0.0] for ship in force.ships]
                outcomes.append([sum(each) for each in zip(*came, strict=True)])
                places.append((time, force.ships))
        for row, stance in stances["a"]:
            for its_row, enemy in stances["b"]:
                pairs.append(bearings(stance, enemy))
                links.append((row, its_row))
    later = [max(row_of.get((time + 1, ship.id), -1) for ship in ships) for time, ships in places]
    one, other = np.array(links, np.int64).reshape(-1, 2).T
    return Lesson(
        np.array(rows, np.float32).reshape(-1, TRAITS + SETTING),
        np.array(outcomes, np.float32).reshape(-1, 2),
        np.array(later, np.int64),
        np.array(pairs, np.float32).reshape(-1, BEARINGS),
        one,
        other,
    )
