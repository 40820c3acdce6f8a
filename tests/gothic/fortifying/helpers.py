"""A world that is waiting for its defences."""

from tests.gothic.helpers import a, asked, b, play

MEDIUM = {"kind": "planet", "at": [60, 60], "size": "medium"}
FINISH = {"do": "finish-defences"}


def fortifying(*features, points=1000, notes=None):
    """The planet's radius is 12.5 cm, and its gravity well reaches 27.5 cm from its centre."""
    return play(
        "deployment",
        [a(status="undeployed"), b(status="undeployed")],
        scenario="planetary-assault",
        terrain={"features": list(features) or [MEDIUM], "low_orbit": True},
        staging={"calls": [{"side": "a", "kind": "attacker", "subject": "a"}]},
        notes={"fortifying": "b", "defence-allowance": points, "minefield-sizes": "15 5 10 10", **(notes or {})},
    )


def buy(game, defence, x, y, **fields):
    """The id of what was bought, if it is a ship."""
    asked(game, {"do": "buy-defence", "defence": defence, "at": [x, y], **fields})
    return game.state.ships[-1].id


def sell(game, id):
    asked(game, {"do": "sell-defence", "id": id})


def shift(game, id, x, y, **fields):
    asked(game, {"do": "place-defence", "id": id, "at": [x, y], **fields})
