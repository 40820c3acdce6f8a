"""Invasion's set-up, arrivals, forces and ending. `test_missions` has the objectives."""

import pytest

from highorbit.bots.captain.captain import Captain
from highorbit.core.bot import step
from highorbit.core.dice import Dice
from highorbit.core.game import start
from highorbit.core.run import Run
from highorbit.core.schema.errors import BadInput
from highorbit.gothic.modules.house_rules.logistic_support import cut_off
from highorbit.gothic.muster import muster
from highorbit.gothic.rules import RULES, new_game
from highorbit.gothic.scenarios.invasion.decks import DECKS
from highorbit.gothic.scenarios.invasion.missions import face_down, missions
from highorbit.gothic.schema.setup import Fleet, FleetShip, Setup
from highorbit.gothic.sequence import score
from highorbit.gothic.terrain.features import in_gravity_well, obstructed, planet
from tests.gothic.helpers import END, a, asked, b, fire, move, order, refused, rolls, ship, state, then, thrown
from tests.gothic.scenarios.invasion import DOCK, answer, arriving, every_card, invasion, spent
from tests.gothic.scenarios.staging import finish_set_up, mark, put


def begin(seed=0, rules=(), options=None, **dice):
    battle = muster(Setup("invasion", {}, list(rules), options={"battlezone": "none", **(options or {})}))
    battle.dice = Dice(seed, "", {purpose.replace("_", "-"): each for purpose, each in dice.items()})
    return start(RULES, battle)


def brought(game, side):
    return [each.profile.name for each in game.state.ships if each.side == side and each.status == "reserve"]


def test_a_large_planet_is_in_the_middle_with_the_dock_in_its_gravity_well():
    for die in range(1, 7):
        battle = begin(dock=[die]).state
        world, dock = planet(battle), battle.ship("dock")
        assert (world.x, world.y, battle.terrain.features[0].size) == (90, 60, "large")
        assert in_gravity_well(battle, dock.x, dock.y) and not world.touches(dock.x, dock.y)


def test_the_dock_keeps_out_of_the_planets_rings():
    # One ring of asteroids, from 15 to 18 cm above the planet, where the dock would be.
    battle = begin(options={"battlezone": "primary-biosphere"}, rings=[6, 1, 6, 3, 3]).state
    dock = battle.ship("dock")
    assert (battle.terrain.features[1].inner, battle.terrain.features[1].radius) == (35, 38)
    assert in_gravity_well(battle, dock.x, dock.y) and not obstructed(battle, dock.x, dock.y, dock.radius)


def test_it_takes_no_fleets_and_no_sub_plots():
    fleet = Fleet([FleetShip("Lunar")])
    with pytest.raises(BadInput, match="fleets: Invasion deals its own forces"):
        new_game(Setup("invasion", {"a": fleet, "b": fleet}))
    with pytest.raises(BadInput, match="rules: sub-plots cannot be used in Invasion"):
        new_game(Setup("invasion", {}, ["sub-plots"]))


def test_the_dock_cannot_be_taken_in_a_fleet():
    with pytest.raises(BadInput, match="scenery"):
        new_game(Setup("skirmish", {side: Fleet([FleetShip("Civil Dock")]) for side in "ab"}))


def test_first_cards_go_30_cm_from_the_edges_and_60_apart_and_are_then_turned_over():
    game = begin(deployment=[1, 6])
    assert game.waiting() == ["a"]
    with refused("Set-up"):
        mark(game, "card-a1", 29, 60)
    mark(game, "card-a1", 30, 60)
    assert not missions(game.state, "a")
    with refused("Set-up"):
        mark(game, "card-b1", 89, 60)
    mark(game, "card-b1", 90, 60)
    assert [len(missions(game.view(game.question.seat), side)) for side in "ab"] == [1, 1]
    while game.question:
        answer(game, game.question.advice)
    side = game.waiting()[0]
    unit = game.options(side)[0]
    x = 30 if side == "a" else 90
    with refused("Set-up"):
        put(game, *[(id, x, 71, 0) for id in unit.ships])
    put(game, *[(id, x, 70, 0) for id in unit.ships])


