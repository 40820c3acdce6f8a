"""A small campaign on the sample map, and short ways to arrange it.

void — anvil (a) — mid — spire (b)        gaol is joined to mid, and acre to gaol.
"""

from functools import cache
from pathlib import Path

from msgspec.structs import replace

from highorbit.campaign.register import design
from highorbit.campaign.renown.commanders import embark
from highorbit.campaign.renown.forces import engagement_of
from highorbit.campaign.renown.founding import chartered
from highorbit.campaign.renown.rules import RULES
from highorbit.campaign.renown.schema import Choose, Contender, Hideout, Mission, Proceed, Step, Terms
from highorbit.campaign.schema import Fate, Outcome, TableResult, Vessel
from highorbit.core.game import Game

MAP = (Path(__file__).parents[2] / "samples/map-v1.toml").read_text("utf-8")
# A decision with no side effects, which keeps the next turn from beginning.
STOP = Step("sub-plot")


@cache
def _chartered(factions, terms):
    return chartered(Terms(tuple(map(Contender, factions)), MAP, **{"rules": (), "turn_limit": 9, **dict(terms)}))


def campaign(*factions, renown=1, **terms):
    """Seat a attacks seat b at Mid. The registers are empty."""
    state = _chartered(factions or ("Imperial", "Chaos"), tuple(terms.items())).copy()
    state.turn, state.phase = 1, "aftermath"
    for seat, home in (("a", "anvil"), ("b", "spire")):
        state.change(seat, renown=renown)
        if state.is_pirate(seat):
            state.change(seat, hideouts={"base": Hideout("void")})
        else:
            hold(state, seat, home)
    state.mission = Mission("a", "b", dict.fromkeys("ab", renown), "battle", "fleet-engagement", "mid", size=1000)
    return Game(RULES, state)


def hold(state, seat, *systems):
    for id in systems:
        state.systems[id] = replace(state.systems[id], owner=seat)


def ship(game, seat, ship_class, leadership=8, flagship=False, **fields):
    state = game.state
    id = state.new_id()
    state.ships[id] = Vessel(id, seat, f"Ship {id}", design(ship_class).name, leadership=leadership, **fields)
    if flagship:
        state.change(seat, flagship=id)
        embark(state, seat)
    return id


def squadron(game, seat, ship_class, number, **fields):
    name = f"Squadron {game.state.serial}"
    return [ship(game, seat, ship_class, squadron=name, **fields) for _ in range(number)]


def fort(game, seat, system="mid", found_by=()):
    id = ship(game, seat, "Ramilies")
    game.state.change(seat, fort=id, hideouts={"fort": Hideout(system, found_by)})
    return id


def script(game, dice):
    game.state.dice.script = {purpose.replace("_", "-"): list(faces) for purpose, faces in dice.items()}


def take(game, seat, kind, subject="", **dice):
    """Plays that step, and what follows it, up to the first decision."""
    script(game, dice)
    game.state.steps[seat], game.state.paused = (Step(kind, subject), STOP), seat
    game.play(seat, Proceed())
    return game.state


def step(game, seat):
    return next((each.kind for each in game.state.steps[seat]), "")


def choices(game, seat):
    return [offer.command.choice for offer in game.options(seat)]


def choose(game, seat, choice, **dice):
    if dice:
        script(game, dice)
    game.play(seat, Choose(step(game, seat), choice))
    if game.state.paused:
        game.play(seat, Proceed())
    return game.state


def fight(game, winner="a", fates=None, scores=None, awards=(), **dice):
    """Every ship on the two registers fights. Unless the dice say otherwise, no crew learns anything."""
    state = game.state
    forces = {seat: tuple(each.id for each in state.fleet(seat) if not each.idle) for seat in "ab"}
    engagement = replace(engagement_of(state, state.game, forces), way="table", choices={"a": "table"})
    state.engagements, state.phase, state.steps = {engagement.id: engagement}, "battle", dict.fromkeys(state.seats, ())
    ends = {each.id: Fate("active", each.damage) for force in engagement.forces.values() for each in force.ships}
    script(game, {"experience": [1] * 40, **dice})
    game.play("a", TableResult(engagement.id, Outcome(winner, ends | (fates or {}), scores or {}, awards)))
    return game.state


def duel(*factions, **terms):
    """A Lunar against a Carnage, which cost the same, each with its commander."""
    game = campaign(*factions, **terms)
    return game, ship(game, "a", "Lunar", flagship=True), ship(game, "b", "Carnage", flagship=True)
