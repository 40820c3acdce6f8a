from math import comb

import pytest

from highorbit.core.schema.errors import BadInput, Refused
from highorbit.gothic.positions import read_position
from highorbit.lab.odds import exact_odds, sampled_odds

FIRE = {"do": "fire", "ship": "one", "target": "two", "weapon": "batteries"}
BRACE = {"do": "answer", "choice": "Yes"}
# Firepower 10 at a cruiser abeam within 15 cm is 5 dice, which hit on 5+. Two shields stop two hits.
HITS = [comb(5, hits) * 2 ** (5 - hits) / 3**5 for hits in range(6)]
DAMAGE = [sum(HITS[:3]), *HITS[3:]]
# Leadership 7 on 2D6.
CHECK = 21 / 36


def position(*commands, phase="shooting", **target):
    ships = [
        {"id": "one", "class": "Murder", "side": "a", "at": [60, 60]},
        {"id": "two", "class": "Lunar", "side": "b", "at": [74, 60], **target},
    ]
    return read_position({"phase": phase, "ships": ships, "commands": list(commands), "dice": {"hit": [6] * 5}})


def test_one_shot_is_exact_whatever_dice_are_scripted():
    odds = exact_odds(position(FIRE))
    assert (odds.dice, odds.damage) == (5, pytest.approx(DAMAGE))
    assert exact_odds(position(FIRE, {"do": "answer", "choice": "no"})) == odds


def test_an_attempt_to_brace_halves_the_damage_when_the_check_passes():
    odds = exact_odds(position(FIRE, BRACE))
    braced = [sum(DAMAGE[hits] * comb(hits, left) / 2**hits for hits in range(4)) for left in range(4)]
    assert odds.brace == pytest.approx(CHECK)
    assert odds.damage == pytest.approx([CHECK * braced[hits] + (1 - CHECK) * DAMAGE[hits] for hits in range(4)])
    assert exact_odds(position(FIRE, order="brace-for-impact")).damage == pytest.approx(braced)


@pytest.mark.parametrize("commands", [[FIRE], [FIRE, BRACE]])
def test_playing_agrees_with_the_exact_odds(commands):
    unharmed = sampled_odds(position(*commands), 2000).ships["two"].hits_lost[0]
    # Three standard errors, which is half of what bracing changes.
    assert unharmed == pytest.approx(exact_odds(position(*commands)).damage[0], abs=0.027)


def test_anything_else_has_no_exact_odds():
    assert exact_odds(position(FIRE, {"do": "end-phase"})) is None
    assert exact_odds(position(FIRE, BRACE, order="brace-for-impact")) is None


def test_hits_lost_are_counted_from_the_position():
    two = sampled_odds(position(FIRE, damage=3), 200).ships["two"]
    assert two.states["active"] == two.hits_lost[0] < 1
    assert sum(two.hits_lost) == pytest.approx(sum(two.states.values())) == 1


def test_a_sample_stops_where_a_command_has_become_illegal():
    order = {"do": "order", "ship": "one", "order": "burn-retros"}
    # Only a ship that has passed its check may move less than half its speed.
    crawl = {"do": "move", "ship": "one", "path": [{"ahead": 1}]}
    odds = sampled_odds(position(order, crawl, phase="movement"), 500)
    assert odds.stopped / 500 == pytest.approx(1 - CHECK, abs=0.07)
    assert "commands[1]" in odds.refusal


def test_commands_that_can_never_be_played_are_refused():
    with pytest.raises(Refused, match=r"commands\[1\]"):
        sampled_odds(position(FIRE, FIRE | {"ship": "three"}), 10)
    with pytest.raises(BadInput, match="commands"):
        sampled_odds(position(), 10)


def test_sampled_odds_come_with_intervals():
    odds = sampled_odds(position(FIRE), 100)
    (low, high), bystander = odds.intervals["two"].hits_lost[0], odds.intervals["one"]
    assert low < DAMAGE[0] < high < low + 0.2
    # What never happened in 100 samples has, by Wilson, a chance of no more than 1.96² / (100 + 1.96²).
    assert bystander.states["active"] == pytest.approx((1 - 0.037, 1), abs=0.001)
    assert bystander.mean == (0, 0)
