"""A small campaign on a fixed chart, and short ways to arrange it.

home-a —— mid —— home-b        far lies one hex from home-a, with no warp line. home-c is joined to mid.
"""

import pytest

from highorbit.campaign.conquest.charter import chartered
from highorbit.campaign.conquest.commands import Finish, Move, Proceed
from highorbit.campaign.conquest.fleets import attach, new_fleet
from highorbit.campaign.conquest.rules import RULES, busy
from highorbit.campaign.conquest.schema import Body, Chart, Charter, Contender, Ledger, Stance, Terms, World
from highorbit.campaign.conquest.state import Campaign, station_id
from highorbit.campaign.form import result_form
from highorbit.campaign.schema import ChooseWay, ConfirmResult, EnterResult, Outcome, Vessel
from highorbit.core.dice import Dice
from highorbit.core.game import start
from highorbit.core.schema.errors import Refused

AT = {"home-a": (-4, 0), "home-b": (4, 0), "home-c": (0, 4), "mid": (0, 0), "far": (-4, 1)}
# The prices that the tests' sums are worked from, whatever tuning does to the usual ones.
PRICES = {"mine": {"price": 100}, "orbital-mine": {"price": 150}, "colony": {"price": 300}}


def at_muster(factions=("Imperial", "Chaos"), **terms):
    terms["figures"] = {"improvements": PRICES} | terms.get("figures", {})
    drawn = chartered(Terms(tuple(Contender(each) for each in factions), **terms))
    ids = ["mid", "far", *(f"home-{seat}" for seat in drawn.seats)]
    worlds = {id: World(id.title(), AT[id], id[5:]) for id in ids}
    chart = Chart(5, worlds, tuple((id, "mid") for id in ids[2:]), (Body("gas-cloud", (0, -3)),))
    return start(RULES, Campaign(Charter(drawn.terms, drawn.figures, chart), Dice(77)))


def campaign(factions=("Imperial", "Chaos"), **terms):
    """In its first turn, with no ships and 10,000 FP each."""
    game = at_muster(factions, **terms)
    finish(game)
    for seat in game.seats():
        game.state.change_player(seat, treasury=100_000, ledger=Ledger(1, 100_000))
    return game


def fleet(game, seat, where, *classes, **changes):
    state = game.state
    id = new_fleet(state, seat, AT.get(where, where))
    for name in classes:
        state.change_player(seat, made=state.players[seat].made + 1)
        ship = f"{seat}{state.players[seat].made}"
        state.ships[ship] = Vessel(ship, seat, ship.upper(), name, leadership=7)
        attach(state, id, [ship])
    state.change_fleet(id, **changes)
    return id


def improve(game, planet, *improvements, **changes):
    state = game.state
    state.change_planet(planet, improvements=improvements, **changes)
    if "station" in improvements:
        id = station_id(planet)
        state.ships[id] = Vessel(id, state.planets[planet].owner, "Station", state.figures.station, leadership=7)


def ally(game, first, second, **grants):
    """The grants are the first's."""
    for seat, other, stance in ((first, second, Stance(True, **grants)), (second, first, Stance(True))):
        game.state.change_player(seat, stances=game.state.players[seat].stances | {other: stance})


def script(game, **dice):
    game.state.dice.script = {purpose.replace("_", "-"): rolls for purpose, rolls in dice.items()}


def finish(game):
    """Everyone finishes with this phase, and the campaign goes on."""
    for seat in busy(game.state):
        game.play(seat, Finish())
    game.play("a", Proceed())


def next_turn(game):
    turn = game.state.turn
    while game.state.turn == turn and game.result is None:
        finish(game)


def attack(game, id, where, fast=False):
    game.play(game.state.fleets[id].owner, Move(id, AT.get(where, where), fast))
    finish(game)


def battle(game):
    return next(each for each in game.state.engagements.values() if not each.settled)


def settle(game, winner, **fates):
    """Enters a result with miniatures, in which the ships that are not named are unharmed."""
    engagement = battle(game)
    for seat in engagement.seats:
        game.play(seat, ChooseWay(engagement.id, "miniatures"))
    fates = result_form(engagement).form.fates | {id.replace("_", "-"): fate for id, fate in fates.items()}
    game.play(engagement.attacker.seat, EnterResult(engagement.id, Outcome(winner, fates)))
    game.play(engagement.defender.seat, ConfirmResult(engagement.id))


def refusal(game, seat, command):
    before = RULES.dump(game.state)
    with pytest.raises(Refused) as refused:
        game.play(seat, command)
    assert RULES.dump(game.state) == before
    return refused.value.reason


def spent(game, seat):
    """In FP, by the orders given so far."""
    return (game.state.players[seat].treasury - game.view(seat).players[seat].treasury) / 10
