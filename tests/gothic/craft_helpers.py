"""Positions and commands with attack craft. A marker's side is the first letter of its id."""

F, B, BOAT, TB = "fighters", "bombers", "assault-boats", "torpedo-bombers"
HAWK, ANNIHILATOR = "thunderhawks", "thunderhawk-annihilators"


def wave(id, at, *craft, **fields):
    return {"id": id, "side": id[0], "at": list(at), "kind": "wave", "craft": list(craft), **fields}


def patrol(id, ship, kind=F):
    return wave(id, ship["at"], kind, patrol=ship["id"])


def fly(*path, id="aw", **fields):
    return {"do": "fly", "marker": id, "path": [list(point) for point in path], **fields}


def scramble(*craft, id="a", **fields):
    return {"do": "launch-craft", "ship": id, "craft": list(craft), **fields}


def answer(choice):
    return {"do": "answer", "choice": choice}


def craft(game, side=None):
    """The squadrons of each wave in play."""
    return [list(marker.craft) for marker in game.state.ordnance if marker.is_craft and side in (None, marker.side)]


def spot(game, id="aw"):
    marker = game.state.piece(id)
    return round(marker.x, 2), round(marker.y, 2)
