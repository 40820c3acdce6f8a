from collections import Counter
from itertools import product

import pytest

from highorbit.gothic.odds import fire_odds
from highorbit.gothic.rules import RULES
from tests.gothic.helpers import (
    BRACE,
    a,
    b,
    fire,
    play,
    ship,
    state,
)

FAR = ship("b2", "Murder", (70, 66))


def enumerated(ships, command, blast):
    """Plays every sequence of dice. Faces that a roll cannot tell apart are played once, with their joint weight."""
    odds = Counter()
    waiting = [({}, 1.0)]
    while waiting:
        script, weight = waiting.pop()
        game = play("shooting", ships, command, blast_markers=blast, **script)
        seen = Counter()
        for roll in [roll for event in game.events("") for roll in event.rolls if roll.purpose != "critical"]:
            known = script.get(roll.purpose, [])
            seen[roll.purpose] += len(roll.dice)
            if seen[roll.purpose] > len(known):
                each = roll.reading == "each"
                throws = product(range(1, 7), repeat=len(roll.dice))
                kinds = {}
                for dice in throws:
                    key = sum(die >= roll.need for die in dice) if each else sum(dice)
                    kinds.setdefault(key, []).append(dice)
                for alike in kinds.values():
                    chance = len(alike) / 6 ** len(roll.dice)
                    waiting.append(({**script, roll.purpose: [*known, *alike[0]]}, weight * chance))
                break
        else:
            odds[8 - state(game)["hits"]] += weight
    return [odds[damage] for damage in range(9)]


@pytest.mark.parametrize(
    ("ships", "command", "blast"),
    [
        ([a(), b()], fire(), []),
        ([a(), b("Lunar")], fire(), [[82.5, 60]]),
        ([a("Gothic", order="lock-on"), b()], fire(), []),
        ([a(), b(order=BRACE)], fire(), []),
        ([a("Gothic"), b(), FAR], fire(), []),
        ([a("Gothic"), b(criticals=["shields"])], fire("lances", strength=2), []),
        ([a("Slaughter", damage=4), b(heading=0), ship("b2", "Murder", (60, 70))], fire(), []),
    ],
)
def test_exact_odds_match_every_way_that_the_dice_can_fall(ships, command, blast):
    view = play("shooting", ships, blast_markers=blast).view("a")
    damage = fire_odds(view, RULES.read_command(command)).damage
    assert [*damage, *[0] * (9 - len(damage))] == pytest.approx(enumerated(ships, command, blast), abs=1e-12)