def test_the_higher_roll_chooses_who_goes_first():
    game = finish_set_up(begin(first_turn=[2, 5]))
    assert any(event.text == "Imperial fleet chooses to go second." for event in game.events(""))
    assert game.state.first_side == "a"


def test_each_side_draws_five_different_cards_one_in_each_of_its_end_phases():
    game = invasion("end", [a("Murder", (10, 110)), b("Lunar", (170, 10))], {"card-a1": "trophies"}, edge=[1] * 9)
    drawn = {"trophies"}
    for number in range(2, 6):
        game.state.phase = "ordnance"
        then(game, END)
        drawn.add(face_down(game.state, "a", f"card-a{number}").id)
        mark(game, f"card-a{number}", 0, 100)
    game.state.phase = "ordnance"
    then(game, END)
    assert len(drawn) == 5
    assert not game.state.staging.calls


def test_a_card_goes_on_the_rolled_edge_60_cm_from_the_enemy_and_within_30_of_friends_there():
    game = invasion("ordnance", [a("Murder", (20, 100)), b("Lunar", (0, 15))], {"card-a1": "trophies"}, END, edge=[1])
    for x, y in [(180, 100), (0, 74), (0, 76)]:
        with refused("Set-up"):
            mark(game, "card-a2", x, y)
    mark(game, "card-a2", 0, 80)
    assert game.state.staging.contacts[0].state == "face-down"


def test_a_card_arrives_on_4_and_its_ships_move_on_within_10_cm_of_it():
    game = arriving("trophies", arrival=[4])
    answer(game, "Desolator")
    id = game.options("a")[0].ship
    for x, y in [(0, 71), (5, 60)]:
        with refused("Set-up"):
            put(game, (id, x, y, 90))
    put(game, (id, 0, 70, 90))
    assert state(game, id)["at"] == [0, 70] and not game.state.staging.contacts
    with refused("Minimum Move Distance"):
        then(game, END)


def test_a_card_that_fails_to_arrive_may_slide_25_cm_along_its_edge():
    game = arriving("trophies", arrival=[3])
    assert brought(game, "a") == []
    for x, y in [(0, 86), (5, 70)]:
        with refused("Set-up"):
            mark(game, "card-a2", x, y)
    mark(game, "card-a2", 0, 85)
    assert game.state.staging.contacts[0].at == (0, 85)


@every_card
def test_every_card_brings_its_forces_at_the_fixed_leaderships(side, card):
    game = arriving(card.id, side, arrival=[6])
    while game.question:
        answer(game, game.question.advice)
    ships = [each for each in game.state.ships if each.status == "reserve"]
    assert len(ships) == sum(card.forces.values())
    for each in ships:
        kind = "marines" if each.profile.data.faction == "Space Marines" else each.has("transport") and "transport"
        assert each.leadership == {"marines": 8, "transport": 6, False: 7}[kind]
        assert (each.profile.data.faction == "Chaos") == (side == "a" and kind != "transport")


def test_each_deck_has_at_least_twelve_different_cards():
    for deck in DECKS.values():
        assert len({card.id for card in deck.cards}) == len({card.name for card in deck.cards}) >= 12


@pytest.mark.parametrize(
    ("choices", "classes"),
    [
        (["Transport"], ["Transport"] * 2),
        (["Heavy Transport"], ["Heavy Transport"]),
        (["Armed Freighter"], ["Armed Freighter"] * 4),
        (["mix", "Armed Freighter", "Transport"], ["Armed Freighter", "Transport", "Armed Freighter"]),
    ],
)
def test_two_transport_points_are_any_ships_that_add_up_to_them(choices, classes):
    game = arriving("first-wave", arrival=[6])
    answer(game, "Murder", *choices)
    assert brought(game, "a") == ["Murder", *classes]


