import pytest

from highorbit.bots.captain.captain import Captain
from highorbit.bots.random import RandomBot
from highorbit.core.saves import open_game, save_game
from highorbit.gothic.rules import RULES
from highorbit.gothic.schema.commands import GiveOrder
from highorbit.gothic.schema.fire_ships import Detonate
from highorbit.gothic.table.controls import controls
from tests.fleets.test_stock_play import play_on
from tests.gothic.helpers import a, b, play, ship, state
from tests.gothic.terrain.helpers import world

TUBES = "Orbital Torpedo Launcher"
WORLD = {"features": [world("medium", (110, 60))], "low_orbit": True}


def choice(game):
    return Captain(1).decide(game.view("a"), "a", game.options("a"))


def kinds(game):
    return {(event.kind, event.actor) for event in game.events("")}


def test_the_captain_reloads_a_launcher_first_only_when_the_enemy_is_close():
    def situation(x):
        return play("movement", [a(TUBES, loaded=False), ship("a2", "Lunar", (20, 20)), b(at=(x, 60))])

    assert choice(situation(85)) == GiveOrder("a", "reload-ordnance")
    far = situation(175)
    assert choice(far).ship == "a2"
    assert state(play_on(far, {"a": Captain(1), "b": Captain(2)}, 1), "a")["loaded"]


def test_the_captain_runs_a_fire_ship_in_but_not_among_friends_or_from_afar():
    game = play("movement", [a("Fire Ship", heading=90), b()])
    command = choice(game)
    assert isinstance(command, Detonate)
    assert sum(step.ahead for step in command.path) == pytest.approx(15)
    friends = [ship(f"a{y}", "Lunar", (76, y), has_moved=True) for y in (56, 64)]
    assert not isinstance(choice(play("movement", [a("Fire Ship", heading=90), *friends, b()])), Detonate)
    assert not isinstance(choice(play("movement", [a("Fire Ship", heading=90), b(at=(100, 60))])), Detonate)


def test_a_monitor_waits_by_its_planet():
    ships = [a("Defence Monitor", (85, 60), 270), b("Orbital Laser Platform", (10, 60))]
    game = play_on(play("movement", ships, terrain=WORLD), {"a": Captain(1), "b": Captain(2)}, 5)
    monitor = game.state.ship("a")
    assert monitor.active and abs(complex(monitor.x - 110, monitor.y - 60)) < 45


def test_the_captain_closes_on_a_platform_and_destroys_it():
    game = play("movement", [a("Murder", (20, 60), 90), b("Orbital Laser Platform", (120, 60))], dice={}, seed=1)
    assert state(play_on(game, {"a": Captain(1), "b": Captain(2)}, 7))["status"] == "destroyed"


def defended_world(seed):
    ships = [
        ship("a-lasers", "Orbital Laser Platform", (90, 70), squadron="Watch"),
        ship("a-tubes", TUBES, (88, 60), squadron="Watch"),
        ship("a-station", "Space Station", (94, 44)),
        ship("a-monitor", "Defence Monitor", (84, 78), 270),
        ship("a-fire", "Fire Ship", (76, 40), 300),
        ship("a-silo", "Defence Laser Silo", (1050, 0)),
        ship("a-missiles", "Missile Silo", (1060, 0)),
        ship("a-base", "Air Base", (1070, 0)),
        ship("b1", "Murder", (62, 60), 90),
        ship("b2", "Slaughter", (1060, 28), 45),
    ]
    return play("movement", ships, terrain=WORLD, scenario="skirmish", dice={}, seed=seed)


def test_the_captain_works_every_kind_of_defence():
    used = kinds(play_on(defended_world(1), {"a": Captain(1), "b": Captain(2)}, 1))
    assert used >= {("launch", f"a-{id}") for id in ("tubes", "station", "missiles", "base")}
    assert used >= {("batteries", "a-station"), ("move", "a-monitor")}


@pytest.mark.parametrize("seed", range(2))
def test_random_play_keeps_a_defended_world_sound(seed):
    game = defended_world(seed)
    for turn in (1, 2, 3):
        play_on(game, {"a": RandomBot(seed + turn), "b": Captain(seed)}, turn)
        assert controls(game.view("a"), "a", None, game.waiting()).prompt
        assert RULES.dump(open_game(RULES, save_game(game)).state) == RULES.dump(game.state)


def test_the_captain_destroys_a_silo_from_low_orbit():
    ships = [a("Murder", (1030, 50), 90), b("Missile Silo", (1060, 0), 0, loaded=False), ship("b2", TUBES, (90, 60))]
    game = play("movement", ships, terrain=WORLD, scenario="skirmish", dice={"hit": [6] * 99}, seed=1)
    assert state(play_on(game, {"a": Captain(1), "b": Captain(2)}, 1))["status"] == "destroyed"
