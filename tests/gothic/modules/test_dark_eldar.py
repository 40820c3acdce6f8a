"""The Dark Eldar Pirates. `test_eldar` has what they share with their kin."""

import pytest

from highorbit.core.schema.errors import BadInput
from highorbit.fleets.legality import problems
from highorbit.fleets.stock import default_fleets
from highorbit.gothic.classes import fleet_profile
from highorbit.gothic.helm import speed
from highorbit.gothic.phases.flight_deck import craft_limit, in_play
from highorbit.gothic.rules import new_game
from highorbit.gothic.scenarios.victory import victory_points
from highorbit.gothic.schema.setup import Fleet, FleetShip, Setup
from tests.gothic.craft_helpers import answer, craft, fly, scramble, wave
from tests.gothic.helpers import (
    BRACE,
    END,
    a,
    b,
    fire,
    launch,
    move,
    order,
    play,
    refused,
    rolls,
    salvoes,
    ship,
    state,
    then,
    thrown,
    turn,
    two_dice,
)

FAR = b(at=(170, 10))
AHEAD = b(at=(60, 80), heading=90)
DONE = {"do": "special", "rule": "mimic-engines", "action": "done"}
MASKED = {"options": ["mimic-engines"], "notes": {"mimicking": True}}


def torture(*options, **fields):
    return a("Torture", options=list(options), **fields)


def test_a_cruiser_turns_at_once_and_has_no_minimum_move_or_retros():
    assert state(play("movement", [torture(), FAR], move(turn(90))), "a")["heading"] == 90
    with refused("Dark Eldar Movement"):
        play("movement", [torture(), FAR], order("burn-retros"))
    with refused("Minimum Move Distance"):
        play("movement", [a("Corsair"), FAR], move(19))


@pytest.mark.parametrize(("criticals", "checks"), [([], []), (["manoeuvring"], [2])])
def test_come_to_new_heading_needs_no_check(criticals, checks):
    game = play("movement", [torture(criticals=criticals), FAR], order("come-to-new-heading"))
    assert thrown(game, "leadership") == checks


def test_shadowfields_work_as_holofields():
    game = play("shooting", [a(), b("Torture")], fire(), hit=[1, 1, 1, 4, 4], holofield=[2, 1])
    assert (thrown(game), state(game)["hits"]) == ([3, 2], 5)


@pytest.mark.parametrize(("dice", "hits"), [([3, 4], 1), ([5, 6], 4)])
def test_a_phantom_lance_scores_two_hits_on_5(dice, hits):
    target = b("Murder", at=(60, 80), criticals=["shields"])
    assert state(play("shooting", [torture("phantom-lance"), target], fire("lances"), hit=dice))["hits"] == 8 - hits


@pytest.mark.parametrize(
    ("score", "criticals", "extra"),
    [
        (2, ["weapons"], 0),
        (3, ["prow"], 0),
        (4, ["manoeuvring"], 0),
        (5, ["batteries"], 0),
        (6, ["fins"], 0),
        (7, ["thrusters"], 0),
        (8, ["superstructure"], 1),
        (9, ["commanders"], 0),
        (10, ["holofields"], 0),
        (11, [], 2),
        (12, [], 4),
    ],
)
def test_the_critical_hits_table(score, criticals, extra):
    dice = {"hit": [6, 6], "critical": [5, 6], "critical_table": two_dice(score), "extra_damage": [4]}
    after = state(play("shooting", [a(), b("Torture", options=["phantom-lance"])], fire("batteries"), **dice))
    assert (after["criticals"], after["hits"]) == (criticals, 4 - extra)
    assert after["leadership"] == (6 if score == 9 else 7)


def test_a_prow_critical_spares_the_batteries():
    assert thrown(play("shooting", [torture("phantom-lance", criticals=["prow"]), AHEAD], fire())) == [8]


def test_dented_fins_halve_the_turn():
    with refused("Turning"):
        play("movement", [torture(criticals=["fins"]), FAR], move(turn(46)))


@pytest.mark.parametrize("name", ["lock-on", BRACE])
def test_any_order_strains_a_damaged_superstructure(name):
    game = play("movement", [torture(criticals=["superstructure"]), FAR], order(name), superstructure=[1])
    assert state(game, "a")["hits"] == 5


