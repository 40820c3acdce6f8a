"""Positions with celestial phenomena."""

from highorbit.gothic.positions import play_position, read_position
from highorbit.gothic.schema.table import MoveAim
from highorbit.gothic.table.controls import controls
from highorbit.gothic.table.previews import preview
from tests.gothic.helpers import END, ONES, b

PURPOSES = "asteroid-damage asteroid-craft asteroid-blast-removal rift-distance lost-in-the-warp solar-flare"
PURPOSES += " flare-ordnance radiation-burst interference to-fire"
AWAY = b(at=(170, 110))
FAIL = [6, 6]


def band(kind, at=(60, 75), length=20, width=10):
    """By default it lies across the bows of `a`, from y = 70 to 80."""
    return {"kind": kind, "at": list(at), "length": length, "width": width}


def world(size="small", at=(80, 60)):
    return {"kind": "planet", "size": size, "at": list(at)}


CLOUD, FIELD, RIFT = band("gas-cloud"), band("asteroid-field"), band("warp-rift")


def free(degrees):
    return {"turn": degrees, "free": True}


def among(terrain, phase, ships, *commands, **fields):
    """`terrain` is a list of features, or the whole table. Unscripted dice roll 1."""
    ones = ONES | {purpose: [1] * 40 for purpose in PURPOSES.split()}
    dice = {purpose: fields.pop(purpose.replace("-", "_"), []) + rest for purpose, rest in ones.items()}
    terrain = {"features": terrain} if isinstance(terrain, list) else terrain
    document = {"phase": phase, "terrain": terrain, "ships": ships, "commands": list(commands), "dice": dice}
    return play_position(read_position(document | fields))


def next_turn(terrain, ships, *commands, **fields):
    """Side a's turn, just begun."""
    return among(terrain, "end", ships, END, *commands, side="b", **fields)


def shown(game):
    return controls(game.view("a"), "a", None, ["a"])


def plotted(game, to, heading=None):
    return preview(game.view("a"), "a", MoveAim("a", to, heading))
