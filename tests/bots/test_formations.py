"""Both bots with squadrons and re-rolls."""

import pytest

from highorbit.bots.captain.captain import Captain
from highorbit.bots.random import RandomBot
from highorbit.core.bot import drive, step
from highorbit.core.dice import Dice
from highorbit.gothic.formation import units
from highorbit.gothic.table.controls import controls
from tests.gothic.helpers import a, asked, b, order, play, ship
from tests.gothic.squadron_helpers import each, line

ADMIRAL = {"commander": "Admiral", "flagship": True, "rerolls": 2}


def move_all(game):
    bots = {"a": Captain(1), "b": Captain(2)}
    while game.state.phase == "movement":
        step(game, bots)
    return game


def test_the_captain_moves_a_mixed_squadron_in_formation_on_one_order():
    ships = line("a", ["Sword", "Cobra", "Firestorm"], [(30, 20), (42, 20), (54, 20)])
    ships[1]["loaded"] = False
    game = move_all(play("movement", [*ships, b(at=(90, 70))]))
    assert len(units(game.state, "a")) == 1
    assert len(set(each(game, "order")) - {""}) == 1
    assert [played.command["do"] for played in game.commands("a")][:2] == ["order", "move-squadron"]


def test_the_captain_brings_a_straggler_back():
    game = play("movement", [*line("a", "Sword", [(30, 20), (40, 20), (60, 22)]), b(at=(45, 80))], orders_failed=True)
    assert len(units(move_all(game).state, "a")) == 1


@pytest.mark.parametrize(("enemy", "leadership", "choice"), [(80, 8, "yes"), (170, 8, "no"), (80, 4, "no")])
def test_the_captain_rerolls_a_likely_order_that_matters(enemy, leadership, choice):
    game = play("movement", [a(leadership=leadership, **ADMIRAL), b(at=(enemy, 60))])
    game.state.dice.script["leadership"] = [6, 6]
    question = asked(game, order("lock-on"))
    assert Captain(1).answer(game.view("a"), question) == choice


def test_random_play_with_squadrons_accepts_every_option():
    ships = [
        *line("a", ["Sword", "Cobra", "Firestorm", "Sword"], [(70 + 6 * n, 45) for n in range(4)]),
        ship("a9", "Strike Cruiser", (100, 45), leadership=6, **ADMIRAL),
        *line("b", "Carnage", [(75, 85), (85, 85)], 180),
        *[ship(f"b{n}", "Iconoclast", (60 + 6 * n, 80), 180, squadron="Knives") for n in (5, 6, 7)],
    ]
    kinds = set()
    for seed in range(4):
        game = play("movement", ships, scenario="skirmish")
        game.state.dice = Dice(seed)
        bots = {"a": RandomBot(seed), "b": Captain(seed)} if seed % 2 else {"a": Captain(seed), "b": RandomBot(seed)}
        sampler = RandomBot(seed + 100)
        while game.result is None and game.state.turn < 4:
            seat = game.waiting()[0]
            view, options = game.view(seat), game.options(seat)
            for _ in range(3):
                game.copy().play(seat, sampler.sample(view, options[sampler.dice.below(len(options))]))
            if sampler.dice.below(8) == 0:
                assert controls(view, seat, game.question, [seat]).prompt
            assert drive(game, bots, 1) == 1
        kinds |= {event.kind for event in game.events("")}
    assert kinds >= {"order", "reroll", "formation", "bombardment-cannon", "brace", "destroyed"}
