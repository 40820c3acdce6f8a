"""Damage to planetary defences."""

import pytest

from highorbit.gothic.phases.flight_deck import capacity
from highorbit.gothic.table.board import board
from tests.gothic.helpers import END, a, b, fire, markers, play, refused, ship, state, then, thrown, two_dice
from tests.gothic.terrain.helpers import AWAY, among, next_turn, world

PLANET = [world("medium", (110, 60))]
FORTRESS = "Dormant Blackstone Fortress"
# By score: the lasting effect, and the extra damage for each face of the die.
TABLE = {
    2: ("lances", [0] * 6),
    3: ("lances", [0] * 6),
    4: ("batteries", [0] * 6),
    5: ("ordnance-bays", [0] * 6),
    6: ("reactors", [1] * 6),
    7: ("fire", [0] * 6),
    8: ("orbit", [1] * 6),
    9: ("orbit", [1] * 6),
    10: ("shields", [0] * 6),
    11: (None, [1, 1, 2, 2, 3, 3]),
    12: (None, [1, 2, 3, 4, 5, 6]),
}


def struck(dice, ship_class="Space Station", terrain=PLANET, extra=1, **fields):
    """Three hits, of which two shields stop two, and the third is critical."""
    target = b(ship_class, **fields)
    rolled = {"hit": [6, 6, 6], "critical": [6], "critical_table": dice, "extra_damage": [extra]}
    return among(terrain, "shooting", [a("Murder"), target], fire("batteries"), **rolled)


@pytest.mark.parametrize("first", range(1, 7))
def test_every_roll_on_the_table(first):
    for second in range(1, 7):
        effect, damage = TABLE[first + second]
        for face in range(1, 7) if effect is None else [6]:
            result = state(struck([first, second], extra=face))
            assert (result["criticals"], result["hits"]) == ([effect] if effect else [], 7 - damage[face - 1])


def test_a_result_that_cannot_apply_becomes_the_next():
    assert state(struck([1, 1], "Orbital Dock"))["criticals"] == ["batteries"]
    assert state(struck([4, 4], terrain=[]))["criticals"] == ["shields"]
    assert state(struck([1, 1], criticals=["lances"]))["criticals"] == ["lances", "lances"]


def test_shields_collapse_only_once():
    # With no shields all three hits land, and the breach costs one more.
    assert state(struck([5, 5], criticals=["shields"]))["hits"] == 8 - 3 - 1


@pytest.mark.parametrize(
    ("critical", "ready"), [("batteries", [0, 4, 8]), ("lances", [20, 0, 8]), ("ordnance-bays", [20, 4, 0])]
)
def test_a_critical_hit_silences_one_system(critical, ready):
    game = play("shooting", [a(FORTRESS, criticals=[critical]), b()])
    assert [weapon.ready for weapon in board(game.state).ships["a"].weapons] == ready
    assert capacity([game.state.ship("a")]) == ready[2]
    launch = {"do": "launch-craft", "ship": "a", "craft": ["bombers"]}
    with refused("Critical Hits"):
        then(game, launch if critical == "ordnance-bays" else fire(critical))


@pytest.mark.parametrize(("damage", "hits", "left"), [(0, 1, 3), (0, 2, 3), (8, 1, 2)])
def test_damaged_reactors_halve_shields_and_turrets(damage, hits, left):
    fortress = play("end", [a(FORTRESS, damage=damage, criticals=["reactors"] * hits), b()]).state.ship("a")
    assert (fortress.shields, fortress.turrets) == (left, left)


def test_every_hit_to_one_place_must_be_repaired_and_shields_cannot_be():
    damaged = a("Space Station", criticals=["lances", "lances", "shields"])
    game = play("end", [damaged, b()], END, repair=[6])
    assert board(game.state).ships["a"].weapons[1].ready == 0
    assert state(play("end", [damaged, b()], END, repair=[6] * 8), "a")["criticals"] == ["shields"]


