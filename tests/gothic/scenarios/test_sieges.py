"""Planetary Assault and Exterminatus."""

import pytest

from highorbit.core.schema.errors import BadInput
from highorbit.gothic.schema.setup import FleetShip
from highorbit.gothic.schema.shooting import FireOption
from highorbit.gothic.sequence import score
from tests.gothic.helpers import END, YES, a, b, fire, move, play, refused, rolls, ship, then
from tests.gothic.scenarios.staging import PLANET, begin, put, special

KILLER = FleetShip("Murder", role="exterminator")


@pytest.mark.parametrize(
    ("scenario", "first", "words"),
    [
        ("planetary-assault", ["Murder", *["Transport"] * 3], "up to 2 transports"),
        ("exterminatus", [KILLER, KILLER], "1 Exterminator, not 2"),
        ("exterminatus", ["Iconoclast"], "must be a capital ship"),
        ("exterminatus", ["Heavy Transport"], "with a prow weapon"),
    ],
)
def test_forces(scenario, first, words):
    with pytest.raises(BadInput, match=words):
        begin(scenario, first, ["Lunar"], {"points": "500"})


@pytest.mark.parametrize(("roll", "size"), [(1, "small"), (2, "medium"), (5, "medium"), (6, "large")])
def test_the_planet_is_rolled_for(roll, size):
    terrain = begin("planetary-assault", ["Murder"], ["Lunar"], planet_size=[roll]).state.terrain
    assert (terrain.features[0].size, terrain.low_orbit) == (size, True)


def test_patrols_are_placed_by_the_roll_and_faced_by_the_defender():
    game = begin("planetary-assault", ["Murder"] * 3, ["Lunar"] * 3, planet_size=[3], patrol=[3, 4])
    with refused("Set-up"):
        put(game, ("b1", 120, 60, 0))
    put(game, ("b1", 80, 60, 0))
    special(game, "patrol", ship="b2")
    assert game.waiting() == ["a"]
    for x, y in [(60, 60), (151, 60)]:
        with refused("Set-up"):
            put(game, ("b2", x, y, 0))
    put(game, ("b2", 150, 30, 0))
    assert game.waiting() == ["b"]
    with refused("Set-up"):
        put(game, ("b2", 140, 30, 270))
    put(game, ("b2", 150, 30, 270))
    special(game, "patrol", ship="b3")
    assert game.waiting() == ["b"]
    put(game, ("b3", 100, 90, 90))
    with refused("Set-up"):
        put(game, ("a1", 164, 60, 270))
    put(game, ("a1", 165, 60, 270))


def assault(ships, *commands, phase="movement", **fields):
    return play(phase, ships, *commands, scenario="planetary-assault", terrain=PLANET, **fields)


@pytest.mark.parametrize(
    ("ship_class", "height", "answers", "expected"),
    [
        ("Transport", 30, [], 2),
        ("Transport", 31, [], 0),
        ("Heavy Transport", 30, [], 4),
        ("Lunar", 30, [YES], 1),
        ("Lunar", 30, [], 0),
        ("Strike Cruiser", 30, [YES], 2),
        ("Sword", 30, [], 0),
    ],
)
def test_assault_points(ship_class, height, answers, expected):
    assert score(assault([a(ship_class, (1050, height)), b()], END, *answers).state, "a") == expected


def test_a_ship_that_assaults_does_nothing_else():
    game = assault([a(at=(1050, 30)), b(at=(1060, 30))], END, YES)
    with refused("Planetary Assault"):
        then(game, fire())


def test_the_last_transport_scores_as_it_lands():
    result = assault([a("Transport", (1050, 10), 180), b()], move(15), END).result
    assert (result.scores["a"], result.verdict) == (2, "Defender's marginal win")


@pytest.mark.parametrize(
    ("landed", "wrecks", "winner", "verdict"),
    [
        (1, "", "b", "Defender's victory"),
        (5, "bb", "b", "Defender's marginal win"),
        (5, "bbb", "a", "Attacker's marginal win"),
        (6, "a", "b", "Defender's marginal win"),
        (10, "", "a", "Attacker's victory"),
        (10, "a", "a", "Attacker's marginal win"),
    ],
)
def test_victory_points_adjust_the_assault_points(landed, wrecks, winner, verdict):
    ships = [ship(f"{side}{n}", "Murder", (9, 9), status="destroyed") for n, side in enumerate(wrecks)]
    ships += [a(notes={"assault-points": landed}), b()]
    result = assault(ships, END, phase="end", side="b", options={"turn-limit": "1"}).result
    assert (result.winner, result.verdict) == (winner, verdict)


