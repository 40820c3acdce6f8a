"""How the bots use the nova cannon and fly the three great ships."""

import pytest

from highorbit.bots.roster import make_bot
from highorbit.core.bot import drive
from highorbit.core.saves import open_game, save_game
from highorbit.gothic.positions import position_game, read_position
from highorbit.gothic.rules import RULES
from highorbit.gothic.schema.commands import GiveOrder
from highorbit.gothic.schema.templates import ChargeFortress, FireArmageddonGun, FireNovaCannon
from highorbit.gothic.table.board import board
from highorbit.gothic.table.controls import controls
from tests.gothic.helpers import a, b, play, ship, state


def choice(game):
    return make_bot("captain", 1).decide(game.view("a"), "a", game.options("a"))


def test_the_captain_shells_the_enemy_that_is_clear_of_its_own_ships():
    ships = [
        a("Dominator", (20, 60), 90),
        b(at=(60, 60)),
        ship("a2", "Transport", (60, 62)),
        ship("b2", "Murder", (100, 100)),
    ]
    assert choice(play("shooting", ships)) == FireNovaCannon("a", pytest.approx((100, 100)))


def test_the_captain_holds_the_armageddon_gun_when_a_friend_is_in_the_way():
    ships = [a("Planet Killer", (20, 60), 90, loaded=False), b("Lunar", (100, 60))]
    assert choice(play("shooting", ships)) == FireArmageddonGun("a")
    assert choice(play("shooting", [*ships, ship("a2", "Transport", (50, 63))])) != FireArmageddonGun("a")


def test_the_captain_reloads_the_gun_and_lines_it_up():
    game = play(
        "movement",
        [a("Planet Killer", (20, 60), 90, notes={"armageddon-reloads": 1}), b("Lunar", (110, 60))],
        leadership=[1, 2],
    )
    assert choice(game) == GiveOrder("a", "reload-ordnance")
    drive(game, {"a": make_bot("captain", 1)})
    assert game.question.text.startswith("b is in the path of the Armageddon gun")


def test_the_captain_charges_a_fortress_for_a_battleship_and_destroys_it():
    game = play("movement", [a("Blackstone Fortress", (20, 60)), b("Emperor", (100, 60))], scenario="skirmish")
    assert choice(game) == ChargeFortress("a")
    drive(game, {side: make_bot("captain", 1) for side in "ab"}, 80)
    assert state(game)["state"] == "destroyed"
    assert not isinstance(choice(play("movement", [a("Blackstone Fortress"), b("Sword")])), ChargeFortress)


def melee(seed):
    ships = [
        a("Planet Killer", (30, 30), 80),
        ship("a2", "Blackstone Fortress", (30, 60)),
        ship("a3", "Blackstone Fortress", (30, 69)),
        ship("a4", "Space Hulk", (50, 90), 90, damage=30),
        b("Dominator", (120, 45)),
        ship("b2", "Mars", (120, 70), 270),
        ship("b3", "Retribution", (100, 85), 270),
        ship("b4", "Sword", (70, 65), 270),
    ]
    terrain = {"features": [{"kind": "planet", "size": "small", "at": [100, 35]}]}
    document = {"phase": "movement", "scenario": "skirmish", "ships": ships, "terrain": terrain, "seed": seed}
    return position_game(read_position(document))


def test_random_play_meets_every_weapon():
    seen = set()
    for seed, names in enumerate(
        [("random", "random"), ("random", "captain"), ("captain", "random"), ("random", "random")]
    ):
        game = melee(seed)
        bots = {side: make_bot(name, seed) for side, name in zip("ab", names, strict=True)}
        while game.result is None and game.state.turn <= 4:
            assert drive(game, bots, 25)
            seat = game.state.acting_side
            assert board(game.view(seat)) and controls(game.view(seat), seat, None, game.waiting()).prompt
        assert save_game(open_game(RULES, save_game(game))) == save_game(game)
        seen |= {played.command["do"] for played in game.commands("")}
    assert seen >= {"fire-nova-cannon", "fire-armageddon-gun", "overcharge", "charge-fortress", "fire-fortress"}
