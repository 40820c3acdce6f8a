from itertools import product

import pytest

from highorbit.gothic.odds import fire_odds
from highorbit.gothic.rules import RULES
from highorbit.gothic.terrain.features import chart
from highorbit.gothic.waves import reach
from tests.gothic.chapters.test_boarding import alongside, bonuses, fought
from tests.gothic.craft_helpers import craft, fly, scramble, wave
from tests.gothic.helpers import (
    END,
    YES,
    a,
    b,
    fire,
    launch,
    markers,
    play,
    refused,
    rolls,
    salvo,
    salvoes,
    state,
    then,
    thrown,
)

AHEAD = {"at": (60, 80), "heading": 180}
DROP = {"do": "special", "rule": "d-charge", "action": "drop", "ship": "a"}


def odds(ships, weapon):
    return fire_odds(play("shooting", ships).state, RULES.read_command(fire(weapon))).damage


# A Murder's firepower of 10 rolls 9, 7, 5, 4 and 2 dice in the five columns.
@pytest.mark.parametrize(
    ("firer", "target", "dice"),
    [
        (a("Murder"), b(), 7),
        (a("Murder", options=["targeting-matrix"]), b(), 9),
        (a("Murder"), b(at=(100, 60)), 5),
        (a("Murder", options=["turbo-weapons"]), b(at=(100, 60)), 7),
        (a("Murder"), b(options=["ward-of-chaos"]), 5),
        (a("Murder"), b("Shadow", options=["netherfield"]), 4),
        (a("Murder"), b(at=(74, 60)), 9),
        (a("Murder"), b(at=(74, 60), options=["vortex-of-chaos"]), 7),
        # Firepower 8, and then 5.
        (a("Murder", order="burn-retros", options=["motion-tracking-targeters"]), b(), 6),
        (a("Murder", order="brace-for-impact", options=["motion-tracking-targeters"]), b(), 4),
        # Firepower 12, shifted for range.
        (a("Shadow", options=["enhanced-crystal-focusing"]), b(at=(60, 104)), 6),
    ],
)
def test_battery_dice(firer, target, dice):
    assert thrown(play("shooting", [firer, target], fire("batteries"))) == [dice]


@pytest.mark.parametrize(("options", "dice"), [([], 6), (["anomaly-clarification-stones"], 8)])
def test_anomaly_clarification_stones(options, dice):
    ships = [a("Shadow", options=options), b(**AHEAD)]
    assert thrown(play("shooting", ships, fire("batteries"), blast_markers=[[60, 70]])) == [dice]


@pytest.mark.parametrize(
    ("target", "option", "left"),
    [
        ("Murder", "additional-shield-generator", 7),
        ("Murder", "reinforced-hull", 8),
        ("Murder", "gift-of-nurgle", 7),
        ("Shadow", "structural-purity", 3),
    ],
)
def test_four_hits(target, option, left):
    game = play("shooting", [a("Murder"), b(target, options=[option])], fire("batteries"), hit=[6] * 4)
    assert state(game)["hits"] == left


def test_overload_shield_capacitors_keep_a_shield_up():
    ships = [a("Murder"), b(options=["overload-shield-capacitors"])]
    game = play("shooting", ships, fire("batteries"), hit=[6] * 4, capacitors=[6, 1, 1])
    assert (state(game)["hits"], len(markers(game))) == (7, 2)


def test_the_odds_allow_for_capacitors():
    # Four lances against two shields.
    expected = [0.0] * 3
    for hits in product((0, 1), repeat=4):
        for dice in product(range(1, 7), repeat=sum(hits)):
            shields, damage = 2, 0
            for die in dice:
                damage += shields == 0
                shields -= shields > 0 and die < 6
            expected[damage] += 1 / 16 / 6 ** len(dice)
    assert odds([a("Gothic"), b(options=["overload-shield-capacitors"])], "lances") == pytest.approx(expected)


