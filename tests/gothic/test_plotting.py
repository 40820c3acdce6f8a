from math import dist
from random import Random

import pytest

from highorbit.gothic.plotting import plot
from tests.gothic.helpers import END, a, move, play, state, then, turn


def flown(game, x, y, heading=None):
    game.play("a", plot(game.view("a"), game.view("a").ship("a"), x, y, heading))
    return state(game, "a")


@pytest.mark.parametrize("name", ["", "all-ahead-full", "come-to-new-heading", "burn-retros", "lock-on"])
def test_every_plotted_move_is_accepted(name):
    random = Random(name)
    for _ in range(40):
        mover = a(
            random.choice(["Lunar", "Dauntless", "Slaughter"]),
            heading=random.uniform(0, 360),
            order=name,
            damage=random.choice([0, 4]),
            criticals=random.choice([[], [], ["thrusters"], ["engine-room"]]),
        )
        blast = [[random.uniform(35, 85), random.uniform(35, 85)] for _ in range(random.choice([0, 5, 25]))]
        game = play("movement", [mover], blast_markers=blast)
        flown(game, random.uniform(20, 100), random.uniform(20, 100), random.choice([None, random.uniform(0, 360)]))
        assert then(game, END).state.phase == "shooting"


@pytest.mark.parametrize(("name", "run_up", "angle"), [("Lunar", 10, 45), ("Retribution", 15, 45), ("Sword", 0, 90)])
def test_reachable_points_are_reached(name, run_up, angle):
    random = Random(name)
    for _ in range(20):
        total = random.uniform(15, 20)
        first = random.uniform(run_up, total)
        path = move(first, turn(random.uniform(-angle, angle)), total - first)
        goal = state(play("movement", [a(name)], path), "a")["at"]
        assert dist(flown(play("movement", [a(name)]), *goal)["at"], goal) < 0.5


@pytest.mark.parametrize(
    ("name", "wanted", "heading"),
    [("", 30, 30), ("", 330, 330), ("", 90, 45), ("come-to-new-heading", 90, 90), ("lock-on", 30, 0)],
)
def test_the_heading_is_honoured_as_far_as_the_ship_can_turn(name, wanted, heading):
    assert flown(play("movement", [a(order=name)]), 60, 75, wanted)["heading"] == pytest.approx(heading)
