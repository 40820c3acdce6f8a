import pytest

from highorbit.bots.captain.captain import Captain
from highorbit.bots.random import RandomBot
from highorbit.core.bot import drive, step
from highorbit.gothic.positions import position_game, read_position
from highorbit.gothic.rules import RULES
from highorbit.gothic.table.board import board
from highorbit.gothic.table.controls import controls
from highorbit.gothic.terrain.features import in_low_orbit
from tests.gothic.helpers import a, b, move, ship, thrown
from tests.gothic.terrain.helpers import AWAY, RIFT, among, band, world

CROWDED = {
    "battlezone": "flare-region",
    "sunward": "west",
    "solar_flares": 1,
    "radiation_bursts": 1,
    "features": [
        world("medium", (90, 60)),
        band("asteroid-field", (65, 55), 15, 15),
        band("warp-rift", (115, 55), 20, 10),
        {"kind": "gas-cloud", "at": [90, 60], "inner": 17, "radius": 20},
    ],
}
FLEETS = [
    ship("a1", "Dictator", (65, 35), leadership=10),
    ship("a2", "Sword", (112, 35), squadron="Red", leadership=10),
    ship("a3", "Sword", (118, 35), squadron="Red", leadership=10),
    ship("a4", "Lunar", (90, 40)),
    ship("b1", "Devastation", (65, 75), 180),
    ship("b2", "Murder", (115, 72), 180, leadership=10),
    ship("b3", "Murder", (90, 82), 180),
]


def captains():
    return {"a": Captain(1), "b": Captain(2)}


def play_until(game, done):
    bots = captains()
    while not done(game.state):
        assert step(game, bots)


def test_random_play_among_every_phenomenon():
    met = set()
    for seed in range(8):
        document = {"phase": "movement", "scenario": "skirmish", "terrain": CROWDED, "ships": FLEETS, "seed": seed}
        game = position_game(read_position(document | {"turn": 5}))
        bots = {"a": RandomBot(seed), "b": Captain(seed) if seed % 2 else RandomBot(seed + 100)}
        while drive(game, bots, 7):
            RULES.check(RULES.load(game.state, RULES.dump(game.state)))
            for seat in game.waiting():
                board(game.view(seat))
                controls(game.view(seat), seat, game.question, game.waiting())
        assert game.result is not None
        met |= {played.command["do"] for played in game.commands("")}
        met |= {event.kind for event in game.events("")}
        met |= {"free"} if any("with gravity" in event.text for event in game.events("")) else set()
        met |= {roll.purpose for event in game.events("") for roll in event.rolls}
    wanted = {"enter-low-orbit", "leave-rift", "fire-at-asteroids", "free", "flare", "radiation", "asteroid-damage"}
    assert wanted <= met


@pytest.mark.parametrize("kind", ["asteroid-field", "warp-rift"])
def test_the_captain_steers_round_a_hazard(kind):
    game = among([band(kind, (60, 66), 10, 10)], "movement", [a(at=(60, 30)), b(at=(60, 115), heading=90)])
    play_until(game, lambda battle: battle.turn == 4)
    assert not any("navigate" in event.text or "lost in" in event.text for event in game.events(""))


def test_the_captain_lets_gravity_turn_it_towards_the_enemy():
    game = among([world(at=(75, 60))], "movement", [a(), b(at=(150, 30), heading=90)])
    play_until(game, lambda battle: battle.phase != "movement")
    assert any("with gravity" in event.text for event in game.events(""))


def test_the_captain_comes_out_of_a_rift_clear_of_it():
    game = among([RIFT], "movement", [a(), AWAY], move(20), rift_distance=[3, 3])
    play_until(game, lambda battle: battle.turn == 3)
    assert thrown(game, "rift-distance") == [2]


@pytest.mark.parametrize("size", ["small", "medium", "large"])
def test_the_captain_does_not_crash_in_low_orbit(size):
    ships = [a(at=(1020, 50), heading=135), b(at=(1090, 40), heading=270)]
    game = among([world(size)], "movement", ships)
    play_until(game, lambda battle: battle.turn == 6)
    assert not any("crashes" in event.text for event in game.events(""))


def test_the_captain_leaves_low_orbit_when_it_has_no_business_there():
    game = among([world()], "movement", [a(at=(1020, 50), heading=90), AWAY])
    play_until(game, lambda battle: battle.turn == 3)
    assert game.state.ship("a").active
    assert not in_low_orbit(game.state.ship("a"))
