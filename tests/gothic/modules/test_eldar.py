"""The Eldar Corsairs. The sun lies to the north unless a position says otherwise."""

import pytest

from highorbit.core.schema.errors import BadInput
from highorbit.fleets.generate import stock_fleet
from highorbit.fleets.legality import fleet_points, problems
from highorbit.fleets.stock import default_fleets
from highorbit.gothic.classes import find_class, fleet_profile
from highorbit.gothic.fortifying.lists import list_for
from highorbit.gothic.helm import move_option
from highorbit.gothic.leadership import needed
from highorbit.gothic.positions import read_position
from highorbit.gothic.registry import find_rule
from highorbit.gothic.rules import new_game
from highorbit.gothic.schema.setup import Fleet, FleetShip, Setup
from highorbit.lab.odds import exact_odds
from tests.gothic.craft_helpers import answer, craft, fly, wave
from tests.gothic.helpers import (
    END,
    a,
    b,
    fire,
    launch,
    markers,
    move,
    order,
    play,
    refused,
    rolls,
    salvo,
    ship,
    state,
    then,
    thrown,
    turn,
    two_dice,
)

FAR = b(at=(170, 10))
AHEAD = b(at=(60, 80), heading=90)
CLOUD = {"features": [{"kind": "gas-cloud", "at": [60, 75], "length": 10, "width": 10}]}
FLARE = {"sunward": "north", "solar_flares": 1}
DOCK = {"do": "special", "rule": "haven", "action": "dock", "ship": "a", "target": "ah"}


def board(id="a", target="b"):
    return {"do": "board", "ship": id, "target": target}


@pytest.mark.parametrize(("degrees", "speed"), [(0, 10), (180, 20), (90, 30), (-90, 30), (45, 30), (135, 30), (44, 10)])
def test_speed_follows_the_sun_after_the_turn(degrees, speed):
    ships = [a("Hellebore"), FAR]
    play("movement", ships, move(turn(degrees), speed))
    with refused("Solar Sails"):
        play("movement", ships, move(turn(degrees), speed + 1))


def test_it_turns_only_before_it_moves_and_need_not_move():
    with refused("Solar Sails"):
        play("movement", [a("Shadow"), FAR], move(5, turn(10)))
    assert play("movement", [a("Shadow"), FAR], END).state.phase == "shooting"


def test_it_moves_again_only_after_its_own_ordnance_phase():
    game = play("movement", [a("Shadow"), FAR], move(3), END, END, END, move(turn(180), 3), END)
    assert (game.state.phase, state(game, "a")["at"], game.state.ship("a").moved) == ("end", [60, 60], 6)
    game = play("ordnance", [a(), b("Shadow")], END)
    assert game.state.phase == "end"


def test_lock_on_forbids_turning_in_both_moves():
    game = play("movement", [a("Shadow"), FAR], order("lock-on"), move(5), END, END, END)
    assert move_option(game.state, game.state.ship("a")).turns == 0


@pytest.mark.parametrize("name", ["all-ahead-full", "burn-retros", "come-to-new-heading"])
def test_three_orders_are_barred(name):
    with refused("Solar sails"):
        play("movement", [a("Shadow"), FAR], order(name))


def test_blast_markers_slow_and_test_each_move():
    game = play("movement", [a("Shadow"), FAR], move(2), END, END, END, move(1), blast_markers=[[60, 62]])
    assert thrown(game, "blast-damage") == [1, 1]
    with refused("Solar Sails"):
        play("movement", [a("Shadow"), FAR], move(6), blast_markers=[[60, 62]])


def test_boarding_forgoes_the_second_move_and_firing_forgoes_boarding():
    ships = [a("Shadow"), b(at=(60, 68))]
    assert play("movement", ships, move(5), board(), END, END, END).state.phase == "end"
    assert "boarding" in play("ordnance", ships, END, move(5), board()).state.ship("a").notes
    with refused("Boarding"):
        play("shooting", ships, fire(), END, END, move(5), board())


