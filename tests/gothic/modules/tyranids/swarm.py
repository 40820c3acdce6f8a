"""Bio-ships for positions. Unscripted dice roll 1."""

from tests.gothic.helpers import a, ship

CLAWS = ["prow-massive-claws", "thorax-massive-claws"]
GUNS = ["prow-pyro-acid", "thorax-torpedoes", "flank-bio-plasma-1"]
CONTROLLED = {"synaptic-control": "a"}


def cruiser(options=GUNS, **fields):
    """The ship `a`, at (60, 60) and heading north unless told otherwise."""
    return a("Tyranid Cruiser", options=options, **fields)


def hive(id="a-hive", at=(30, 60), options=(), **fields):
    return ship(id, "Hive Ship", at, options=["prow-pyro-acid", "thorax-launch-bays", *options], **fields)


def prey(ship_class="Murder", at=(60, 80), heading=180, **fields):
    return ship("b", ship_class, at, heading, **fields)


def control(id="a", by="a-hive"):
    return {"do": "synaptic-control", "ship": id, "hive": by}


def instinct(id="a", **fields):
    return {"do": "instinct", "ship": id, **fields}


def needs(game, purpose="leadership"):
    return [roll.need for event in game.events("") for roll in event.rolls if roll.purpose == purpose]
