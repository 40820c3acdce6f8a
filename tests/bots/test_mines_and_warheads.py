import os
import random

import pytest

from highorbit.bots.captain.captain import Captain
from highorbit.bots.random import RandomBot
from highorbit.core.schema.messages import Answer
from highorbit.gothic.schema.mines import ActivateMine, FireAtMinefield, LaunchMines
from highorbit.gothic.schema.ordnance import Fly, Launch
from highorbit.gothic.schema.shooting import Fire
from tests.gothic.craft_helpers import F, wave
from tests.gothic.helpers import a, b, play, ship
from tests.gothic.modules.test_mines import ENEMY_FIELD, MINELAYER, mine, watch
from tests.gothic.modules.test_special_torpedoes import BARRAGE, KINDS, VORTEX, armed, bombing
from tests.gothic.terrain.helpers import AWAY, among, band
from tests.test_random_play import check_moment, reopened


def choice(game):
    return Captain(0).decide(game.view("a"), "a", game.options("a"))


def test_the_captain_shoots_at_a_mine_and_sends_fighters_after_it():
    near = mine("bm", (72, 60))
    assert choice(play("shooting", [a(), AWAY], ordnance=[near])) == Fire("a", "bm")
    sortie = choice(play("ordnance", [a(), AWAY], ordnance=[near, wave("aw", (60, 40), F)]))
    assert isinstance(sortie, Fly)
    assert sortie.target == "bm"


def test_the_captain_steers_away_from_a_mine():
    def end(**fields):
        game = play("movement", [a(), b(at=(60, 118), heading=180)], orders_failed=True, **fields)
        game.play("a", choice(game))
        return game.state.ship("a")

    careless = end()
    wary = end(ordnance=[mine("bm", (careless.x, careless.y + 2))])
    assert wary.range_to(careless) > 1
    assert wary.hits == 8


def test_the_captain_wakes_lays_and_blinds():
    assert choice(watch([b(at=(100, 75))])) == ActivateMine(1, (71.25, 75))
    assert choice(play("shooting", [MINELAYER | {"has_fired": True}, b()])) == LaunchMines("a")
    assert choice(among([ENEMY_FIELD], "shooting", [a(heading=90), AWAY])) == FireAtMinefield("a", 1)


@pytest.mark.parametrize(("target", "special"), [("Murder", True), ("Iconoclast", False)])
def test_the_captain_keeps_its_only_salvo_for_a_capital_ship(target, special):
    command = choice(play("shooting", [armed(VORTEX, has_fired=True), b(target, (60, 80))]))
    assert isinstance(command, Launch)
    assert command.special == special


def test_the_captain_bombs_the_planet():
    assert choice(bombing(armed(BARRAGE, at=(1050, 40), heading=160))).special


@pytest.mark.parametrize("seed", range(2 * int(os.environ.get("HIGHORBIT_SOAK", "1"))))
def test_bots_play_among_mines_and_warheads(seed):
    ships = [
        armed(KINDS[n % 6], at=(20 + 8 * n % 24, 50 + 5 * (n % 3)), heading=90) | {"id": f"a{n}"}
        for n in range(3 * seed, 3 * seed + 3)
    ]
    ships += [ship("b", "Devastation", (85, 55), 270, options=["orbital-mines"]), ship("b2", "Murder", (90, 65), 270)]
    terrain = {"features": [band("minefield", (62, 72), 10, 10) | {"side": "b"}]}
    game = play("movement", ships, terrain=terrain, ordnance=[mine("bm", (70, 40))], dice={}, seed=seed)
    chance, bots = random.Random(seed), [Captain(seed), Captain(seed), RandomBot(seed)]
    while game.state.turn <= 3:
        seat, bot = game.waiting()[0], chance.choice(bots)
        view = game.view(seat)
        if game.state.interruption() or chance.random() < 0.04:
            check_moment(reopened(game), chance)
        asked = game.question
        game.play(seat, Answer(bot.answer(view, asked)) if asked else bot.decide(view, seat, game.options(seat)))
    assert any(roll.purpose == "detection" for event in game.events("") for roll in event.rolls)