@pytest.mark.parametrize(("die", "choices", "classes"), [(3, [], []), (4, ["Carnage"], ["Carnage"])])
def test_three_escorts_may_be_swapped_for_a_cruiser_on_4(die, choices, classes):
    game = arriving("harvest-of-souls", arrival=[6], substitution=[die])
    answer(game, "Murder", "substitute", *choices)
    assert brought(game, "a") == ["Murder", *classes]


def test_six_escorts_may_swap_three_and_keep_three():
    game = arriving("wolves-among-sheep", arrival=[6], substitution=[5])
    answer(game, "substitute", "Slaughter", "mix", "Infidel", "Iconoclast", "Infidel")
    assert brought(game, "a") == ["Slaughter", "Infidel", "Iconoclast", "Infidel"]


def test_four_system_ships_or_a_monitor_may_be_swapped_for_three_escorts_and_those_for_a_cruiser():
    game = arriving("home-guard", "b", arrival=[6], substitution=[4])
    answer(game, "substitute", "Sword", "substitute", "substitute", "Lunar")
    assert brought(game, "b") == ["Sword"] * 3 + ["Lunar"] + ["Defence Laser Silo"] * 2


@pytest.mark.parametrize(("choices", "rest"), [(["Cobra"], ["Cobra"] * 3), (["substitute", "Gothic"], ["Gothic"])])
def test_two_strike_cruisers_may_be_swapped_for_a_cruiser_and_three_escorts(choices, rest):
    game = arriving("angels-descend", "b", arrival=[6], substitution=[4])
    answer(game, "substitute", "Lunar", *choices)
    assert brought(game, "b") == ["Lunar", *rest]


def test_ground_defences_stand_on_the_planets_edge_and_are_ignored_without_low_orbit():
    game = arriving("fire-for-the-siege", "b", arrival=[6])
    answer(game, "Mars")
    silo = next(option.ship for option in game.options("b") if option.kind == "emplace")
    with refused("Set-up"):
        put(game, (silo, 1040, 10, 0))
    put(game, (silo, 1040, 0, 0))
    game = arriving("fire-for-the-siege", "b", arrival=[6], options={"low-orbit": "without"})
    answer(game, "Mars")
    assert brought(game, "b") == ["Mars"]


def test_a_fleet_has_one_reroll_which_outlives_the_ship_that_holds_it():
    game = finish_set_up(begin())
    assert [sum(each.rerolls for each in game.state.ships if each.side == side) for side in "ab"] == [1, 1]
    holder = b("Sword", commander="Senior captain", flagship=True, rerolls=1)
    game = invasion("shooting", [a("Murder"), holder, ship("b2", "Lunar", (170, 10))], {}, fire(), hit=[6] * 9)
    assert state(game)["state"] == "destroyed"
    assert [state(game, id)["rerolls"] for id in ("b", "b2")] == [0, 1]


def test_a_spent_reroll_does_not_come_back():
    holder = a("Murder", commander="Senior captain", flagship=True, rerolls=1)
    game = invasion("movement", [holder, b(at=(170, 10))], {}, leadership=[6, 6, 1, 1])
    assert asked(game, order("lock-on")).kind == "reroll-order"
    answer(game, "yes")
    game.state.setting.scenario.start_of_phase(game.state, Run(game.state.dice, lambda question: None, [], None))
    assert state(game, "a")["rerolls"] == 0


@pytest.mark.parametrize("rerolls", [0, 1])
def test_capturing_its_holder_neither_takes_the_reroll_nor_renews_it(rerolls):
    holder = b("Lunar", (63, 60), damage=6, commander="Senior captain", flagship=True, rerolls=rerolls)
    ships = [a("Murder", has_moved=True), holder, ship("b2", "Lunar", (170, 10))]
    dice = {"boarding": [6, 1], "capture": [6]}
    board = {"do": "board", "ship": "a", "target": "b"}
    game = invasion("movement", ships, spent("a"), board, rules=["boarding-to-capture"], **dice)
    while game.state.side == "a":
        then(game, END)
    assert (game.state.ship("b").side, state(game, "b2")["rerolls"]) == ("a", rerolls)


