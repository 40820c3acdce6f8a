"""What scores in Invasion."""

import pytest

from highorbit.gothic.orders import may_brace
from highorbit.gothic.scenarios.invasion.decks import objective_text
from highorbit.gothic.scenarios.invasion.missions import missions
from highorbit.gothic.scenarios.invasion.objectives import beacons, exit_of
from highorbit.gothic.sequence import score
from highorbit.gothic.terrain.features import obstructed
from tests.gothic.helpers import END, YES, asked, fire, move, refused, ship, state, then
from tests.gothic.scenarios.invasion import DOCK, answer, arriving, every_card, invasion, spent

ENEMY = {"a": "b", "b": "a"}
HIGH = {"low-orbit": "without"}
IN_WELL = (100, 80)


def done(game, side="a"):
    return [mission.done for mission in missions(game.state, side)]


def own(side, ship_class, at, heading=0, **fields):
    return ship(side, ship_class, at, heading, notes={"mission": f"card-{side}1"}, **fields)


def far(side):
    return ship(ENEMY[side], "Lunar", (10, 10))


def assault(side, notes):
    """An armed freighter deploys one point."""
    ships = [own(side, "Armed Freighter", (1040, 20), 90, has_moved=True), far(side)]
    return invasion("movement", ships, notes, END, YES, side=side)


def deliver(side, notes):
    return invasion("movement", [own(side, "Transport", (140, 36)), far(side)], notes, move(15, id=side), side=side)


def board_dock(side, notes, dice=(6, 1)):
    ships = [own(side, "Murder", (DOCK[0] - 3, DOCK[1]), has_moved=True), far(side)]
    declare = {"do": "board", "ship": side, "target": "dock"}
    game = invasion("movement", ships, notes, declare, boarding=list(dice))
    game.state.phase = "end"
    return then(game, END)


def beacon(side, notes):
    notes |= {f"card-{side}1-x0": 60, f"card-{side}1-y0": 85}
    return invasion("movement", [own(side, "Lunar", (60, 60)), far(side)], notes, move(15, id=side), side=side)


def kill(victim, damage=0, hits=9):
    def play(side, notes):
        ships = [own(side, "Murder", (60, 60)), ship(ENEMY[side], victim, (70, 60), damage=damage, moved=0)]
        shot = fire("batteries", ENEMY[side], side)
        return invasion("shooting", ships, notes, shot, side=side, hit=[6] * hits)

    return play


def raid(side, notes):
    ships = [own(side, "Lunar", (60, 60)), ship(ENEMY[side], "Murder", (66, 60), criticals=["shields"])]
    return invasion("end", ships, notes, {"do": "teleport", "ship": side, "target": ENEMY[side]}, side=side)


def break_through(side, notes, edge="west"):
    notes |= {f"card-{side}1-exit": edge}
    return invasion("movement", [own(side, "Lunar", (5, 60), 270), far(side)], notes, move(15, id=side), side=side)


def hold(side, notes, enemy=(10, 10)):
    ships = [own(side, "Lunar", (131, 60)), ship(ENEMY[side], "Lunar", enemy)]
    return invasion("end", ships, notes, END, side=side)


def survey(side, notes):
    return invasion("movement", [own(side, "Lunar", (60, 20)), far(side)], notes, move(15, id=side), side=side)


# Each does one of the thing that a card counts.
DEEDS = {
    "assault": assault,
    "deliver": deliver,
    "board-dock": board_dock,
    "beacons": beacon,
    "hunt-capital-ships": kill("Lunar", 3, 3),
    "hunt-escorts": kill("Sword"),
    "hunt-transports": kill("Transport"),
    "raid": raid,
    "break-through": break_through,
    "guard-dock": hold,
    "blockade": hold,
    "survey": survey,
}


@every_card
def test_every_card_scores_at_its_two_steps_and_never_more_than_2(side, card):
    first, second = card.steps
    for before, points in {first - 1: 1, second - 1: 2, second: 2}.items():
        game = DEEDS[card.deed] if before < second or card.deed != "assault" else survey
        game = game(side, {f"card-{side}1": card.id, f"card-{side}1-done": before})
        assert (done(game, side), score(game.state, side)) == ([min(before + 1, second)], points)
        assert score(game.state, ENEMY[side]) == 0
    assert str(second) in objective_text(card)


@pytest.mark.parametrize(
    ("ship_class", "low", "high"),
    [
        ("Murder", 1, 0.5),
        ("Transport", 2, 1),
        ("Heavy Transport", 4, 2),
        ("Armed Freighter", 1, 0.5),
        ("Infidel", 0, 0),
    ],
)
def test_assault_points_are_halved_without_low_orbit(ship_class, low, high):
    for at, options, points in [((1040, 30), {}, low), (IN_WELL, HIGH, high)]:
        ships = [own("a", ship_class, at, 90, has_moved=True), far("a")]
        game = invasion("movement", ships, {"card-a1": "the-horde"}, options=options)
        if asked(game, END):
            answer(game, "yes")
        assert done(game) == [points]


