"""The fort stands at (90, 60) on heading 0, so its west quadrant faces smaller x. Unscripted dice roll 1."""

from tests.gothic.helpers import END, ONES, play, ship, state, then

NAMES = ["north", "east", "south", "west"]
WEST, EAST, NORTH, SOUTH = (70, 60), (110, 60), (90, 80), (90, 40)
PURPOSES = "defence-blast-removal template-hits field-size flare-ordnance magazine asteroid-damage"
PURPOSES += " asteroid-craft rift-distance scatter scatter-distance scatter-direction"
UNSHIELDED = {"west": {"criticals": ["shields"]}}


def fort(id="b", **fields):
    return ship(id, "Ramilies", (90, 60), 0, **fields)


def siege(phase, ships, *commands, **fields):
    """As `play`, with more purposes of dice."""
    purposes = [*ONES, *PURPOSES.split()]
    dice = {purpose: fields.pop(purpose.replace("-", "_"), []) + [1] * 99 for purpose in purposes}
    dice["blast-markers"] = fields.pop("blast_dice", []) + [1] * 9
    return play(phase, ships, *commands, dice=dice, **fields)


def each(game, key, id="b"):
    """North, east, south and west."""
    return [state(game, id)["quadrants"][name][key] for name in NAMES]


def split(order, *quadrants, id="a"):
    return {"do": "split-order", "ship": id, "order": order, "quadrants": list(quadrants)}


def features(game):
    return [(feature.kind, feature.radius) for feature in game.state.terrain.features]


def to_next_turn(game):
    """Ends phases until the same side is to move again. Ships that must move are the caller's business."""
    side, turn = game.state.side, game.state.turn
    while (game.state.side, game.state.turn) != (side, turn + 1):
        then(game, END)
    return game
