"""Small jobs, whose games are over in a moment."""

from highorbit.gothic.schema.setup import Fleet, FleetShip, Setup


def fleet(*classes, name=""):
    return Fleet([FleetShip(each) for each in classes], name)


def duel(first="Lunar", second="Murder", **options):
    fleets = {"a": fleet(first), "b": fleet(second)}
    return Setup("skirmish", fleets, seed=5, options={"turn-limit": "3", **options})