def test_the_assault_ends_at_ten_points_or_with_the_defending_fleet_unless_it_is_played_on():
    assert assault([a("Transport", (1050, 30), notes={"assault-points": 8}), b()], END).result.winner == "a"
    ships = [a(), b(status="disengaged")]
    assert assault(ships, END, phase="end").result is not None
    assert assault(ships, END, phase="end", options={"undefended": "play-on"}).result is None


def test_an_exterminator_gives_up_its_prow_and_patrols_stay_away():
    game = begin("exterminatus", ["Murder"] * 3, ["Lunar"] * 3)
    special(game, "nominate", target="a2")
    prows = [any(weapon.mount == "prow" for weapon in game.state.ship(id).profile.weapons) for id in ("a1", "a2")]
    assert prows == [True, False]
    special(game, "detach", target="b3")
    assert [option.ship for option in game.options("b")] == ["b1", "b2"]


def siege(ships, *commands, phase="end", side="b", dice=None):
    game = play(phase, ships, scenario="exterminatus", terrain=PLANET, side=side)
    game.state.dice.script.update(dice or {})
    return then(game, *commands)


@pytest.mark.parametrize(
    ("ship_class", "height", "roll", "dead"),
    [
        ("Murder", 45, 4, True),
        ("Murder", 45, 3, False),
        ("Murder", 46, 6, False),
        ("Battle Barge", 45, 3, True),
        ("Planet Killer", 57, 1, True),
    ],
)
def test_exterminating(ship_class, height, roll, dead):
    game = siege([a(ship_class, (1050, height), role="exterminator"), b()], END, dice={"exterminatus": [roll]})
    assert (game.result and game.result.winner) == ("a" if dead else None)


@pytest.mark.parametrize(
    ("attacker", "defender", "winner"),
    [
        (a(status="destroyed"), b(), "b"),
        (a(status="disengaged"), b(), "b"),
        (a("Planet Killer", damage=7), b(), "b"),
        (a(), b(status="disengaged"), "a"),
    ],
)
def test_other_endings(attacker, defender, winner):
    ships = [{**attacker, "role": "exterminator"}, ship("a2", "Murder", (9, 9)), defender]
    assert siege(ships, END).result.winner == winner


def test_an_exterminator_can_be_targeted_without_a_test():
    ships = [a(at=(120, 20), role="exterminator"), ship("a2", "Murder", (130, 20)), b(at=(140, 20), heading=0)]
    options = siege(ships, phase="shooting").options("b")
    assert {option.target: option.test for option in options if isinstance(option, FireOption)}["a"] is False


@pytest.mark.parametrize(("ship_class", "need"), [("Lunar", 5), ("Sword", 4), ("Cobra", 3)])
def test_patrols_arrive_by_speed_on_a_rolled_edge(ship_class, need):
    ships = [a(role="exterminator"), b(), ship("b2", ship_class, (0, 0), status="reserve")]
    assert not siege(ships, END, side="a", dice={"arrival": [need - 1]}).state.staging.calls
    game = siege(ships, END, side="a", dice={"arrival": [need], "edge": [3]})
    assert rolls(game, "arrival")[0].need == need
    with refused("Set-up"):
        put(game, ("b2", 90, 0, 0))
    put(game, ("b2", 90, 120, 180))


@pytest.mark.parametrize(("status", "winner"), [("destroyed", None), ("disengaged", "a")])
def test_defences_fight_on_against_an_exterminator_unless_their_fleet_has_fled(status, winner):
    ships = [a(role="exterminator"), b(status=status), ship("b2", "Missile Silo", (1050, 0))]
    result = siege(ships, END).result
    assert (result and result.winner) == winner


def test_defences_keep_an_assault_going_and_count_towards_its_points():
    wrecks = [
        ship(f"b{n}", name, (9, 9), status="destroyed")
        for n, name in enumerate(["Dormant Blackstone Fortress", "Space Station"])
    ]
    game = assault([a(), b(status="disengaged"), ship("b9", "Air Base", (1050, 0)), *wrecks], END, phase="end")
    assert (game.result, score(game.state, "a")) == (None, 1)