def test_a_drunken_weave_saves_on_a_six_unless_braced():
    weaver = b("Shadow", options=["drunken-weave"])
    assert state(play("shooting", [a("Murder"), weaver], fire("batteries"), hit=[6, 6], weave=[6, 5]))["hits"] == 5
    assert thrown(play("shooting", [a("Murder"), weaver], fire("batteries"), YES, hit=[6, 6]), "weave") == []
    # Five dice, each hitting on 4+.
    assert odds([a("Murder"), weaver], "batteries")[0] == pytest.approx((1 - 1 / 2 * 5 / 6) ** 5)


def test_a_bonesinger():
    game = play("shooting", [a("Murder"), b("Shadow", options=["bonesinger"])], fire("batteries"), hit=[6])
    assert rolls(game, "critical")[0].need == 5


RUNES = [a("Eclipse", options=["rune-assisted-targeting-nodes"]), b("Eclipse", criticals=["holofields"], **AHEAD)]


def test_rune_assisted_nodes_re_roll_only_the_first_miss():
    game = play("shooting", RUNES, fire("lances"), hit=[1, 1, 4, 1, 6])
    assert (thrown(game), state(game)["hits"]) == ([2, 1, 1], 5)


def test_the_odds_allow_for_rune_assisted_nodes():
    # Two pulsars and a re-roll need at most seven dice.
    expected = [0.0] * 7
    for throw in product((False, True), repeat=7):
        dice, firing, total, spare = list(throw), 2, 0, True
        for _ in range(3):
            hits = sum(dice.pop() for _ in range(firing))
            if spare and hits < firing:
                hits, spare = hits + dice.pop(), False
            firing, total = hits, total + hits
        expected[total] += 1 / 128
    assert odds(RUNES, "lances") == pytest.approx(expected)


def test_extra_turrets():
    game = play("ordnance", [a(), b(options=["extra-turrets"])], END, ordnance=[salvo("as", (70, 60), 90)])
    assert thrown(game, "turret") == [3]


def test_superior_damage_control():
    game = play("end", [a(options=["superior-damage-control"], criticals=["prow"]), b()], END)
    assert thrown(game, "repair") == [9]


@pytest.mark.parametrize(("criticals", "dice", "hits"), [([], [6, 6], 5), ([], [5], 4), (["holofields"], [6], 4)])
def test_a_crystal_web(criticals, dice, hits):
    ships = [a("Shadow", damage=2, criticals=criticals, options=["crystal-web"]), b()]
    assert state(play("end", ships, END, repair=dice), "a")["hits"] == hits


def test_gravitic_accelerators_lengthen_only_the_first_move():
    far = b(at=(150, 20))
    plain, fast = (
        play("shooting", [a("Shadow", options=options), far], launch(), END, END)
        for options in ([], ["gravitic-accelerators"])
    )
    assert salvoes(fast)[0]["at"][1] - salvoes(plain)[0]["at"][1] == pytest.approx(10)
    game = play("shooting", [a("Eclipse", options=["gravitic-accelerators"]), far], scramble("eagles"), END)
    eagles = game.state.ordnance[0].id
    assert reach(then(game, fly((60, 89), id=eagles)).state.piece(eagles)) == 20


@pytest.mark.parametrize(
    ("option", "bonus"),
    [
        ("space-marine-company", 1),
        ("space-marine-terminators", 2),
        ("chaos-bodyguard", 1),
        ("chaos-legions", 1),
        ("deadly-warriors", 2),
        # Doubled, its value of 16 beats the defender's 10.
        ("gift-of-khorne", 1),
    ],
)
def test_troops_add_to_a_chaos_crews_own_bonus(option, bonus):
    assert bonuses(fought([alongside("Murder", options=[option]), b("Lunar")], [3, 1]))[0] == 1 + bonus


@pytest.mark.parametrize(("ship_class", "option"), [("Lunar", "veteran-training"), ("Shadow", "battle-stance")])
def test_a_boarding_re_roll_stands_even_if_worse(ship_class, option):
    ships = [alongside(), b(ship_class, options=[option])]
    kept, again = (fought(ships, [6, 2, 1], *answers) for answers in ([], [YES]))
    assert state(again)["hits"] == state(kept)["hits"] - 1


