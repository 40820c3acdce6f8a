"""The random-play checks, from moments that whole games reach too seldom."""

import random

import pytest

from highorbit.bots.captain.captain import Captain
from highorbit.core.schema.messages import Answer
from highorbit.gothic.modules.house_rules import MODULES
from tests.gothic.helpers import play, ship
from tests.test_random_play import check_moment, reopened

LINK = {"link": "b1", "link-turns": 1}
MOMENTS = {
    "capture": (
        "end",
        [
            ship("a", "Murder", (57, 60), notes={"boarding": "b"}),
            ship("b", "Lunar", (60, 60), damage=5, options=["admiral"]),
        ],
    ),
    "teleport": ("end", [ship("a", "Lunar", (60, 60), damage=5, criticals=["fire"]), ship("a2", "Lunar", (66, 60))]),
    "damage": (
        "movement",
        [
            ship("a", "Lunar", (35, 21), 270, damage=5),
            *[ship(f"b{n}", "Blackstone Fortress", (20, 14 * n), notes=LINK) for n in (1, 2)],
        ],
    ),
}


@pytest.mark.parametrize("event", MOMENTS)
def test_the_game_can_be_saved_exported_and_drawn_at_every_step(event):
    phase, ships = MOMENTS[event]
    rules = [module.id for module in MODULES]
    game = play(phase, [*ships, ship("b9", "Sword", (150, 60))], rules=rules, scenario="skirmish", boarding=[6, 1])
    game.state.dice.script["capture"] = [6]
    captain, chance = Captain(1), random.Random(1)
    for _ in range(10):
        (seat,) = game.waiting()
        game.play(
            seat, captain.decide(game.view(seat), seat, game.options(seat)) if game.question is None else _answer(game)
        )
        check_moment(reopened(game), chance)
    assert event in [each.kind for each in game.events("")]


def _answer(game):
    return Answer(game.question.default)
