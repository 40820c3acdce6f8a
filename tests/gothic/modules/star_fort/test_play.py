"""Seeded battles with a fort, under the checks of the random-play test."""

import random

import pytest

from highorbit.bots.captain.captain import Captain
from highorbit.core.game import Game
from highorbit.core.history import History
from highorbit.gothic.rules import RULES
from highorbit.gothic.schema.setup import Fleet, FleetShip, Setup
from highorbit.gothic.schema.star_fort import SplitOrder
from tests.fleets.test_stock_play import play_on
from tests.gothic.helpers import a, b
from tests.gothic.modules.star_fort.forts import WEST, fort, siege
from tests.subjects import GOTHIC
from tests.test_random_play import SEEDS, check_stretch, chosen_steps, play_on_the_spot


def fleet(*classes):
    return Fleet([FleetShip(name) for name in classes])


@pytest.mark.parametrize("seed", SEEDS[::3])
def test_random_play_with_a_fort(seed):
    fleets = {"a": fleet("Ramilies", "Lunar"), "b": fleet("Planet Killer", "Space Hulk", "Devastation")}
    chance = random.Random(seed)
    steps = play_on_the_spot(GOTHIC, Setup("skirmish", fleets, seed=seed), chance)
    assert any(isinstance(step.command, SplitOrder) for step in steps)
    for index in chosen_steps(GOTHIC, steps, chance)[::3]:
        state = steps[index - 1].before.copy()
        check_stretch(Game(RULES, state, History(RULES.dump(state))), steps[index - 1 : index + 1], steps, chance)


def test_the_captain_locks_on_with_what_bears_and_reloads_the_rest():
    game = siege("movement", [fort("a", craft_loaded=False), b(at=WEST)])
    given = []
    for _ in range(2):
        given.append(Captain(0).decide(game.view("a"), "a", game.options("a")))
        game.play("a", given[-1])
    assert given == [
        SplitOrder("a", "lock-on", ["west"]),
        SplitOrder("a", "reload-ordnance", ["north", "east", "south"]),
    ]


def test_the_captain_works_round_a_wrecked_quadrant():
    options = {"scenario": "star-fort-siege", "options": {"points": "6000"}}
    game = siege("movement", [a("Murder", (55, 60), 90), fort(damage={"west": 12})], **options)
    play_on(game, {"a": Captain(0), "b": Captain(1)}, 2)
    shots = [event.text for event in game.events("") if event.kind in ("batteries", "lances") and event.actor == "a"]
    assert shots and not any("west quadrant" in text for text in shots)