@pytest.mark.parametrize(("grappled", "bonus"), [({}, 1), ({"grappled": True}, -1)])
def test_boarders_have_1_more_in_the_first_round_and_1_less_after(grappled, bonus):
    ships = [torture(notes={"boarding": "b", **grappled}), b(at=(63, 60), notes=grappled)]
    modifiers = rolls(play("end", ships, END), "boarding")[0].modifiers
    assert [each.amount for each in modifiers if "Dark Eldar" in each.reason] == [bonus]


def raid(target, *kinds, choice="0", carrier=None, **dice):
    ships = [carrier or torture("launch-bays"), target]
    ordnance = [wave("aw", (70, 60), *kinds, carrier="a")]
    game = play("ordnance", ships, ordnance=ordnance, **dice)
    game.responders = dict.fromkeys("ab", lambda view, asked: choice if asked.kind == "slaves" else asked.default)
    return then(game, fly((80, 60), target="b"))


def test_raids_add_1():
    assert state(raid(b(), "slavebringers", hit_and_run=[4]))["criticals"] == ["prow"]


def test_raiders_may_take_slaves_for_10_points_each():
    game = raid(b(), *["slavebringers"] * 3, choice="2")
    assert thrown(game, "hit-and-run") == [1]
    assert [(line.reason, line.points) for line in victory_points(game.state, "a")] == [("crew enslaved", 20)]
    assert victory_points(raid(b(order=BRACE), "slavebringers", choice="1", brace=[4]).state, "a") == []


@pytest.mark.parametrize(("boats", "hits"), [(2, 1), (3, 0)])
def test_an_escort_is_lost_with_30_points_of_slaves(boats, hits):
    assert state(raid(b("Sword"), *["slavebringers"] * boats, choice=str(boats)))["hits"] == hits


def impale(target, **fields):
    return raid(target, "impalers", carrier=torture("two-impalers"), **fields)


def test_an_impaler_rolls_two_dice_for_its_critical_hit():
    assert state(impale(b(), impaler=[2], critical_table=[4, 5]))["criticals"] == ["bridge"]
    assert state(impale(b("Sword"), impaler=[2], critical_table=[1, 2]))["hits"] == 1
    assert state(impale(b("Sword"), impaler=[2], critical_table=[2, 2]))["hits"] == 0
    assert victory_points(impale(b(), impaler=[2], choice="1").state, "a")[0].points == 30


def test_an_impaler_that_rolls_1_is_lost_for_good():
    assert impale(b(), impaler=[1]).state.ship("a").weapon_losses == (0, 1)


def test_impalers_are_outside_the_limit_and_come_home_each_turn():
    game = play("shooting", [torture("two-impalers"), b("Haven", at=(170, 10))], scramble("impalers", "impalers"))
    assert (craft_limit(game.state, "a"), in_play(game.state, "a")) == (0, 0)
    while game.state.turn == 1:
        assert craft(game) == [["impalers"] * 2]
        then(game, END)
    assert craft(game) == []


def test_leeches_are_loaded_on_reload_ordnance():
    game = play("movement", [torture("torpedoes"), FAR], order("reload-ordnance"), answer("leeches"), move(5), END)
    assert then(game, launch()).state.ordnance[0].warhead == "leech-torpedoes"


def test_leeches_hit_without_a_roll_and_slow_a_ship_once():
    game = play("shooting", [torture("torpedoes", "leeches-loaded"), AHEAD], launch(), END, END, turret=[6, 5])
    assert (state(game)["hits"], state(game)["criticals"], thrown(game), salvoes(game)) == (8, ["leech"] * 3, [], [])
    assert speed(game.state, game.state.ship("b")) == 25 - 10
    with refused("Leech Torpedoes"):
        then(game, END, order("all-ahead-full", "b"))


def test_an_escort_survives_leeches_and_repairs_them():
    ships = [torture("torpedoes", "leeches-loaded"), b("Sword", at=(60, 80))]
    after = state(play("shooting", ships, launch(), END, END, END, repair=[6]))
    assert (after["hits"], after["criticals"]) == (1, ["leech"] * 3)


def mimic_game(enemy="Lunar"):
    """The Torture is deployed, and the free move is due."""
    fleets = {"a": Fleet([FleetShip(enemy)]), "b": Fleet([FleetShip("Torture", options=("mimic-engines",))])}
    game = new_game(Setup("skirmish", fleets, seed=1))
    game.responders = dict.fromkeys("ab", lambda view, question: "first" if question.seat == "a" else "second")
    while game.state.phase == "deployment":
        side = game.waiting()[0]
        zone = game.state.zones[side]
        then(game, {"do": "deploy", "ship": f"{side}1", "at": [90, zone.top if zone.heading == 0 else zone.bottom]})
    return game


