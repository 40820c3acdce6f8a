import pytest

from tests.gothic.chapters.test_boarding import alongside, bonuses, fought
from tests.gothic.helpers import a, b, play, refused, rolls, state, then

WARMASTER = ["warmaster-8"]
MARINES = ["chaos-space-marines"]


def teleport(party="crew"):
    return {"do": "teleport", "ship": "a", "target": "b", "party": party}


def raid(raider, target, dice, *commands):
    target = b(target, at=(70, 60), damage=2, criticals=["shields"])
    return play("end", [raider, target], *(commands or [teleport()]), hit_and_run=dice)


@pytest.mark.parametrize(("ship_class", "bonus"), [("Lunar", 0), ("Murder", 1), ("Strike Cruiser", 2)])
def test_each_crews_bonus(ship_class, bonus):
    assert bonuses(fought([alongside(ship_class), b("Lunar")], [1, 6]))[0] == bonus


def test_example_two_chaos_ships_count_only_the_better_crew():
    barge = alongside("Chaos Battle Barge", "a2", (84, 60), damage=4, options=MARINES)
    assert bonuses(fought([alongside("Murder", "a1"), barge, b("Lunar")], [1, 6]))[0] == 3


def test_khorne_doubles_the_value_and_a_warmaster_scores_criticals_more_easily():
    game = fought([alongside("Murder", options=[*WARMASTER, "mark-of-khorne"]), b("Lunar")], [1, 2])
    assert bonuses(game)[0] == 1 + 1
    assert [roll.need for roll in rolls(game, "critical")] == [4, 5]


def test_a_ship_of_nurgle_cannot_be_boarded_but_can_be_raided():
    plague = b(options=[*WARMASTER, "mark-of-nurgle"], damage=2, criticals=["shields"])
    with refused("Mark of Nurgle"):
        fought([alongside(), plague], [])
    assert "prow" in state(play("end", [a(at=(72, 60)), plague], teleport(), hit_and_run=[5]))["criticals"]


def test_space_marines_raid_at_plus_one_and_are_raided_at_minus_one():
    assert state(raid(a("Strike Cruiser"), "Murder", [6]))["criticals"] == ["shields", "fire"]
    assert state(raid(a("Murder"), "Strike Cruiser", [2]))["criticals"] == ["shields"]


def test_terminators_attack_twice_as_well_as_the_crew():
    barge = a("Battle Barge", options=["master-of-the-fleet", "terminators"])
    game = then(raid(barge, "Murder", [2, 3, 4], teleport("terminators")), teleport())
    assert state(game)["criticals"] == ["shields", "starboard", "port", "prow"]


def test_chosen_terminators_pick_one_of_two_dice():
    barge = a("Chaos Battle Barge", options=[*MARINES, "chosen-terminators"])
    game = raid(barge, "Lunar", [2, 4], teleport(), *[{"do": "answer", "choice": each} for each in ("no", "3")])
    assert state(game)["criticals"] == ["shields", "starboard"]


def test_an_honour_guard_picks_one_of_two_dice_and_goes_as_well_as_the_crew():
    picks = [{"do": "answer", "choice": each} for each in ("no", "3")]
    game = raid(a("Strike Cruiser", options=["honour-guard"]), "Lunar", [2, 4, 3], teleport("honour-guard"), *picks)
    assert state(then(game, teleport()))["criticals"] == ["shields", "starboard", "port"]


def test_a_blackstone_fortress_has_no_crew_to_teleport():
    with refused("Teleport Attacks"):
        raid(a("Blackstone Fortress"), "Lunar", [6])
