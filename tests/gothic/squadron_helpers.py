"""Builds squadrons for positions."""

from tests.gothic.helpers import ship


def line(side, ship_class, places, heading=0, **fields):
    """A squadron with the ids a1, a2 and so on. `ship_class` is one for all, or a list."""
    classes = [ship_class] * len(places) if isinstance(ship_class, str) else ship_class
    return [
        ship(f"{side}{number}", name, at, heading, squadron=f"Pack {side.upper()}", **fields)
        for number, (name, at) in enumerate(zip(classes, places, strict=True), 1)
    ]


def each(game, field, side="a"):
    return [getattr(member, field) for member in game.state.ships if member.side == side]


def together(*moves):
    return {"do": "move-squadron", "moves": list(moves)}