def test_talons():
    plain, clawed = (fought([alongside(), b("Shadow", options=each)], [6, 1]) for each in ([], ["talons"]))
    assert bonuses(clawed) == [bonuses(plain)[0] - 2, bonuses(plain)[1]]
    ships, boats = [a(), b("Shadow", options=["talons"])], [wave("aw", (70, 60), "assault-boats")]
    assert rolls(play("ordnance", ships, fly((78, 60), target="b"), ordnance=boats), "hit-and-run")[0].need == 4


@pytest.mark.parametrize(
    ("option", "kind"), [("thunderhawk-gunships", "thunderhawks"), ("piratical-renegades", "assault-boats")]
)
def test_assault_boats(option, kind):
    assert craft(play("shooting", [a("Dictator", options=[option]), b()], scramble(kind))) == [[kind]]


def test_thunderhawks_take_the_place_of_twice_as_many_craft():
    carrier = play("shooting", [a("Dictator", options=["thunderhawk-gunships"]), b()]).state.ships[0]
    bays = [(each.strength, each.ordnance) for each in carrier.profile.data.weapons if each.kind == "launch-bays"]
    assert bays == [(1, ["thunderhawks"])] * 2


@pytest.mark.parametrize("option", ["space-marine-boarding-torpedoes", "piratical-renegades"])
def test_boarding_torpedoes(option):
    game = play("shooting", [a(options=[option]), b()], launch(kind="boarding-torpedoes"))
    assert game.state.ordnance[0].kind == "boarding-torpedoes"


@pytest.mark.parametrize(
    ("ship_class", "options"),
    [
        ("Lunar", ["special-torpedo-refit"]),
        ("Kill Kroozer", ["torpedoes", "ork-warlord", "looted-torpedoes", "looted-torpedo-refit"]),
    ],
)
def test_special_torpedoes(ship_class, options):
    game = play("shooting", [a(ship_class, options=[*options, "melta-torpedoes"]), b()], launch(special=True))
    assert game.state.ordnance[0].warhead == "melta-torpedoes"


def charged(*commands, **dice):
    """The enemy is 10 cm astern."""
    return play("shooting", [a("Shadow", options=["distortion-charges"]), b(at=(60, 50))], DROP, *commands, **dice)


def test_a_distortion_charge_is_dropped_once_and_shot_down_only_on_a_six():
    with refused("Distortion charges"):
        charged(DROP)
    game = charged(END, END, turret=[6])
    assert (state(game)["state"], game.state.ordnance, chart(game.state).rifts) == ("active", [], [])


@pytest.mark.parametrize(("die", "rifts"), [(5, 1), (6, 0)])
def test_a_distortion_charge_opens_a_rift_that_closes_on_a_six(die, rifts):
    game = charged(END, END, turret=[5, 5], leadership=[3, 3, 2], rift_closes=[die])
    assert game.state.ship("b").status == "lost"
    while game.state.turn == 1:
        then(game, END)
    assert len(chart(game.state).rifts) == rifts


def test_daemonic_entities_ignore_shields():
    game = play("end", [a("Murder", options=["daemonic-entities"]), b(at=(75, 60))], END, daemons=[3], hit=[5, 6, 4])
    assert (thrown(game), state(game)["hits"]) == ([3], 6)
    assert thrown(play("end", [a("Murder", options=["daemonic-entities"]), b(at=(76, 60))], END)) == []


def test_a_vortex_takes_a_shield():
    ships = [a("Gothic", options=["vortex-of-chaos"]), b(at=(75, 60))]
    assert state(play("shooting", ships, fire("lances"), hit=[6, 6]))["hits"] == 7


def test_the_smitten_suffer_one_critical_hit():
    game = play("shooting", [a("Murder", options=["smitten"]), b()], END, END, critical_table=[2, 3])
    assert state(game, "a")["criticals"] == ["prow"]