def test_a_hemlock_cannot_board_and_is_easy_to_board():
    with refused("Skeleton crew"):
        play("movement", [a("Hemlock"), b(at=(60, 68))], move(5), board())
    game = play("movement", [a(), b("Hemlock", at=(60, 73))], move(10), board(), END, END, END, END, holofield=[1])
    assert any("skeleton" in each.reason for roll in rolls(game, "boarding") for each in roll.modifiers)


def test_holofields_shift_batteries_and_do_not_save_against_them():
    # Firepower 6 on a closing capital ship is 4 dice, and one column to the right 3.
    game = play("shooting", [a(), b("Shadow")], fire("batteries"), hit=[4, 1, 1])
    assert (thrown(game), thrown(game, "holofield"), state(game)["hits"]) == ([3], [], 5)


def test_holofields_save_lances_on_2_and_leave_a_blast_marker():
    game = play("shooting", [a(), b("Shadow")], fire("lances"), hit=[4, 4], holofield=[1, 2])
    assert (state(game)["hits"], len(markers(game))) == (5, 1)
    game = play("shooting", [a(), b("Shadow", criticals=["holofields"])], fire("lances"), hit=[4, 4])
    assert state(game)["hits"] == 4


def test_holofields_save_each_torpedo_hit():
    fields = {"ordnance": [salvo("as", (80, 45), strength=3)], "hit": [4, 4, 4], "holofield": [2, 6, 1]}
    assert state(play("ordnance", [a(at=(10, 10)), b("Shadow")], END, **fields))["hits"] == 5


def test_holofields_save_once_against_boarders():
    ships = [a(), b("Shadow", at=(60, 73))]
    game = play("movement", ships, move(10), board(), END, END, END, END, holofield=[2])
    assert (thrown(game, "holofield"), thrown(game, "boarding")) == ([1], [])


def test_batteries_count_every_ship_as_closing():
    # Firepower 12 is 8 dice on a closing capital ship, and would be 4 on one abeam.
    assert thrown(play("shooting", [a("Shadow"), AHEAD], fire("batteries"))) == [8]


def test_a_pulsar_lance_rolls_on_to_three_hits():
    game = play("shooting", [a("Eclipse"), AHEAD], fire("lances"), hit=[4, 4, 4, 3, 6, 6])
    assert (thrown(game), state(game)["hits"]) == ([2, 2, 1], 8 - (4 - 2))


def test_a_locked_on_pulsar_rerolls_each_miss():
    game = play("shooting", [a("Hemlock", order="lock-on"), AHEAD], fire("lances"), hit=[1, 4, 1, 4, 1, 4])
    assert state(game)["hits"] == 8 - (3 - 2)


def test_the_odds_of_a_pulsar_lance_on_shadowfields_are_exact():
    position = {"phase": "shooting", "ships": [a("Hemlock"), b("Torture", at=(60, 80))], "commands": [fire("lances")]}
    damage = exact_odds(read_position(position)).damage
    assert sum(hits * chance for hits, chance in enumerate(damage)) == pytest.approx((1 / 2 + 1 / 4 + 1 / 8) / 6)


def test_torpedoes_dodge_turrets_and_reroll_misses():
    game = play("shooting", [a("Shadow"), AHEAD], launch(), END, END, turret=[5, 6], hit=[5, 1, 1, 5, 1])
    assert (thrown(game), state(game)["hits"]) == ([3, 2], 6)


def test_eagles_dodge_turrets_and_reroll_their_attacks():
    fields = {"ordnance": [wave("aw", (70, 60), "eagles")], "turret": [5, 5], "attack_run": [1, 6]}
    assert thrown(play("ordnance", [a("Eclipse"), b()], fly((80, 60), target="b"), **fields)) == [4]