def test_logistic_support_penalises_lost_transports_and_adds_no_points():
    ships = [a("Murder"), b("Transport"), ship("b2", "Lunar", (170, 10)), ship("a2", "Transport", (10, 10))]
    game = invasion("shooting", ships, {}, fire(), rules=["logistic-support"], hit=[6] * 9)
    assert [(cut_off(game.state, side), score(game.state, side)) for side in "ab"] == [(False, 0), (True, 0)]


def test_the_captain_slides_a_late_card_towards_the_dock():
    game = arriving("trophies", arrival=[3])
    game.state.ship("dock").place(140, 20, 0)
    step(game, {"a": Captain(0)})
    assert game.state.staging.contacts[0].at == pytest.approx((0, 35), abs=2)
    assert not game.state.staging.calls


def test_the_dock_has_two_shields_and_three_turrets_and_never_loses_a_hit():
    game = invasion("shooting", [a("Murder", (120, 60)), b(at=(170, 10))], {}, fire(target="dock"), hit=[5] * 9 + [4])
    dock = game.state.ship("dock")
    assert rolls(game, "hit")[0].need == 5 and len(game.state.blast_markers) == 2
    assert (dock.hits, dock.turrets, dock.criticals, thrown(game, "critical")) == (6, 3, (), [])


def test_the_dock_is_immune_to_raids():
    ships = [a("Murder", (DOCK[0] - 8, DOCK[1])), b(at=(170, 10))]
    blasts = [[DOCK[0] + 2, DOCK[1]], [DOCK[0], DOCK[1] + 2]]
    teleport = {"do": "teleport", "ship": "a", "target": "dock"}
    game = invasion("end", ships, {}, teleport, blast_markers=blasts, hit_and_run=[6])
    assert thrown(game, "hit-and-run") == [1]
    assert (game.state.ship("dock").hits, game.state.ship("dock").criticals) == (6, ())


def test_the_dock_is_never_the_closest_target():
    game = invasion("shooting", [a("Murder", (125, 60)), b(at=(150, 60))], {}, fire())
    assert thrown(game, "hit") and not thrown(game, "leadership")


@pytest.mark.parametrize(("cards", "over"), [(spent("a"), True), ({"card-a1": "trophies"}, False)])
def test_it_ends_when_a_fleet_with_no_cards_to_come_has_gone(cards, over):
    game = invasion("movement", [a("Murder", (5, 60), 270), b(at=(170, 10))], cards, move(20))
    assert (game.result is not None) == over


def test_the_dock_and_ground_defences_are_not_a_fleet_and_only_cards_score():
    silo = ship("b2", "Missile Silo", (1040, 0))
    notes = spent("b") | {"card-b1-done": 1}
    game = invasion("shooting", [a("Murder"), b("Sword"), silo], notes, fire(), hit=[6] * 9)
    assert (game.result.winner, game.result.scores) == ("b", {"a": 0, "b": 1})


def test_a_turn_limit_can_end_it():
    game = invasion("end", [a(), b()], {}, END, side="b", turn=3, options={"turn-limit": "3"})
    assert game.result.reason == "All 3 turns have been played."


@pytest.mark.parametrize(("option", "seen"), [("known", True), ("unknown", False)])
def test_a_face_down_card_is_hidden_from_the_enemy_and_by_choice_from_its_owner(option, seen):
    game = begin(options={"face-down": option})
    assert face_down(game.state, "a", "card-a1") is not None
    assert (face_down(game.view("a"), "a", "card-a1") is not None) == seen
    assert face_down(game.view("b"), "a", "card-a1") is face_down(game.view(""), "a", "card-a1") is None


def test_cards_dealt_by_points_count_each_mission_as_250():
    game = begin(rules=["advantage-cards"], options={"card-dealing": "one-per-250-points"})
    assert [game.state.notes[f"cards-held-{side}"] for side in "ab"] == [5, 5]


def test_a_position_that_names_no_such_card_is_refused():
    with pytest.raises(BadInput, match=r"notes\.card-a1: the Chaos deck has no card 'lifeboats'"):
        invasion("movement", [a(), b()], {"card-a1": "lifeboats"})
