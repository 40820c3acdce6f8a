"""The random-play checks, from moments that whole games reach too seldom."""

import random

import pytest

from highorbit.bots.captain.captain import Captain
from highorbit.core.schema.messages import Answer
from highorbit.gothic.modules.house_rules import MODULES
from highorbit.gothic.positions import position_game, read_position
from tests.gothic.helpers import ship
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
    ships = [*ships, ship("a9", "Sword", (90, 100)), ship("b9", "Sword", (150, 60))]
    dice = {"boarding": [6, 1], "capture": [6]}
    position = {"phase": phase, "ships": ships, "rules": rules, "scenario": "skirmish", "dice": dice}
    game = position_game(read_position(position))
    captain, chance = Captain(1), random.Random(1)
    for _ in range(10):
        if game.result is not None:
            break
        (seat,) = game.waiting()
        view, question = game.view(seat), game.question
        game.play(seat, Answer(question.default) if question else captain.decide(view, seat, game.options(seat)))
        check_moment(reopened(game), chance)
    assert event in [each.kind for each in game.events("")]
