import pytest

from tests.gothic.helpers import BRACE, END, YES, a, b, play, refused, state, then, thrown

TELEPORT = {"do": "teleport", "ship": "a", "target": "b"}
SHIELDS_DOWN = [[72.8, 60], [70, 62.8]]


def raid(die, *answers, raider=None, target=None, blast_markers=SHIELDS_DOWN, **fields):
    ships = [raider or a(), target or b("Retribution", at=(70, 60), damage=4, criticals=["shields"])]
    return play("end", ships, TELEPORT, *answers, hit_and_run=[die], blast_markers=blast_markers, **fields)


@pytest.mark.parametrize(
    ("die", "critical"),
    [(1, []), (2, ["dorsal"]), (3, ["starboard"]), (4, ["port"]), (5, ["prow"]), (6, ["engine-room"])],
)
def test_the_die_is_read_on_the_critical_hits_table(die, critical):
    game = raid(die)
    assert state(game)["criticals"] == ["shields", *critical]
    assert state(game)["hits"] == (7 if die == 6 else 8)


@pytest.mark.parametrize(("die", "result"), [(3, "active"), (4, "destroyed")])
def test_an_escort_is_destroyed_on_four(die, result):
    assert state(raid(die, target=b("Iconoclast", at=(70, 60))))["state"] == result


def test_bracing_saves_against_the_critical_hit():
    game = raid(6, YES, brace=[4])
    assert (state(game)["criticals"], thrown(game, "brace")) == (["shields"], [1])


@pytest.mark.parametrize("order", ["lock-on", "reload-ordnance"])
def test_two_orders_leave_power_for_it(order):
    assert thrown(raid(1, raider=a(order=order), target=b(at=(70, 60))), "hit-and-run") == [1]


@pytest.mark.parametrize(
    "changes",
    [
        {"raider": a(order=BRACE)},
        {"raider": a(order="burn-retros")},
        {"raider": a(damage=4), "target": b(at=(70, 60), damage=5)},
        {"raider": a("Sword"), "target": b("Iconoclast", at=(70, 60))},
        {"raider": a(damage=1)},
        {"raider": a(at=(59.9, 60))},
        {"target": b(at=(70, 60)), "blast_markers": SHIELDS_DOWN[:1]},
    ],
)
def test_what_rules_it_out(changes):
    with refused("Teleport Attacks"):
        raid(6, **changes)


def test_once_a_turn():
    game = raid(1)
    with refused("Teleport Attacks"):
        then(game, TELEPORT)
    assert then(game, END).state.ship("a").notes == {}