@pytest.mark.parametrize(("distance", "masked"), [(10, True), (35, False)])
def test_mimic_engines_move_before_the_battle_and_disguise_beyond_30_cm(distance, masked):
    game = mimic_game()
    assert game.waiting() == ["b"]
    with refused("Mimic engines"):
        then(game, order("lock-on", "b1"))
    battle = then(game, move(distance, id="b1"), DONE).state
    assert (game.waiting(), battle.turn, battle.ship("b1").has_moved) == (["a"], 1, False)
    assert battle.ship("a1").range_to(battle.ship("b1")) == pytest.approx(60 - distance)
    assert ("mimicking" in battle.ship("b1").notes) == masked


def test_a_disguised_ship_is_no_target_for_guns_or_craft():
    with refused("Mimic Engines"):
        play("shooting", [a(), b("Torture", **MASKED)], fire())
    ordnance = [wave("aw", (70, 60), "bombers")]
    game = play("ordnance", [a(), b("Torture", **MASKED)], fly((80, 60), target="b"), ordnance=ordnance)
    assert thrown(game, "attack-run") == []


def test_the_disguise_ends_when_it_attacks_or_with_the_first_turn():
    assert not play("shooting", [a("Torture", **MASKED), AHEAD], fire()).state.ship("a").notes
    ships = [torture("torpedoes", "mimic-engines", notes=MASKED["notes"]), AHEAD]
    game = play("shooting", ships, launch(), END)
    assert "mimicking" in game.state.ship("a").notes
    assert "mimicking" not in then(game, END).state.ship("a").notes
    game = play("end", [a("Torture", **MASKED), ship("b", "Haven", (170, 10))], END, END, END, END)
    assert "mimicking" in game.state.ship("a").notes
    assert "mimicking" not in then(game, END).state.ship("a").notes


@pytest.mark.parametrize(
    ("options", "points"),
    [
        ("", 210),
        ("torpedoes", 230),
        ("phantom-lance", 230),
        ("impaler", 230),
        ("two-impalers", 250),
        ("launch-bays", 250),
        ("launch-bays mimic-engines", 270),
    ],
)
def test_the_tortures_prices(options, points):
    assert fleet_profile(FleetShip("Torture", options=tuple(options.split()))).points == points


def test_each_cruiser_needs_three_escorts():
    ships = [FleetShip("Torture"), *[FleetShip("Corsair", squadron="Barb")] * 3]
    assert problems(Fleet(ships)) == []
    assert "one for every 3 escorts" in problems(Fleet(ships[:-1]))[0]


def test_they_have_no_ship_for_cruiser_clash():
    with pytest.raises(BadInput, match="no Dark Eldar cruiser is within the limit of 185"):
        default_fleets("cruiser-clash", None, ("Dark Eldar", "Imperial"))


def test_they_ambush_a_convoy_with_escorts_alone():
    fleets = default_fleets("convoy", None, ("Dark Eldar", "Imperial"))
    games = [new_game(Setup("convoy", fleets, seed=seed)) for seed in range(3)]
    assert any(6 in roll.dice for game in games for roll in rolls(game, "attackers"))
    assert {each.profile.name for game in games for each in game.state.ships if each.side == "a"} == {"Corsair"}


def test_a_squadron_makes_its_free_move_as_one():
    ships = [
        ship(id, "Corsair", (x, 20), options=["mimic-engines"], squadron="Barb") for id, x in (("a", 60), ("a2", 65))
    ]
    together = {"do": "move-squadron", "moves": [move(30), move(30, id="a2")]}
    game = play("movement", [*ships, FAR], together, notes={"mimic-move": True})
    assert [state(game, id)["at"] for id in ("a", "a2")] == [[60, 50], [65, 50]]


def test_tyranids_yield_no_slaves_and_resist_impalers():
    game = impale(b("Tyranid Cruiser"), choice="1", impaler=[2], critical_table=[6, 6, 3, 4])
    assert thrown(game, "critical-table") == [2, 2]
    assert (victory_points(game.state, "a"), state(game)["hits"] >= 5) == ([], True)


def test_tyranids_are_not_fooled_by_mimic_engines():
    battle = mimic_game("Tyranid Cruiser").state
    assert "mimic-move" not in battle.notes
    assert "mimicking" not in battle.ship("b1").notes