def test_a_fire_burns_until_it_is_put_out():
    burning = [a("Space Station", criticals=["fire"]), b()]
    assert [state(play("end", burning, END, repair=[die]), "a")["hits"] for die in (5, 6)] == [7, 8]


def falling(height, die, terrain=PLANET, **fields):
    """The planet is 25 cm across."""
    station = a("Space Station", (110 - 12.5 - height, 60), criticals=["orbit"])
    return next_turn(terrain, [station, AWAY], dice={"orbit-lost": [die], "repair": [1] * 8} | fields)


@pytest.mark.parametrize("die", range(1, 7))
def test_a_lost_orbit_costs_d6_cm_in_each_of_its_movement_phases(die):
    game = falling(10, die)
    assert state(game, "a")["at"] == [87.5 + die, 60]
    assert f"{10 - die} cm left to fall" in board(game.state).ships["a"].badges


def test_it_falls_until_it_is_repaired_or_hits_the_planet():
    assert state(falling(10, 6, repair=[6] * 8), "a")["at"] == [87.5, 60]
    assert state(falling(4, 3), "a")["state"] == "active"
    crash = falling(4, 4)
    assert (state(crash, "a")["state"], thrown(crash, "catastrophe")) == ("destroyed", [])


def test_it_does_not_fall_in_the_enemys_turn():
    game = among(PLANET, "end", [a("Space Station", criticals=["orbit"]), AWAY], END)
    assert state(game, "a")["at"] == [60, 60]


def test_it_falls_towards_a_nearer_moon():
    moon = {"kind": "moon", "at": [87.5, 68], "radius": 2}
    assert state(falling(10, 2, [*PLANET, moon]), "a")["at"] == [87.5, 62]


def test_a_station_is_crippled_at_half_its_hits():
    game = play("shooting", [a("Space Station", damage=4), b()])
    card = board(game.state).ships["a"]
    assert (card.crippled, card.shields, card.turrets, [each.ready for each in card.weapons]) == (True, 1, 2, [6, 2, 2])


@pytest.mark.parametrize(
    ("score", "status"), [(6, "drifting-hulk"), (7, "blazing-hulk"), (9, "destroyed"), (12, "destroyed")]
)
def test_a_station_rolls_for_a_catastrophe(score, status):
    game = play(
        "shooting", [a(), b("Space Station", damage=7)], fire("lances"), hit=[6, 6], catastrophe=two_dice(score)
    )
    assert state(game)["status"] == status


def test_its_hulk_never_drifts_but_a_blazing_one_may_still_explode():
    game = play("movement", [a("Space Station", status="drifting-hulk"), b()], END)
    assert (state(game, "a")["at"], thrown(game, "speed"), thrown(game, "catastrophe")) == ([60, 60], [], [])
    game = play("movement", [a("Space Station", status="blazing-hulk"), b()], END, catastrophe=[5, 5])
    assert (state(game, "a")["at"], state(game, "a")["status"]) == ([60, 60], "destroyed")


def test_a_platform_leaves_a_blast_marker_and_no_hulk():
    game = play("shooting", [a(), b("Orbital Laser Platform")], fire("lances"), hit=[6, 6])
    assert (state(game)["status"], thrown(game, "catastrophe")) == ("destroyed", [])
    assert [80, 60] in markers(game)


def raided(target, die):
    boats = {"id": "w", "side": "a", "kind": "assault-boats", "strength": 1, "at": [70, 60]}
    fly = {"do": "fly", "marker": "w", "path": [[80, 60]], "target": "b"}
    return state(play("ordnance", [ship("a", "Styx", (20, 20)), b(target)], fly, ordnance=[boats], hit_and_run=[die]))


def test_a_raid_wrecks_a_platform_on_four_and_strikes_a_station_on_its_own_table():
    assert [raided("Orbital Laser Platform", die)["status"] for die in (3, 4)] == ["active", "destroyed"]
    assert [raided("Space Station", die)["criticals"] for die in (1, 2, 5)] == [[], ["lances"], ["ordnance-bays"]]