def test_torpedo_bombers_dodge_turrets_and_their_torpedoes_reroll_misses():
    carrier = a("Eclipse", options=["eldar-torpedo-bombers"])
    ships, kind = [carrier, b(at=(100, 60))], "eldar-torpedo-bombers"
    launched = play("shooting", ships, {"do": "launch-craft", "ship": "a", "craft": [kind, kind]})
    assert [(marker.craft, marker.carrier) for marker in launched.state.ordnance] == [((kind, kind), "a")]
    release = {"do": "release-torpedoes", "marker": "aw", "heading": 90}
    bombers = [wave("aw", (75, 60), kind, kind, carrier="a")]
    game = play("ordnance", ships, release, ordnance=bombers, turret=[5, 6], hit=[5, 1, 1, 5, 1])
    assert (thrown(game), state(game)["hits"]) == ([3, 2], 6)


def test_darkstars_are_resilient():
    ordnance = [wave("aw", (60, 70), "darkstars"), wave("bw", (60, 80), "bombers")]
    game = play("ordnance", [a("Eclipse"), FAR], fly((60, 80), target="bw"), ordnance=ordnance, resilience=[4])
    assert craft(game) == [["darkstars"]]


def struck(ship_class, score, critical):
    """By one point of damage."""
    dice = {"hit": [6], "critical": [critical], "critical_table": two_dice(score), "extra_damage": [6]}
    return state(play("shooting", [a(), b(ship_class)], fire("batteries"), **dice))


@pytest.mark.parametrize(
    ("score", "criticals", "extra"),
    [
        (2, ["infinity-circuit"], 0),
        (3, ["keel"], 0),
        (4, ["prow"], 0),
        (5, ["mast-lines"], 0),
        (6, ["mainsail-scarred"], 1),
        (7, ["superstructure"], 1),
        (8, ["mainsail-shredded"], 0),
        (9, ["bridge"], 1),
        (10, ["holofields"], 0),
        (11, [], 3),
        (12, [], 6),
    ],
)
def test_the_critical_hits_table(score, criticals, extra):
    after = struck("Void Stalker", score, 4)
    assert (after["criticals"], after["hits"]) == (criticals, 9 - extra)
    assert after["leadership"] == 7 - {2: 1, 9: 3}.get(score, 0)


def test_a_ship_takes_criticals_on_4_and_a_haven_on_5():
    assert struck("Shadow", 2, 3)["criticals"] == struck("Haven", 2, 4)["criticals"] == []


def test_damaged_rigging():
    with refused("Turning"):
        play("movement", [a("Shadow", criticals=["mast-lines"]), FAR], move(turn(91), 5))
    with refused("Solar Sails"):
        play("movement", [a("Shadow", criticals=["mainsail-scarred"]), FAR], move(6))
    assert play("ordnance", [a("Shadow", criticals=["mainsail-shredded"]), FAR], END).state.phase == "end"


@pytest.mark.parametrize(("degrees", "die", "hits"), [(46, 1, 5), (46, 2, 6), (45, 1, 6)])
def test_a_sharp_turn_strains_a_damaged_superstructure(degrees, die, hits):
    ships = [a("Shadow", criticals=["superstructure"]), FAR]
    assert state(play("movement", ships, move(turn(degrees), 5), superstructure=[die]), "a")["hits"] == hits


def test_a_test_lets_it_ignore_gas_clouds():
    ships = [b("Shadow", at=(60, 67), heading=0), a(at=(170, 10))]
    game = play("end", ships, END, move(10, id="b"), terrain=CLOUD)
    assert thrown(game, "blast-damage") == []
    with refused("Solar Sails"):
        play("end", ships, END, move(10, id="b"), terrain=CLOUD, leadership=[6, 6])


def flare(ship_class):
    """The first leadership test fails, and a second would pass."""
    dice = {"solar-flare": [6], "leadership": [6, 6, 1, 1], "flare-run": [3, 4], "critical": [1]}
    return play("end", [a(), b(ship_class)], END, terrain=FLARE, dice=dice)


