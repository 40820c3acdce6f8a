"""A side's view of a battle as numbers from −1 to 1."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import cos, radians, sin
from typing import Any, get_args
from zlib import crc32

import msgspec
import numpy as np
from numpy.typing import NDArray

from highorbit.core.schema.messages import Command, Question
from highorbit.gothic.battle import Battle
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.schema.movement import Move
from highorbit.gothic.schema.squadrons import MoveSquadron
from highorbit.gothic.schema.terms import Order, Phase
from highorbit.gothic.surface import LOW_ORBIT

ORDERS, PHASES = get_args(Order), get_args(Phase)
KINDS = ("end-phase", "move", "order", "fire", "launch", "launch-craft", "deploy-unit", "answer")
GUNS = ("batteries", "lances", "torpedoes", "launch-bays")
# The number of figures for the battle, and for each ship, marker, feature of the table and action.
HEAD, SHIP, MARKER, FEATURE, ACTION = 10, 30, 7, 7, 25
MARKERS, FEATURES = 32, 16
# Room for ships that are bought, dealt or called in after the start.
_SPARE_SHIPS = 16


@dataclass(frozen=True)
class Layout:
    """The battle, then `ships`, markers, features and `actions`, each padded with zeros. Any more are left out."""

    ships: int
    actions: int

    @staticmethod
    def of(battle: Battle, actions: int) -> "Layout":
        return Layout(len(battle.ships) + _SPARE_SHIPS, actions)

    @property
    def size(self) -> int:
        return HEAD + SHIP * self.ships + MARKER * MARKERS + FEATURE * FEATURES + ACTION * self.actions

    def encode(self, view: Battle, seat: str, question: Question | None, commands: Sequence[Command]) -> NDArray[Any]:
        head = [view.turn / 20, view.side == seat, seat == "a", *_one_of(view.phase, PHASES)]
        head += [0, 0] if question is None else [_tag(question.kind), question.stake / 10]
        markers = ([*_piece(view, each, seat), each.strength / 20, _tag(each.kind)] for each in view.ordnance)
        features = (
            [
                *_place(view, *each.at),
                each.radius / 100,
                each.length / 100,
                each.width / 100,
                each.heading / 360,
                _tag(each.kind),
            ]
            for each in view.terrain.features
        )
        blocks = (
            _block([head], 1, HEAD),
            _block((_ship(view, ship, seat) for ship in view.ships), self.ships, SHIP),
            _block(markers, MARKERS, MARKER),
            _block(features, FEATURES, FEATURE),
            _block((self._action(view, command) for command in commands), self.actions, ACTION),
        )
        return np.concatenate(blocks).clip(-1, 1)

    def _action(self, view: Battle, command: Command) -> list[float]:
        kind = str(command.__struct_config__.tag)
        # A squadron is described by the ship that moves first.
        command = command.moves[0] if isinstance(command, MoveSquadron) else command
        fields: dict[str, Any] = msgspec.to_builtins(command)
        slots = {ship.id: (index + 1) / self.ships for index, ship in enumerate(view.ships)}
        actor, target = str(fields.get("ship")), str(fields.get("target"))
        word = str(fields.get("choice") or fields.get("weapon") or fields.get("card") or fields.get("action") or "")
        figures = [*_one_of(fields["do"], KINDS), _tag(kind), *_one_of(fields.get("order"), ORDERS), _tag(word)]
        figures += [slots.get(actor, 0), slots.get(target, 0)]
        source = view.find(actor) or view.find(str(fields.get("marker")))
        x, y, heading = _destination(command, fields, source, view.find(target))
        origin = [0.0, 0.0] if source is None else _place(view, source.x, source.y)
        return [*figures, 1, *origin, *_place(view, x, y), sin(radians(heading)), cos(radians(heading))]


def _destination(
    command: Command, fields: dict[str, Any], source: Piece | None, target: Piece | None
) -> tuple[float, float, float]:
    """Where it leads or aims. A move is taken at face value, though blast markers may cut it short."""
    piece = target or source
    x, y, heading = (0.0, 0.0, 0.0) if piece is None else (piece.x, piece.y, piece.heading)
    if isinstance(command, Move):
        for step in command.path:
            heading += step.turn
            x, y = x + step.ahead * sin(radians(heading)), y + step.ahead * cos(radians(heading))
        return x, y, heading
    placed = fields["ships"][0] if fields["do"] == "deploy-unit" else fields
    x, y = placed.get("at") or (fields["path"][-1] if fields["do"] == "fly" and fields["path"] else (x, y))
    heading += (fields.get("bearing") or 0.0) + (fields.get("turn") or 0.0)
    return x, y, heading if placed.get("heading") is None else placed["heading"]


def _ship(view: Battle, ship: Ship, seat: str) -> list[float]:
    profile = ship.profile
    guns = [sum(weapon.strength for weapon in profile.weapons if weapon.kind == kind) / 50 for kind in GUNS]
    state = [ship.active, ship.hulk, ship.crippled, ship.has_moved, ship.has_fired, ship.loaded]
    fabric = [ship.hits / 50, profile.hits / 50, ship.shields / 10, ship.turrets / 10, profile.armour / 6]
    rest = [profile.speed / 50, profile.points / 1000, ship.leadership / 10, len(ship.criticals) / 10]
    return [*_piece(view, ship, seat), *state, *fabric, *rest, *guns, *_one_of(ship.order, ORDERS)]


def _piece(view: Battle, piece: Piece, seat: str) -> list[float]:
    return [1 if piece.side == seat else -1, *_place(view, piece.x, piece.y), piece.ux, piece.uy]


def _place(view: Battle, x: float, y: float) -> list[float]:
    """Low orbit is a table of its own, far to the east, and takes the negative half of x."""
    if x >= LOW_ORBIT.left:
        return [-(x - LOW_ORBIT.left) / LOW_ORBIT.width, y / LOW_ORBIT.height]
    return [x / view.setting.width, y / view.setting.height]


def _one_of(value: object, values: Sequence[object]) -> list[float]:
    return [float(value == each) for each in values]


def _tag(word: str) -> float:
    """Tells the words of an open list apart, and is the same in every release."""
    return crc32(word.encode()) / 2**32


def _block(rows: Iterable[Sequence[float]], most: int, width: int) -> NDArray[np.float32]:
    block = np.zeros((most, width), np.float32)
    for index, row in zip(range(most), rows, strict=False):
        block[index] = row
    return block.ravel()
