"""How the bots use attack craft."""

import random

import pytest

from highorbit.bots.captain.captain import Captain
from highorbit.bots.random import RandomBot
from highorbit.core.bot import step
from highorbit.gothic.positions import position_game, read_position
from highorbit.gothic.rules import RULES
from highorbit.gothic.table.board import board
from highorbit.gothic.table.controls import controls
from tests.gothic.craft_helpers import BOAT, TB, B, F, craft, wave
from tests.gothic.helpers import a, b, play, salvo, ship

HOME = a(at=(10, 10))
AWAY = b(at=(170, 110))


def captained(phase, ships, **fields):
    """Side a's part of that phase."""
    game = play(phase, ships, **fields)
    bots = {"a": Captain(1), "b": Captain(2)}
    while game.state.phase == phase and game.state.acting_side == "a":
        step(game, bots)
    return game


def targets(game, kind):
    return [event.target for event in game.events("") if event.kind == kind]


def test_it_launches_escorted_bombers_at_capital_ships_and_boats_at_escorts():
    assert craft(captained("shooting", [a("Devastation"), b(at=(130, 60))])) == [[F, B, B, B]]
    assert craft(captained("shooting", [a("Devastation"), b("Cobra", (130, 60))])) == [[BOAT] * 4]


def test_it_launches_more_fighters_when_ordnance_is_coming():
    ordnance = [wave("bw", (60, 95), B, B), salvo("bt", (65, 95), 180)]
    game = captained("shooting", [a("Dictator", loaded=False), b(at=(130, 60))], ordnance=ordnance)
    assert craft(game, "a") == [[F, F, F, B]]


def test_it_reloads_an_empty_carrier():
    assert captained("movement", [a("Styx", craft_loaded=False), b(at=(130, 60))]).state.ship("a").craft_loaded


def test_it_sends_boats_at_escorts_and_bombers_at_the_weaker_turrets():
    ships = [HOME, b("Despoiler", (75, 60)), ship("b2", "Murder", (60, 76)), ship("be", "Infidel", (40, 60))]
    game = captained("ordnance", ships, ordnance=[wave("aw", (60, 60), F, B, B, B), wave("ax", (62, 56), BOAT, BOAT)])
    assert (targets(game, "bombers"), targets(game, "raid")) == (["b2"], ["be"])


def test_it_intercepts_what_threatens_its_ships_and_patrols_with_the_rest():
    ordnance = [
        wave("aw", (60, 66), F, F, F, F),
        salvo("bt", (60, 85), 180),
        wave("bw", (80, 66), B, B),
        salvo("b-harmless", (45, 75), 0),
    ]
    game = captained("ordnance", [a(), AWAY], ordnance=ordnance)
    assert sorted((marker.side, marker.patrol or marker.id) for marker in game.state.ordnance) == [
        ("a", "a"),
        ("b", "b-harmless"),
    ]


@pytest.mark.parametrize("seed", range(6))
def test_it_keeps_out_of_the_way_of_its_own_torpedoes(seed):
    chance = random.Random(seed)
    ordnance = [salvo(f"at{n}", (30 + chance.uniform(0, 12), 52 + 4 * n), 90) for n in range(4)]
    game = captained("ordnance", [HOME, b(at=(170, 60))], ordnance=[*ordnance, wave("aw", (60, 46), F, B, B)])
    flown = game.state.piece("aw")
    assert targets(game, "dogfight") == []
    assert flown.x > 60
    assert all(abs(flown.y - each["at"][1]) > flown.radius + 1.25 for each in ordnance)


def test_it_releases_and_steers_torpedoes():
    ordnance = [wave("aw", (60, 60), TB, TB), salvo("at", (90, 40)) | {"kind": "boarding-torpedoes"}]
    assert targets(captained("ordnance", [HOME, b()], ordnance=ordnance), "torpedoes") == ["b", "b"]


def carrier_battle(seed):
    classes = {"a": ["Dictator", "Dictator", "Battle Barge"], "b": ["Styx", "Repulsive", "Devastation"]}
    ships = [
        ship(f"{side}{n}", name, (80 + 3.2 * n * n, 40 if side == "a" else 80), 0 if side == "a" else 180)
        | ({"squadron": "pair"} if name == "Dictator" else {})
        for side, names in classes.items()
        for n, name in enumerate(names)
    ]
    ordnance = [wave("aw", (70, 45), TB), wave("bw", (70, 75), "thunderhawk-annihilators", "thunderhawk-annihilators")]
    return position_game(read_position({"phase": "shooting", "ships": ships, "ordnance": ordnance, "seed": seed}))


def test_random_play_with_carriers():
    missing = {"launch", "dogfight", "bombers", "raid", "patrol", "turrets", "torpedoes"}
    for seed in range(20):
        if seed >= 4 and not missing:
            break
        game, novice = carrier_battle(seed), RandomBot(seed)
        bots = {"a": novice, "b": Captain(seed) if seed % 2 else novice}
        while game.state.turn < 3:
            [seat] = game.waiting()
            view = game.view(seat)
            for option in game.options(seat)[:8] if view.phase == "ordnance" else []:
                game.copy().play(seat, novice.sample(view, option))
            if view.phase == "ordnance":
                assert controls(view, seat, game.question, [seat]).prompt
                assert set(board(view).ordnance) == {marker.id for marker in view.ordnance}
            step(game, bots)
            RULES.check(RULES.load(game.state, RULES.dump(game.state)))
        missing -= {event.kind for event in game.events("")}
    assert not missing


def test_it_fires_on_bombers_before_harmless_fighters():
    ordnance = [wave("bf", (45, 60), F, F, F), wave("bw", (75, 60), B, B)]
    game = captained("shooting", [a("Gothic", loaded=False), AWAY], ordnance=ordnance)
    assert targets(game, "lances")[0] == "bw"


def test_it_sends_no_ordnance_into_a_warp_rift():
    terrain = {"features": [{"kind": "warp-rift", "at": [60, 70], "length": 60, "width": 4}]}
    ships = [a(), b(at=(60, 78))]
    assert captained("shooting", ships, terrain=terrain).state.ordnance == []
    assert craft(captained("ordnance", ships, terrain=terrain, ordnance=[wave("aw", (60, 62), B)])) == [[B]]