def test_it_runs_before_a_flare_and_escorts_reroll():
    after = state(flare("Hemlock"))
    assert (after["hits"], after["at"], after["heading"]) == (1, [80, 53], 180)
    assert state(flare("Shadow"))["hits"] == 5


def test_leadership_is_7_to_10_and_a_transports_one_less():
    fleet = Fleet([FleetShip("Hemlock")] * 30 + [FleetShip("Eldar Transport")] * 30)
    battle = new_game(Setup("fleet-engagement", {"a": fleet, "b": fleet}, seed=1)).state
    assert {each.leadership for each in battle.ships[:30]} == {7, 8, 9, 10}
    assert {each.leadership for each in battle.ships[30:60]} == {6, 7, 8, 9}
    assert battle.terrain.sunward


@pytest.mark.parametrize(("rolled", "total"), [(7, 9), (9, 10)])
def test_a_pirate_prince_adds_2_up_to_10(rolled, total):
    battle = play("movement", [a("Shadow", options=["pirate-prince"], leadership=rolled), FAR]).state
    assert needed(battle, battle.ship("a"), []) == total


@pytest.mark.parametrize(
    ("score", "critical", "extra"),
    [
        (2, "infinity-circuit", 0),
        (3, "batteries", 0),
        (4, "lances", 0),
        (5, "ordnance-bays", 0),
        (6, "solar-sails", 0),
        (7, "superstructure", 1),
        (8, "polarization", 0),
        (9, "bridge", 1),
        (10, "holofields", 0),
    ],
)
def test_the_havens_critical_hits_table(score, critical, extra):
    after = struck("Haven", score, 5)
    assert (after["criticals"], after["hits"]) == ([critical], 7 - extra)


def test_a_haven_has_a_netherfield_and_ignores_flares():
    # Firepower 6 is 5 dice on defences, and two columns to the right 3.
    assert thrown(play("shooting", [a(), b("Haven")], fire("batteries"))) == [3]
    assert state(flare("Haven"))["hits"] == 8
    with refused("Haven"):
        play("movement", [a("Haven"), FAR], order("burn-retros"))


def test_a_damaged_haven_weakens_strains_and_drifts():
    game = play("shooting", [a("Haven", criticals=["solar-sails"]), b()], fire("lances"))
    assert thrown(game) == [2]
    haven = b("Haven", at=(60, 50), criticals=["superstructure", "polarization"])
    after = state(play("end", [a(at=(170, 10)), haven], END, terrain=CLOUD, superstructure=[1]))
    assert (after["hits"], after["at"]) == (7, [60, 55])


def test_docking_reloads_and_lends_two_dice_but_costs_the_turn():
    ships = [a("Shadow", loaded=False, criticals=["prow"]), ship("ah", "Haven", (63, 60), criticals=["lances"]), FAR]
    game = play("movement", ships, DOCK, END)
    assert state(game, "a")["loaded"]
    with refused("Docking"):
        then(game, launch())
    assert thrown(then(game, END, END, END), "repair") == [6 + 2, 8]
    assert thrown(play("end", ships, END), "repair") == [6, 8 + 2]


def test_webway_reserves_cost_half_and_need_a_haven():
    reserve = FleetShip("Shadow", options=("webway-reserve",))
    assert fleet_profile(reserve).points == 105
    assert problems(Fleet([reserve, FleetShip("Haven")])) == []
    assert "without a Haven" in problems(Fleet([reserve]))[0]
    enemy = Fleet([FleetShip("Lunar")])
    with pytest.raises(BadInput, match="needs a Haven"):
        new_game(Setup("skirmish", {"a": Fleet([reserve]), "b": enemy}))
    game = new_game(Setup("skirmish", {"a": Fleet([reserve, FleetShip("Haven")]), "b": enemy}))
    assert game.state.ship("a1").status == "reserve"