@pytest.mark.parametrize(
    ("at", "fields", "options"),
    [((1040, 31), {}, {}), (IN_WELL, {}, {}), ((60, 60), {}, HIGH), (IN_WELL, {"order": "lock-on"}, HIGH)],
)
def test_no_assault_points_from_too_far_off_or_from_high_orbit_on_special_orders(at, fields, options):
    ships = [own("a", "Murder", at, 90, has_moved=True, **fields), far("a")]
    assert asked(invasion("movement", ships, {"card-a1": "the-horde"}, options=options), END) is None


@pytest.mark.parametrize(("at", "options"), [((1040, 30), {}), (IN_WELL, HIGH)])
def test_a_ship_that_deploys_assault_points_cannot_fire_that_turn(at, options):
    ships = [own("a", "Murder", at, has_moved=True), ship("b", "Lunar", (at[0] - 10, at[1]))]
    game = invasion("movement", ships, {"card-a1": "the-horde"}, END, YES, options=options)
    with refused("Invasion"):
        then(game, fire())
    assert (game.state.why_not_act(game.state.ship("a"), "teleport") is None) == (options == HIGH)


def test_a_ship_that_deploys_from_high_orbit_cannot_brace_until_its_turn_is_over():
    ships = [own("a", "Murder", IN_WELL, has_moved=True), ship("b", "Lunar", (90, 80))]
    game = invasion("movement", ships, spent("a"), END, YES, options=HIGH)
    assert not may_brace(game.state, game.state.ship("a"), "b")
    while game.state.side == "a":
        then(game, END)
    assert may_brace(game.state, game.state.ship("a"), "b")


def test_nobody_enters_low_orbit_when_that_table_is_not_used():
    with refused("Invasion"):
        invasion(
            "movement",
            [own("a", "Murder", IN_WELL), far("a")],
            {},
            {"do": "enter-low-orbit", "ship": "a"},
            options=HIGH,
        )


def test_example_two_missions_for_two_assault_points_need_four():
    notes = {"card-a1": "scour-the-cities", "card-a2": "first-wave", "card-a2-done": 2}
    ships = [own("a", "Transport", (1040, 20), 90, has_moved=True), far("a")]
    game = invasion("movement", ships, notes, END, YES)
    assert (done(game), score(game.state, "a")) == ([2, 2], 3)
    game = invasion("movement", ships, notes | {"card-a1-done": 2}, END, YES)
    assert (done(game), score(game.state, "a")) == ([2, 4], 4)


def test_one_kill_counts_for_one_mission():
    game = kill("Lunar", 3, 3)("b", {"card-b1": "line-of-battle", "card-b2": "a-debt-of-honour"})
    assert done(game, "b") == [0, 1]


def test_crippling_and_destroying_in_one_volley_counts_twice():
    assert done(kill("Lunar", 3)("a", {"card-a1": "trophies"})) == [2]


def test_a_transport_is_not_an_escort_and_a_heavy_one_is_two_points():
    assert done(kill("Transport")("a", {"card-a1": "blind-the-giant"})) == [0]
    assert done(kill("Heavy Transport", 5)("a", {"card-a1": "wolves-among-sheep"})) == [2]


def test_a_transport_that_berths_leaves_the_battle_and_deploys_no_assault_points():
    game = then(deliver("a", {"card-a1": "false-colours", "card-a2": "the-horde"}), END)
    assert (state(game, "a")["status"], done(game)) == ("landed", [1, 0])


@pytest.mark.parametrize(("dice", "hits"), [((1, 6), 3), ((3, 3), 8)])
def test_a_lost_or_drawn_boarding_action_scores_nothing_and_leaves_no_grapple(dice, hits):
    """The Murder's 8 hits meet the dock's 6 and 3 turrets, so the dock has +1, as Chaos does."""
    game = board_dock("a", {"card-a1": "storm-the-dock"}, dice)
    assert done(game) == [0] and "grappled" not in game.state.ship("a").notes
    assert state(game, "a")["hits"] == hits


def test_a_beacon_is_reached_once():
    game = beacon("a", {"card-a1": "harvest-of-souls"})
    assert beacons(game.state, missions(game.state, "a")[0]) == {}


def test_beacons_lie_in_open_space_away_from_their_card_and_the_way_out_is_opposite_it():
    game = arriving("the-lost-prophet", arrival=[6])
    answer(game, "Hades")
    places = beacons(game.state, missions(game.state, "a")[0]).values()
    assert len(places) == 3
    assert not any(obstructed(game.state, x, y, 0.0) or x * x + (y - 60) ** 2 < 39.9**2 for x, y in places)
    game = arriving("on-to-the-next-world", arrival=[6])
    answer(game, "Murder", "Infidel")
    assert exit_of(game.state, missions(game.state, "a")[0]) == "east"


def test_only_the_cards_own_ships_break_through_and_only_by_its_edge():
    assert done(break_through("a", {"card-a1": "on-to-the-next-world"}, "east")) == [0]
    assert done(break_through("a", {"card-a2": "on-to-the-next-world", "card-a2-exit": "west"})) == [0]


def test_an_enemy_within_30_cm_contests_a_station():
    assert done(hold("b", {"card-b1": "home-guard"}, (101, 60)), "b") == [0]
    assert done(hold("b", {"card-b1": "home-guard"}, (100, 60)), "b") == [1]


def test_a_quarter_is_surveyed_once():
    assert done(survey("a", {"card-a1": "draw-the-sigil", "card-a1-quarter0": True})) == [0]