@pytest.mark.parametrize(("number", "die", "arrives"), [(1, 6, False), (2, 4, False), (2, 5, True)])
def test_webway_reserves_arrive_on_5_from_turn_2(number, die, arrives):
    ships = [a("Shadow", options=["webway-reserve"], status="reserve"), ship("ah", "Haven", (20, 60)), FAR]
    game = play("movement", ships, END, turn=number, webway=[die])
    assert game.state.ship("a").active == arrives
    if arrives:
        assert game.state.ship("a").x < 3
        assert then(game, END, END).state.phase == "end"


def test_the_lists():
    stalker = [FleetShip("Void Stalker", commander="Pirate Prince"), *[FleetShip("Eclipse")] * 2]
    assert "Too many battleships" in problems(Fleet(stalker))[0]
    assert problems(Fleet([*stalker, FleetShip("Solaris")])) == []
    assert "not in the" in problems(Fleet([FleetShip("Aurora")], fleet_list="gothic-sector-corsairs"))[0]
    assert {"haven", "laser-platform"} <= {entry.id for entry in list_for("Eldar").entries}


@pytest.mark.parametrize("faction", ["Eldar", "Dark Eldar", "gothic-sector-corsairs"])
@pytest.mark.parametrize("points", [400, 800, 1850, 3000])
def test_stock_fleets_are_legal_and_have_cruisers(faction, points):
    fleet = stock_fleet(faction, points)
    assert problems(fleet) == []
    assert 0.9 * points <= fleet_points(fleet) <= points
    assert not fleet_profile(fleet.ships[0]).escort


def test_the_eldar_bring_their_own_transports():
    rule = find_rule("logistic-support")
    shadows = [find_class("Shadow")] * 5
    assert [each.ship_class for each in rule.shortfall("skirmish", shadows).ships] == ["Eldar Transport"]
    assert rule.shortfall("skirmish", [*shadows * 2, find_class("Eldar Heavy Transport")]) is None
    prices = [rule.adjust_class("skirmish", find_class(f"Eldar {kind}Transport")).points for kind in ("", "Heavy ")]
    assert prices == [20, 80]
    assert default_fleets("convoy", None, ("Chaos", "Eldar"))["b"].ships[-1].ship_class == "Eldar Transport"


def test_a_straggler_still_moves_when_the_ship_that_it_set_off_with_is_lost():
    places = {"a": (60, 60), "a2": (70, 60), "a3": (120, 60), "a4": (130, 60)}
    ships = [ship(id, "Hemlock", at, squadron="Aster") for id, at in places.items()]
    game = play("movement", [*ships, FAR], move(5), move(5, id="a2"), blast_markers=[[60, 64]], blast_damage=[6])
    assert (state(game, "a")["hits"], state(game, "a2")["at"]) == (0, [70, 65])


@pytest.mark.parametrize(("save", "hits"), [(2, 6), (1, 2)])
def test_holofields_save_once_against_a_nova_shell(save, hits):
    dice = {"scatter": [6], "template-hits": [4], "holofield": [save], "critical": [1] * 4}
    shell = {"do": "fire-nova-cannon", "ship": "a", "at": [60, 110]}
    game = play("shooting", [a("Dominator"), b("Shadow", at=(60, 110))], shell, dice=dice)
    assert (state(game)["hits"], thrown(game, "holofield")) == (hits, [1])


def test_holofields_save_once_against_a_ram():
    commands = [order("all-ahead-full"), answer("ram-b"), move(24)]
    game = play("movement", [a(), b("Shadow", at=(60, 75))], *commands, holofield=[2])
    assert (thrown(game, "holofield"), thrown(game)) == ([1], [])


def test_special_ordnance_costs_the_eldar_more():
    assert fleet_profile(FleetShip("Shadow", options=("special-torpedoes",))).points == 210 + 40
    assert fleet_profile(FleetShip("Eclipse", options=("eldar-torpedo-bombers",))).points == 250 + 60
